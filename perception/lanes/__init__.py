"""Lane boundaries: keypoints, strokes, vanishing point, RANSAC, joint fit, tracking, layout."""
