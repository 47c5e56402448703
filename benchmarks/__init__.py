"""Speed and memory. Run on an otherwise idle machine."""
