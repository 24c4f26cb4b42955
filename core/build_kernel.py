"""The build hook that compiles the solver's kernel. Run it by hand after editing the kernel."""

import ast
import re
import runpy
import shutil
import sys
import tempfile
from contextlib import chdir
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

CORE = Path(__file__).resolve().parent
LOCATION = runpy.run_path(str(CORE / "patiencekit/solver/location.py"))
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


def joined_modules(sources: dict[str, Path]) -> list[ast.stmt]:
    """The statements of all modules, each after those it imports from, without those imports."""
    bodies = {name: ast.parse(path.read_bytes()).body for name, path in sources.items()}

    def imported(statement: ast.stmt) -> str | None:
        inner = isinstance(statement, ast.ImportFrom) and statement.module
        return inner if inner and inner in sources else None

    needs = {name: [*filter(None, map(imported, body))] for name, body in bodies.items()}
    order = TopologicalSorter(needs).static_order()
    statements = [s for name in order for s in bodies[name] if not imported(s)]
    names = [*filter(None, map(defined_by, statements))]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        raise ValueError(
            f"the kernel defines {', '.join(twice)} twice; give each a name of its own"
        )
    return statements


def defined_by(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
            return name
    return None


def declaration(name: str, value: int) -> str:
    """A constant that the C compiler can fold."""
    if abs(value) < 2**31:
        return f"cdef enum:\n    {name} = {value}\n"
    return f'cdef extern from *:\n    const unsigned long long {name} "{value}ULL"\n'


def write_joined(source: Path) -> None:
    """Write the kernel as one module and its `.pxd`, with each integer constant declared in C."""
    sources = LOCATION["kernel_sources"]()
    statements = joined_modules(sources)
    names: dict[str, Any] = {"__file__": str(source)}
    exec(compile(ast.Module(statements, []), source, "exec"), names)
    constants = {name: value for name, value in names.items() if type(value) is int}
    code = ast.unparse(ast.Module([s for s in statements if defined_by(s) not in constants], []))
    source.write_text(f"{code}\nglobals().update({constants})\n", encoding="utf-8")

    # The type definitions come first, since Cython only looks ahead for classes.
    texts = [path.with_suffix(".pxd").read_text(encoding="utf-8") for path in sources.values()]
    types = "\n".join(sorted(texts, key=lambda text: "ctypedef" not in text))
    types = re.sub(r"\w+", lambda word: str(constants.get(word[0], word[0])), types)
    declarations = ["cimport cython\n", *map(declaration, constants, constants.values()), types]
    source.with_suffix(".pxd").write_text("".join(declarations), encoding="utf-8")


def compile_kernel(into: Path) -> list[Path]:
    """The extension, or none where there is no C compiler. A Cython error fails the build."""
    flags = [] if sys.platform == "win32" else ["-O2", "-g0"]
    name = LOCATION["EXTENSION"]
    source = Path(*name.split(".")).with_suffix(".py")
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        source.parent.mkdir(parents=True)
        write_joined(source)
        extensions = cythonize(
            [Extension(name, [str(source)], extra_compile_args=flags)],
            compiler_directives=DIRECTIVES,
            quiet=True,
        )
        command: Any = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
        command.build_lib = command.build_temp = scratch
        command.ensure_finalized()
        try:
            command.run()
        except (CCompilerError, ExecError, PlatformError) as error:
            print(f"patiencekit: the solver stays uncompiled, and slow: {error}", file=sys.stderr)
            return []
        into.mkdir(parents=True, exist_ok=True)
        return [Path(shutil.copy(built, into)) for built in command.get_outputs()]


def folder_name() -> Path:
    folder: Path = LOCATION["compiled_folder"](LOCATION["kernel_sources"]())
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
