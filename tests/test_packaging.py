"""What a build takes from a working tree, and what must hold for other Pythons."""

import ast
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
KERNEL = "core/patiencekit/solver/machine"
SOURCES = [f"{KERNEL}/board.py", "variants/patiencekit_variants/a.py", "rulesets/castle/a.yaml"]
LEFTOVERS = ["board.c", "board.so", "board.pyd", "compiled/0/board.so", "__pycache__/board.pyc"]


@pytest.mark.parametrize("place", ["clone", "build/clone"])
def test_no_build_takes_leftovers_and_a_wheel_has_only_the_two_packages(tmp_path, place):
    wheel = pytest.importorskip("hatchling.builders.wheel")
    sdist = pytest.importorskip("hatchling.builders.sdist")
    clone = tmp_path / place
    for name in (*SOURCES, "core/build_kernel.py", *(f"{KERNEL}/{name}" for name in LEFTOVERS)):
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).touch()
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, clone)

    def taken(builder):
        files = builder(str(clone)).recurse_included_files()
        return {Path(file.distribution_path).as_posix() for file in files}

    assert taken(wheel.WheelBuilder) == {
        "patiencekit/solver/machine/board.py",
        "patiencekit/rulesets/castle/a.yaml",
        "patiencekit_variants/a.py",
    }
    assert {name for name in taken(sdist.SdistBuilder) if KERNEL in name} == {SOURCES[0]}


def test_no_annotation_names_a_method_of_its_own_class():
    """From Python 3.14 an annotation is read late, when the method hides the name that it meant."""
    clashes = []
    for path in (*ROOT.glob("core/**/*.py"), *ROOT.glob("variants/**/*.py")):
        nodes = ast.walk(ast.parse(path.read_bytes()))
        for owner in (node for node in nodes if isinstance(node, ast.ClassDef)):
            methods = [node for node in owner.body if isinstance(node, ast.FunctionDef)]
            arguments = [a for m in methods for a in ast.walk(m.args) if isinstance(a, ast.arg)]
            fields = [node for node in owner.body if isinstance(node, ast.AnnAssign)]
            notes = [m.returns for m in methods] + [a.annotation for a in (*arguments, *fields)]
            used = {getattr(node, "id", "") for note in notes if note for node in ast.walk(note)}
            clashes += [(path.name, m.name) for m in methods if m.name in used]
    assert clashes == []
