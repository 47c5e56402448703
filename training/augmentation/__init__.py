"""Changes to a training picture that imitate other cameras, cars and weather."""
