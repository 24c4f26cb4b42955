"""Python for the browser, and the libraries that the engine needs there.

They come through the user's own npm and pip, so that mirrors and proxies apply, and are kept.
"""

import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from patiencekit.frontends.export.errors import ExportError

PYODIDE = "314.0.8"
_PYTHON = "3.14"
_PYODIDE_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
_WHEELS = {
    "any": {
        "annotated_types": "0.8.0",
        "cachetools": "8.0.5",
        "charset_normalizer": "3.5.3",
        "pluggy": "1.7.0",
        "pydantic": "2.14.4",
        "typing_extensions": "4.16.0",
        "typing_inspection": "0.4.5",
    },
    "pyemscripten_2026_0_wasm32": {"pydantic_core": "2.50.5"},
    # PyYAML has no pure wheel, but the Python files of any other work alone.
    "manylinux2014_x86_64": {"pyyaml": "6.0.5"},
}
"""The version of each library, by the platform that its wheel is for."""
LIBRARIES = {name: version for pins in _WHEELS.values() for name, version in pins.items()}


class Runtime(NamedTuple):
    pyodide: dict[str, bytes]
    libraries: dict[str, bytes]
    """By their paths in site-packages."""


def fetch(cache: Path, tell: Callable[[str], None]) -> Runtime:
    """Only what `cache` lacks is downloaded."""
    cache.mkdir(parents=True, exist_ok=True)
    try:
        return Runtime(_pyodide(cache, tell), _libraries(cache, tell))
    except (tarfile.TarError, zipfile.BadZipFile, EOFError, KeyError) as error:
        raise ExportError(
            f"a download in {cache} is damaged ({error}). Empty that folder"
        ) from None


def _pyodide(cache: Path, tell: Callable[[str], None]) -> dict[str, bytes]:
    package = cache / f"pyodide-{PYODIDE}.tgz"
    if not package.exists():
        if not (npm := shutil.which("npm")):
            raise ExportError(
                "npm is needed once, to fetch Pyodide, and is not on PATH. It comes with Node.js"
            )
        tell(f"Fetching Pyodide {PYODIDE} with npm")
        _download("npm", [npm, "pack", f"pyodide@{PYODIDE}", "--pack-destination"], cache)
    with tarfile.open(package) as archive:
        files = {name: archive.extractfile(f"package/{name}") for name in _PYODIDE_FILES}
        return {name: file.read() for name, file in files.items() if file}


def _libraries(cache: Path, tell: Callable[[str], None]) -> dict[str, bytes]:
    files = {}
    for platform, pins in _WHEELS.items():
        if missing := [f"{name}=={pins[name]}" for name in pins if not _wheel(cache, name)]:
            if not find_spec("pip"):
                raise ExportError(
                    "pip is needed once, to fetch the engine's libraries, and this Python has "
                    "none. Run: python -m ensurepip"
                )
            tell(f"Fetching {', '.join(missing)} with pip")
            target = ["--platform", platform, "--python-version", _PYTHON]
            pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
            _download("pip", [*pip, *target, *missing, "--dest"], cache)
        for name in pins:
            with zipfile.ZipFile(_wheel(cache, name)[0]) as wheel:
                for path in wheel.namelist():
                    foreign = path.endswith(".so") and "wasm32" not in platform
                    if not (foreign or path.endswith(("/", ".pyi"))):
                        files[path] = wheel.read(path)
    return files


def _wheel(cache: Path, name: str) -> list[Path]:
    return list(cache.glob(f"{name}-{LIBRARIES[name]}-*.whl"))


def _download(tool: str, command: Sequence[str], cache: Path) -> None:
    """`command` lacks only its folder. A download that is cut short never reaches the cache."""
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        ran = subprocess.run([*command, folder], capture_output=True, text=True, errors="replace")
        if ran.returncode:
            said = "\n".join(ran.stderr.strip().splitlines()[-8:])
            raise ExportError(
                f"{tool} could not fetch what the site needs. Check the connection and {tool}'s "
                f"settings. It said:\n{said}"
            )
        for file in Path(folder).iterdir():
            file.replace(cache / file.name)
