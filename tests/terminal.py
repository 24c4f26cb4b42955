"""Running the `patience` command, inside the test's process or in one of its own."""

import io
import json
import os
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

import pytest

from patiencekit.frontends.cli import main

COMMAND = [sys.executable, "-m", "patiencekit"]
_PLAIN = {"COLUMNS": "80", "FORCE_COLOR": "", "TTY_COMPATIBLE": "", "NO_COLOR": ""}


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


def patience(line, typed="", **environment):
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch.dict(os.environ, _PLAIN | environment),
        mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main(shlex.split(line))
    return Ran(ended.value.code, out.getvalue(), err.getvalue())


def spawn(line, **environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *shlex.split(line)], env=os.environ | environment, **pipes)
