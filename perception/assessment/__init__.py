"""What a Scene means for the driver: the path, the lead, warnings and conditions."""
