"""Gives each reader input past its limits, under caps on memory and CPU time. Prints JSON."""

import json
import resource
import sys
from pathlib import Path

import patiencekit as pk

FOLDER = Path(sys.argv[1])
MANY = 100_000
FORTRESS = pk.load("fortress")
SAVE = json.loads(FORTRESS.deal(1).dumps())


def rules(text):
    return lambda: pk.default_catalog().from_text(f"extends: fortress\n{text}")


def gigabyte(name):
    with open(FOLDER / name, "wb") as file:
        file.truncate(2**30)
    return FOLDER / name


def chain(length):
    for link in range(length):
        parent = f"link{link - 1}" if link else "fortress"
        (FOLDER / f"link{link}.yaml").write_text(f"extends: {parent}")
    return FOLDER / f"link{length - 1}.yaml"


def own_parent():
    data = {}
    data["tableau"] = data
    return data


def doubling():
    data = [0]
    for _ in range(14):
        data = [data] * 9
    return {"tableau": data}


CASES = {
    "rule file": lambda: pk.load(gigabyte("big.yaml")),
    "rule text": rules("#" * 10 * MANY),
    "nested lists": rules("name: " + "[" * MANY + "]" * MANY),
    "nested keys": rules("".join(" " * depth + "a:\n" for depth in range(600))),
    "aliases": rules("a: &a [x, x]\nb: [*a, *a]"),
    "values": rules("".join(f"k{n}: 1\n" for n in range(MANY // 5))),
    "list": rules("name: [" + "a," * MANY + "]"),
    "list as data": lambda: pk.load({"tableau": {"deal": range(10**12)}}),
    "digits": rules("tableau: {count: " + "9" * MANY + "}"),
    "piles": rules("tableau: [" + "{count: 200}," * 200 + "]"),
    "decks": rules("deck: {copies: 400}"),
    "redeals": rules("redeal: {times: 1000001}"),
    "extends": lambda: pk.load(chain(100)),
    "circular data": lambda: pk.load(own_parent()),
    "doubling data": lambda: pk.load(doubling()),
    "layout text": lambda: FORTRESS.from_layout("AS " * 10 * MANY),
    "layout lines": lambda: FORTRESS.from_layout(":\n" * MANY),
    "layout nesting": lambda: FORTRESS.from_layout("[" * MANY),
    "layout cards": lambda: FORTRESS.from_layout({"tableau": [["AS"] * 10 * MANY]}),
    "save file": lambda: pk.Game.load(gigabyte("big.json")),
    "save nesting": lambda: pk.Game.loads("[" * 10 * MANY),
    "save moves": lambda: pk.Game.loads(json.dumps(SAVE | {"moves": ["deal"] * 3 * MANY})),
    "move": lambda: FORTRESS.deal(1).play("t1" + " " * 10 * MANY + "x"),
}

resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
for name, case in CASES.items():
    try:
        case()
    except pk.PatienceError as error:
        print(json.dumps({name: str(error)}), flush=True)
