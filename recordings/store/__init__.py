"""What Roadsight keeps and opens again: recordings, analysed Scenes and saved cameras."""
