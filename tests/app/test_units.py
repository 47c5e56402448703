import pytest

from app.units import IMPERIAL, METRIC


@pytest.mark.parametrize(
    ("metres", "error_m", "text"),
    [
        (4.26, 0.6, "4.3 m"),
        (8.26, 1.3, "8 m"),
        (27.3, 7.0, "≈27 m"),
        (83.0, 20.0, "≈85 m"),
        (10.0, 6.1, "4-16 m"),
        (27.3, 17.0, "10-45 m"),
        (5.0, 9.0, "0-14 m"),
        (8.26, None, "8.3 m"),
    ],
)
def test_a_distance_shows_no_more_precision_than_it_has(metres, error_m, text):
    assert METRIC.distance(metres, error_m) == text


def test_feet_are_rounded_by_the_error_in_feet():
    assert IMPERIAL.distance(25.0, 4.0) == "80 ft"
