"""What is done to make the window open sooner."""

import subprocess
import sys

from tests.e2e.desktop import x_server


def run(program, env=None):
    done = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True)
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


def test_x11s_driver_is_loaded_by_the_end_even_of_a_failure_and_errors_show_again():
    program = """
import os, threading
from retro.hosts.desktop.opening import driver_loading
from retro.hosts.desktop.requirements import require_display
def loaded():
    with open("/proc/self/maps") as maps:
        return "libGLX_" in maps.read()
require_display()
errors = os.fstat(2)
assert not loaded()
try:
    with driver_loading():
        os.write(2, b"unseen")
        raise KeyError
except KeyError:
    assert loaded() and threading.active_count() == 1
    assert os.path.samestat(errors, os.fstat(2))
"""
    with x_server() as env:
        run(program, env)
