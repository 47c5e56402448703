"""From detections to tracks: identity, distance and closing speed."""
