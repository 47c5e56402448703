import platformdirs
import pytest


@pytest.mark.parametrize("kind", ["config", "cache", "videos", "pictures"])
def test_no_test_can_reach_the_developer_s_own_folders(private_home, kind):
    assert getattr(platformdirs, f"user_{kind}_path")().is_relative_to(private_home)
