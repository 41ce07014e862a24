"""Keep a tested Python program out of the student's folder and environment.

Python runs this file when it starts. It makes an editable install import from
the test's copy, and stops a program that is about to change the original.
"""

import os
import sys
from importlib.util import spec_from_file_location
from typing import Any

ORIGINAL = os.environ["A_MAZE_ING_PROJECT"]
COPY = os.environ["A_MAZE_ING_COPY"]
WORKSPACE = os.path.dirname(__file__)
ENVIRONMENT = os.path.realpath(sys.prefix)
PROTECTED = [ORIGINAL] + [ENVIRONMENT] * (sys.prefix != sys.base_prefix)
# Each of these audit events starts with this many paths that it changes.
CHANGES = {
    "open": 1, "os.remove": 1, "os.rmdir": 1, "os.truncate": 1, "os.mkdir": 1,
    "os.chmod": 1, "os.rename": 2, "shutil.rmtree": 1,
}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT


def is_in(path: str, folder: str) -> bool:
    """Return whether the path is the folder, or lies in it."""
    return (path + os.sep).startswith(folder + os.sep)


def moved(path: str) -> str:
    """Return the copy of a path, or the path itself if it has none."""
    for whole in os.path.abspath(path), os.path.realpath(path):
        copy = COPY + whole[len(ORIGINAL):]
        if is_in(whole, ORIGINAL) and os.path.exists(copy):
            return copy
    return path


class CopyFinder:
    """Ask the other finders for a module, and swap it for its copy."""

    def find_spec(self, name: str, *rest: Any, **named: Any) -> Any:
        for finder in sys.meta_path[sys.meta_path.index(self) + 1:]:
            ask = getattr(finder, "find_spec", None)
            spec = ask and ask(name, *rest, **named)
            if spec and spec.has_location:
                if moved(spec.origin) != spec.origin:
                    return spec_from_file_location(name, moved(spec.origin))
            if spec:
                return spec
        return None


def changed_paths(event: str, arguments: Any) -> Any:
    """List the paths that an audit event is about to change."""
    if event in ("os.system", "subprocess.Popen"):
        command = arguments[0] if event == "os.system" else arguments[1]
        words = str(command).translate(dict.fromkeys(b"[],;'\"", " ")).split()
        return words if {"rm", "mv"}.intersection(words) else []
    if event not in CHANGES or event == "open" and not arguments[2] & WRITING:
        return []
    paths = arguments[:CHANGES[event]]
    return [os.fsdecode(it) for it in paths if not isinstance(it, int)]


def guard(event: str, arguments: Any) -> None:
    """End the program before it changes what is the student's."""
    for path in map(os.path.realpath, changed_paths(event, arguments)):
        is_protected = any(is_in(path, folder) for folder in PROTECTED)
        changes_nothing = event == "os.mkdir" and os.path.isdir(path)
        if is_protected and not changes_nothing and not is_in(path, WORKSPACE):
            # The tester looks for these words.
            os.write(2, f"\nStopped before changing {path}\n".encode())
            os._exit(1)


sys.path[:] = [folder and moved(folder) for folder in sys.path]
sys.meta_path.insert(0, CopyFinder())
sys.addaudithook(guard)
# A shell that the program starts must not find the environment either.
for variable in "VIRTUAL_ENV", "CONDA_PREFIX":
    if os.path.realpath(os.environ.get(variable, "")) == ENVIRONMENT:
        os.environ[variable] = os.path.join(WORKSPACE, "environment")
        os.makedirs(os.environ[variable], exist_ok=True)

# This file hides the system's own, which Homebrew's Python needs.
sys.path.remove(WORKSPACE)
this_module = sys.modules.pop("sitecustomize")
try:
    __import__("sitecustomize")
except ImportError:
    sys.modules["sitecustomize"] = this_module
