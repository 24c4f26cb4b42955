"""The files of a static site."""

import gzip
import hashlib
import html
import json
import re
from pathlib import Path

import patiencekit as pk
from patiencekit.frontends.export import packages
from patiencekit.frontends.export.bundle import bundle, files_in
from patiencekit.frontends.export.games import Games
from patiencekit.frontends.export.runtime import PYODIDE, Runtime
from patiencekit.frontends.service.service import SEARCHES

_PAGES = Path(__file__).parents[1] / "web" / "static"
_OWN = Path(__file__).with_name("static")
_ENGINE = "static/engine"
_KEEP_OFFLINE = f'  <script type="module" src="{_ENGINE}/keep-offline.js"></script>\n'
_CREDITS = f"""\
This folder holds patiencekit {pk.__version__} and the work of others, each under its own licence.

Pyodide {PYODIDE}: Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide
Python, within Pyodide: Python Software Foundation License, https://docs.python.org/3/license.html
"""


def site_files(games: Games, runtime: Runtime) -> dict[str, bytes]:
    """By their paths within the site."""
    files = _pages(games.ids) | _engine_modules(runtime)
    installed = runtime.libraries | packages.engine_files() | games.files
    large = {
        "wasm": ("pyodide-{}.wasm", runtime.pyodide["pyodide.asm.wasm"]),
        "stdlib": ("stdlib-{}.zip", runtime.pyodide["python_stdlib.zip"]),
        # Some hosts would unpack a .gz on its way, or refuse a suffix that they do not know.
        "packages": ("packages-{}.bin", gzip.compress(bundle(installed), mtime=0)),
    }
    parts = {
        part: {"name": name.format(_digest(data)), "bytes": len(data)}
        for part, (name, data) in large.items()
    }
    # Pyodide would look for the packages of its own list on another site, so it is given none.
    lock = json.loads(runtime.pyodide["pyodide-lock.json"]) | {"packages": {}}
    manifest = _constants("export const", PARTS=parts, SEARCHES=SEARCHES, LOCK=lock)
    files[f"{_ENGINE}/manifest.js"] = manifest
    version = _digest(b"".join(files.values()))
    offline = _constants("const", FILES=sorted(files), VERSION=version)
    files["offline.js"] = offline + (_OWN / "offline.js").read_bytes()
    files[f"{_ENGINE}/CREDITS.txt"] = _credits(installed)
    return files | {f"{_ENGINE}/{parts[part]['name']}": data for part, (_, data) in large.items()}


def _pages(ids: list[str]) -> dict[str, bytes]:
    """The served pages without the workshop, which needs a server's processes."""
    files = {
        f"static/{path}": file.read_bytes()
        for path, file in files_in(_PAGES)
        if not path.startswith("workshop/")
    }
    first_game = html.escape(ids[0])
    for name in ("index.html", "embed.html"):
        page = files.pop(f"static/pages/{name}").decode()
        page = re.sub(r'.*id="workshop".*\n', "", page)
        page = re.sub(r'(?<= game=")[^"]*', lambda found: first_game, page)
        if len(ids) == 1:
            page = page.replace("<main ", f'<main data-only-game="{first_game}" ')
        files[name] = page.replace("</html>", f"{_KEEP_OFFLINE}</html>").encode()
    files["static/shared/transport.js"] = b'export { transport } from "../engine/transport.js";\n'
    return files


def _engine_modules(runtime: Runtime) -> dict[str, bytes]:
    own = {path: file.read_bytes() for path, file in files_in(_OWN / "engine")}
    # Many hosts do not know that .mjs is JavaScript.
    pyodide = {
        name.replace(".mjs", ".js"): data
        for name, data in runtime.pyodide.items()
        if name.endswith(".mjs")
    }
    return {f"{_ENGINE}/{name}": data for name, data in (own | pyodide).items()}


def _credits(installed: dict[str, bytes]) -> bytes:
    licences = (path for path in sorted(installed) if re.search(r"(?i)-info/.*licen[cs]e", path))
    texts = (f"\n\n== {path}\n\n".encode() + installed[path] for path in licences)
    return b"".join([_CREDITS.encode(), *texts])


def _constants(keyword: str, **values: object) -> bytes:
    lines = (f"{keyword} {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "".join(lines).encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
