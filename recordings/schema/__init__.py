"""What is stored of a frame and its Scene, declared once for every format."""
