"""The build hook that compiles the solver's kernel. Run it by hand after editing the kernel."""

import os
import runpy
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

CORE = Path(__file__).resolve().parent
KERNEL = Path("patiencekit/solver/kernel")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}


def compile_kernel(into: Path) -> list[Path]:
    """The extensions, or none where there is no C compiler. A Cython error fails the build."""
    modules = [path.with_suffix("").relative_to(CORE) for path in (CORE / KERNEL).glob("*.pxd")]
    flags = [] if sys.platform == "win32" else ["-O2", "-g0"]
    jobs = os.cpu_count() or 1
    with tempfile.TemporaryDirectory() as scratch, chdir(CORE):
        extensions = cythonize(
            [Extension(".".join(m.parts), [f"{m}.py"], extra_compile_args=flags) for m in modules],
            build_dir=scratch,
            compiler_directives=DIRECTIVES,
            quiet=True,
        )
        command: Any = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
        command.build_lib = command.build_temp = scratch
        command.parallel = jobs
        command.ensure_finalized()
        try:
            command.run()
        except (CCompilerError, ExecError, PlatformError) as error:
            print(f"patiencekit: the solver stays uncompiled, and slow: {error}", file=sys.stderr)
            return []
        into.mkdir(parents=True, exist_ok=True)
        return [Path(shutil.copy(built, into)) for built in command.get_outputs()]


def folder_name() -> Path:
    folder: Path = runpy.run_path(str(CORE / KERNEL / "location.py"))["compiled_folder"]()
    return folder.relative_to(CORE)


def compile_in_place() -> None:
    folder = CORE / folder_name()
    shutil.rmtree(folder.parent, ignore_errors=True)
    compile_kernel(folder)


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            compile_in_place()
            return
        for built in compile_kernel(Path(self.scratch.name)):
            build_data["force_include"][str(built)] = (folder_name() / built.name).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


if __name__ == "__main__":
    compile_in_place()
