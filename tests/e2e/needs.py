"""What the window, browser and install tests need of the machine."""

import os

import pytest


def require(condition, reason):
    """Skip the test for want of a tool, except in CI, where nothing may be skipped."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
