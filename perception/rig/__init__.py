"""What lasts as long as the camera: its lens, its mount and the picture's dead parts."""
