"""What the page has in place of some modules that Python and Pyodide import as they start.

The real ones bring in asyncio, inspect, ast, traceback and more, for features that the page never
uses. That would be a third of the library, and a quarter of a first start.
"""

# These, and the image in warm_start.js, depend on the insides of this Pyodide. A test fails when
# another is chosen, so that both are looked at again.
WRITTEN_FOR_PYODIDE = "314.0.4"

# Python runs this before all else. It takes each module from a table in memory, since a
# look at Pyodide's files is slow, and a zip's importer unpacks every module twice.
_SITE = """
import gc, marshal, sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import SourcelessFileLoader

gc.disable()  # Until the page has imported the program.
with open("modules.bin", "rb") as program:
    _modules = marshal.loads(__loader__.get_data("modules.bin")) | marshal.loads(program.read())
_home = sys.modules["posix"].getcwd()

class Table(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name in _modules:
            path = f"{_home}/{_modules[name][0]}"
            spec = ModuleSpec(name, cls(name, path), origin=path)
            spec.has_location, spec.cached = True, path
            if path.endswith("/__init__.pyc"):
                spec.submodule_search_locations = [path.rpartition("/")[0]]
            return spec

    def get_code(self, name):
        return marshal.loads(_modules[name][1])

sys.meta_path.insert(0, Table)
"""
# Pyodide's core imports these three and needs almost nothing of them, so it is given a dummy.
_PYODIDE = """
import sys
from types import SimpleNamespace

DUMMIES = ("inspect", "json", "traceback")
dummy = SimpleNamespace(encoder=SimpleNamespace(), iscoroutinefunction=lambda _: False)
sys.modules |= dict.fromkeys(DUMMIES, dummy)
from . import _base, _importhook

def set_excepthook():
    pass
"""
_AFTER_THE_CORE = """
import sys
from _pyodide import DUMMIES

for name in DUMMIES:
    del sys.modules[name]
"""
# Pyodide needs the value of code such as "import sys; sys".
_BASE = """
from importlib import import_module as pyimport_impl

def eval_code(source, globals=None):
    before, _, last = source.rpartition("; ")
    try:
        expression = compile(last, "<exec>", "eval")
    except SyntaxError:
        before, expression = source, "None"
    exec(before, globals)
    return eval(expression, globals)
"""
_IMPORT_HOOK = """
import sys

def register_js_module(name, module):
    sys.modules[name] = module

def _nothing(*_):
    pass

register_js_finder = register_windows_finder = register_module_not_found_hook = _nothing
add_note_to_module_not_found_error = _nothing
"""
# Every function of the page takes and gives whatever it likes.
_JS_BIND = """
from _pyodide_core import JsFuncSignature, js2py_default_call_result as result, py2js_default as any

no_default = object()
default_signature = JsFuncSignature(object, False, 0, (), (), any, (), (), (), any, result)
"""
# Pyodide takes an image of its memory only if Python holds just these references to JavaScript.
_FFI = """
import sys

held = (api := sys.modules["pyodide_js"]._api), api.scheduleCallback
"""
_PACKAGE_LOADER = """
import sys

held = sys.modules["pyodide_js"].loadedPackages
SITE_PACKAGES = DSO_DIR = type("Folder", (), {"__str__": lambda _: "/lib"})()

def init_loaded_packages():
    pass
"""
# The build has parsed the program's TOML files, and put what they say in their place.
_TOML = """
import marshal

TOMLDecodeError = ValueError

def loads(text):
    return marshal.loads(bytes.fromhex(text))
"""
STAND_INS = {
    "sitecustomize.py": _SITE,
    "asyncio/__init__.py": "",
    "tomllib/__init__.py": _TOML,
    "_pyodide/__init__.py": _PYODIDE,
    "_pyodide/_base.py": _BASE,
    "_pyodide/_importhook.py": _IMPORT_HOOK,
    "_pyodide/docstring.py": "def get_cmeth_docstring(method): return ''",
    "_pyodide/jsbind.py": _JS_BIND,
    "pyodide/__init__.py": _AFTER_THE_CORE,
    "pyodide/code.py": "from _pyodide._base import eval_code",
    "pyodide/ffi/__init__.py": _FFI,
    "pyodide/_package_loader.py": _PACKAGE_LOADER,
}
