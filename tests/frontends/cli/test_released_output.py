"""What scripts read from the command line, against the first release's.

released_output.json has that release's exit status for each command, and the fields that it
printed. It is never edited.
"""

import json
from pathlib import Path

import pytest

from terminal import patience

RELEASED = json.loads(Path(__file__).with_name("released_output.json").read_text())


def fields(data, path=""):
    """The path of each value, with its type unless it is null."""
    if isinstance(data, dict):
        return {found for key in data for found in fields(data[key], f"{path}.{key}")} | {path}
    if isinstance(data, list):
        return {found for entry in data for found in fields(entry, f"{path}[]")} | {path}
    kind = "number" if type(data) in (int, float) else type(data).__name__
    return {path} if data is None else {path, f"{path}: {kind}"}


@pytest.mark.parametrize("line", RELEASED)
def test_a_command_keeps_its_exit_status_and_its_fields(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("broken.yaml").write_text("tableau: {count: many}\n")
    ran, then = patience(line), RELEASED[line]
    assert ran.code == then["status"]
    if "--json" in line:
        assert set(then["fields"]) <= fields(json.loads(ran.out))
    if "--csv" in line:
        columns = Path("rows.csv").read_text("utf-8-sig").splitlines()[0].split(",")
        assert columns[: len(then["columns"])] == then["columns"]
