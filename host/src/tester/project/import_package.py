"""Import a mazegen package without its project, and without installing it.

The arguments name the archives, and the current folder is the project. The
exit code is 0 if one of them imports, BROKEN if all are proved to be broken,
and UNTRIED otherwise.
"""

import os
import re
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Iterator

WORKS, UNTRIED, BROKEN = 0, 2, 3
PROJECT = Path.cwd()
BUILD_FILES = ("pyproject.toml", "setup.py")
# These patterns find the generator's class, from the surest to the least.
CLASSES = (rb"class \w*Gen(erator)?\b", rb"class \w*Maze", rb"")
# An editable install, or any other, must not stand in for the archive. Other
# exceptions than those below may come from this Python or this machine.
IMPORTER = """
import importlib, os, sys
root, name, original, *own = sys.argv[1:]
sys.meta_path[:] = [it for it in sys.meta_path if "editable" not in repr(it)]
sys.path[:] = [root] + [
    folder for folder in sys.path if folder.endswith("-packages")
    or not os.path.realpath(folder + "/").startswith(original)]
del sys.argv[1:]
try:
    importlib.import_module(name)
except BaseException as error:
    print(f"import {name}: {type(error).__name__}: {error}")
    while isinstance(error.__context__, ImportError):
        error = error.__context__
    if isinstance(error, ImportError):
        is_own = (error.name or "").split(".")[0] in own
        sys.exit(3 if is_own or "relative import" in str(error) else 2)
    sys.exit(3 if isinstance(error, (FileNotFoundError, NameError)) else 2)
"""


def unpack(archive: str) -> dict[Path, bytes]:
    """Return the archive's plain files."""
    if archive.endswith(".whl"):
        with zipfile.ZipFile(archive) as wheel:
            names = [it for it in wheel.namelist() if not it.endswith("/")]
            return {Path(name): wheel.read(name) for name in names}
    with tarfile.open(archive) as tar:
        opened = ((it, tar.extractfile(it)) for it in tar if it.isfile())
        return {Path(it.name): file.read() for it, file in opened if file}


def modules(
    files: dict[Path, bytes], is_wheel: bool
) -> Iterator[tuple[Path, str]]:
    """List the modules with the generator, each with its import folder."""
    sources = [it for it in files if it.suffix == ".py" and it.stem != "setup"]
    found = ([it for it in sources if re.search(pattern, files[it])]
             for pattern in CLASSES)
    for source in next(filter(None, found), []):
        # Only a build would show which folder of a source archive is the top.
        roots = [it for it in source.parents
                 if it / "__init__.py" not in files]
        for root in [Path()] if is_wheel else roots:
            name = ".".join(source.relative_to(root).with_suffix("").parts)
            yield root, name.removesuffix(".__init__")


def verdict(archive: str, scratch: Path) -> tuple[int, str]:
    """Return the exit code for one archive, and the reason for it."""
    is_wheel = archive.endswith(".whl")
    try:
        files = unpack(archive)
    except (zipfile.BadZipFile, tarfile.TarError, EOFError):
        return BROKEN, "it cannot be unpacked"
    names = {path.name for path in files}
    if is_wheel and ("METADATA" not in names or archive.count("-") < 4):
        return BROKEN, "pip refuses a wheel with this name, or no METADATA"
    if not is_wheel and names.isdisjoint(BUILD_FILES):
        return BROKEN, "it has no pyproject.toml or setup.py for pip"
    for path, content in files.items():
        if not path.is_absolute() and ".." not in path.parts:
            (scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / path).write_bytes(content)
    local = [it.relative_to(PROJECT) for it in PROJECT.rglob("*.py")]
    own = {Path(part).stem for it in [*local, *files] for part in it.parts}
    # The exercise supplies mlx, and it is installed separately.
    own.discard("mlx")
    results = []
    for root, name in modules(files, is_wheel):
        words = [str(scratch / root), name, os.environ["A_MAZE_ING_PROJECT"]]
        ran = subprocess.run(
            [sys.executable, "-I", "-B", "-c", IMPORTER, *words, *own],
            cwd=tempfile.mkdtemp(dir=scratch), stdin=subprocess.DEVNULL,
            capture_output=True, text=True, errors="replace")
        code = ran.returncode if ran.returncode in (WORKS, BROKEN) else UNTRIED
        results.append((code, ran.stdout.strip().rpartition("\n")[2]))
    results.sort(key=lambda result: result[0])
    return results[0] if results else (BROKEN, "it has no Python module")


def main() -> int:
    """Try each archive, and print why it did not import."""
    codes = []
    for archive in sys.argv[1:]:
        scratch = Path(tempfile.mkdtemp(dir=Path(__file__).parent))
        code, reason = verdict(archive, scratch)
        if code != WORKS:
            print(f"{archive}: {reason}".replace(f"{scratch}/", ""))
        codes.append(code)
    return min(codes)


sys.exit(main())
