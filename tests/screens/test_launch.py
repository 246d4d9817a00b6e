from retro.screens import launch


def test_every_screen_can_be_loaded_ahead():
    assert launch.load_every_screen() is None
