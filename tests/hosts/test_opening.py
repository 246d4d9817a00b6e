"""What is done to make the window open sooner."""

import subprocess
import sys


def run(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_pyxel_starts_in_the_hosts_folder_without_loading_inspect():
    run("""
import os, sys
from retro.hosts.desktop import renderer
renderer.Renderer((8, 8), headless=True)
assert os.path.samefile(".", os.path.dirname(renderer.__file__))
assert not {"inspect", "dis"} & set(sys.modules)
""")


def test_whatever_else_is_wanted_of_inspect_comes_from_the_real_one():
    run("""
import sys
from retro.hosts.desktop.opening import QuickInspect
with QuickInspect():
    import inspect
    assert inspect.ismodule(sys)
real = sys.modules["inspect"]
assert real is not inspect
with QuickInspect():
    assert sys.modules["inspect"] is real
assert sys.modules["inspect"] is real
""")
