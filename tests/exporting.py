"""Exported sites, and a plain static host for them on loopback."""

import contextlib
import gzip
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from serving import PATIENCE

HEADLINE = ("chessboard", "duchess", "fortress", "selective-castle")
_EXAMPLE = Path(__file__).parents[1] / "docs" / "examples" / "patience-lighthouse"

_KEPT = """async () => {
  await navigator.serviceWorker.ready;
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; ) {
    for (const name of await caches.keys()) {
      const kept = await (await caches.open(name)).keys();
      if (kept.some(({ url }) => /packages-[^/]*[?]compiled/.test(url))) return;
    }
    await new Promise((done) => setTimeout(done, 100));
  }
  throw new Error("the site never kept its bytecode");
}"""


def export(*arguments, **options):
    command = [*PATIENCE, "export", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def with_packages(folder):
    """The options for `export` that let it find the packages in a folder."""
    path = os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))
    return {"env": os.environ | {"PYTHONPATH": path}}


def install(packages, name, files, module=None, requires=()):
    """Lay out a package as pip would. With a `module`, it is a plugin."""
    about = f"{name}-1.0.dist-info"
    needs = "".join(f"Requires-Dist: {other}\n" for other in requires)
    files = files | {
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{needs}",
        f"{about}/entry_points.txt": f"[patiencekit]\n{name} = {module}\n" if module else "",
    }
    for path, text in (files | {f"{about}/RECORD": "".join(f"{p},,\n" for p in files)}).items():
        (packages / path).parent.mkdir(parents=True, exist_ok=True)
        (packages / path).write_text(text)


def install_lighthouse(packages, requires=("patiencekit",)):
    """The example plugin, as an editable package is: with no list of its files."""
    shutil.copytree(_EXAMPLE / "patience_lighthouse", packages / "patience_lighthouse")
    install(packages, "lighthouse", {}, "patience_lighthouse", requires)


def gzipped_size(site):
    return sum(
        len(gzip.compress(file.read_bytes(), 6)) for file in site.rglob("*") if file.is_file()
    )


def wait_until_kept(page):
    """Until the browser has the pages for use offline, and the engine's bytecode."""
    page.evaluate(_KEPT)


@contextlib.contextmanager
def hosting(folder):
    """The address of `python -m http.server`, which runs for as long as the block does."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "-d", folder]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield re.search(r"http://[^/]+", process.stdout.readline())[0]
        finally:
            process.kill()
