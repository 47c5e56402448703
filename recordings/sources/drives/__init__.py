"""A card's or a folder's video files, as drives."""
