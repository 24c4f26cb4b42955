"""The files of installed Python packages, for a browser's site-packages."""

import re
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import patiencekit as pk
from patiencekit.frontends.export.bundle import files_in
from patiencekit.frontends.export.errors import ExportError
from patiencekit.frontends.export.runtime import LIBRARIES

_OURS = "patiencekit"
_COMPILED = (".so", ".pyd", ".dylib", ".dll")
_UNUSED = ("frontends/cli/", "frontends/gym/", "frontends/web/", "frontends/export/static/")


def entry_points() -> tuple[list[metadata.EntryPoint], list[metadata.EntryPoint]]:
    """Those of the plugins that come with patiencekit, and those of the others."""
    points = sorted(metadata.entry_points(group=_OURS))
    bundled = [point for point in points if point.dist and point.dist.name == _OURS]
    return bundled, [point for point in points if point not in bundled]


def engine_files() -> dict[str, bytes]:
    """patiencekit without its compiled kernel, and with the shipped games."""
    package = Path(pk.__file__).parent
    files = {
        f"{_OURS}/{path}": file.read_bytes()
        for path, file in files_in(package)
        if not path.startswith((*_UNUSED, "solver/compiled/")) and file.suffix != ".pxd"
    }
    # A wheel has the games inside the package; a checkout has them at its top.
    if not (package / "rulesets").is_dir():
        games = files_in(package.parents[1] / "rulesets")
        files |= {f"{_OURS}/rulesets/{path}": file.read_bytes() for path, file in games}
    for point in entry_points()[0]:
        files |= _module_files(point.module)
    return files | _about(metadata.distribution(_OURS))


def plugin_files(point: metadata.EntryPoint) -> dict[str, bytes]:
    """A plugin's package and those that it requires. Each must be pure Python."""
    files = _module_files(point.module)
    waiting, seen = [point.dist] if point.dist else [], {_OURS, *LIBRARIES}
    while waiting:
        package = waiting.pop()
        if (name := re.sub(r"[-_.]+", "_", package.name).lower()) in seen:
            continue
        seen.add(name)
        files |= _installed_files(package) | _about(package)
        if compiled := next((path for path in files if path.endswith(_COMPILED)), None):
            raise ExportError(
                f'the plugin "{point.name}" needs {package.name}, which is not pure Python: '
                f"it has {compiled}"
            )
        waiting += _required(package)
    return files


def _module_files(module: str) -> dict[str, bytes]:
    """Found as an import finds them, since an editable package lists none of its files."""
    top = module.partition(".")[0]
    spec = find_spec(top)
    if spec and spec.submodule_search_locations:
        folders = map(Path, spec.submodule_search_locations)
        return {f"{top}/{p}": file.read_bytes() for f in folders for p, file in files_in(f)}
    origin = Path(spec.origin) if spec and spec.origin else None
    return {origin.name: origin.read_bytes()} if origin else {}


def _installed_files(package: metadata.Distribution) -> dict[str, bytes]:
    def belongs(file: metadata.PackagePath) -> bool:
        top = file.parts[0]
        if top.endswith((".dist-info", ".egg-info")):
            return any("licen" in part.lower() for part in file.parts[1:])
        # These lead to folders of this machine.
        return top != ".." and file.suffix not in (".pth", ".pyc") and "_editable_" not in top

    return {str(file): file.read_binary() for file in package.files or () if belongs(file)}


def _about(package: metadata.Distribution) -> dict[str, bytes]:
    """Enough for `importlib.metadata` to find the package, its version and its entry points."""
    folder = f"{package.name.replace('-', '_')}-{package.version}.dist-info"
    fields = f"Metadata-Version: 2.1\nName: {package.name}\nVersion: {package.version}\n"
    points = package.read_text("entry_points.txt") or ""
    return {f"{folder}/METADATA": fields.encode(), f"{folder}/entry_points.txt": points.encode()}


def _required(package: metadata.Distribution) -> Iterator[metadata.Distribution]:
    """What it requires and is installed, without the requirements of its extras."""
    for requirement in package.requires or ():
        name = re.match(r"[\w.-]+", requirement)
        if name and not re.search(r"\bextra\s*==", requirement):
            yield from list(metadata.distributions(name=name[0]))[:1]
