"""Make Python import the project's modules from the test's private copy.

An editable install points at the student's own folder. A module from there
would read and write that folder through its ``__file__``.
"""

import os
import sys
from importlib.util import spec_from_file_location
from typing import Any

ORIGINAL = os.environ["A_MAZE_ING_PROJECT"] + os.sep
COPY = os.environ["A_MAZE_ING_COPY"]


class CopyFinder:
    """Ask the other finders, and swap their answer for its copy."""

    def find_spec(self, name: str, *rest: Any, **named: Any) -> Any:
        for finder in sys.meta_path[sys.meta_path.index(self) + 1:]:
            ask = getattr(finder, "find_spec", None)
            spec = ask and ask(name, *rest, **named)
            if not spec:
                continue
            origin = os.path.realpath(spec.origin or os.sep)
            copy = os.path.join(COPY, origin[len(ORIGINAL):])
            is_theirs = spec.has_location and origin.startswith(ORIGINAL)
            if is_theirs and os.path.isfile(copy):
                return spec_from_file_location(name, copy)
            return spec
        return None


sys.meta_path.insert(0, CopyFinder())

# This file hides the system's own, which Homebrew's Python needs.
sys.path.remove(os.path.dirname(__file__))
this_module = sys.modules.pop("sitecustomize")
try:
    __import__("sitecustomize")
except ImportError:
    sys.modules["sitecustomize"] = this_module
