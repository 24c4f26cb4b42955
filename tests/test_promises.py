"""The public names, options and routes against the record of them in surface.txt."""

import pytest

import surface


@pytest.fixture(scope="module")
def current():
    pytest.importorskip("fastapi", reason="the web extra is not installed")
    pytest.importorskip("gymnasium", reason="the gym extra is not installed")
    return surface.current()


def test_nothing_that_was_promised_is_gone_or_asks_for_more(current):
    broken = {
        name: (words, current.get(name))
        for name, words in surface.recorded().items()
        if name not in current or not surface.keeps(words, current[name])
    }
    assert broken == {}


def test_all_that_is_public_is_on_record(current):
    assert current == surface.recorded(), "Run: python tests/surface.py"


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("game start= * fair=", True),
        ("game start= tries= * fair= cancel=", True),
        ("game= start= * fair=", True),
        ("start= game * fair=", False),
        ("game * start= fair=", False),
        ("game start * fair=", False),
        ("game start= *", False),
        ("game start= * fair= seed", False),
    ],
)
def test_a_signature_may_only_gain_optional_arguments(new, kept):
    assert surface.keeps(["game", "start=", "*", "fair="], new.split()) == kept
