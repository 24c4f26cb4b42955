import io
import random
import re
from pathlib import Path

import pytest

import patiencekit as pk
import shipped
from patiencekit.frontends.cli import main
from patiencekit.frontends.cli.drawing import Painter
from patiencekit.frontends.cli.typed_moves import read_moves
from positions import played, position
from terminal import patience

SMALL = "deck: {ranks: 3}\ntableau: {count: 4, deal: rest}\nfoundation: {}\n"


def freecell():
    return position("freecell", "t8", t1="KC 9H 8S 7D", t2="TS", t3="AH", t4="8C", c1="TC")


def play(game, *lines, options=""):
    """What the last typed line was answered with."""
    game.save("start.json", overwrite=True)
    ran = patience(f"play --resume start.json {options}", "\n".join(lines) + "\n")
    assert (ran.code, ran.err) == (0, "")
    return ran.out.split("\n> ")[-2].partition("\n")[2]


def history_after(game, *lines, options=""):
    play(game, *lines, "save", options=options)
    return " ".join(map(str, pk.Game.load("start.json").history))


@pytest.mark.every_game
@pytest.mark.parametrize("name", shipped.games())
def test_every_table_fits_the_terminal_and_shows_each_top_card(name):
    view = played(name, 1, 15).view()
    painter = Painter(pk.load(name), symbols=False)
    for width in (30, 80):
        lines = [line.plain for line in painter.table(view, width)]
        words = " ".join(lines).split()
        assert max(map(len, lines)) <= width
        for pile in view.piles:
            assert pile.id in words or not pile.cards
            assert not pile.top or painter.face(pile.top) in words
        seen = {painter.face(card) for pile in view.piles for card in pile.cards if card}
        assert {word for word in words if re.fullmatch(r"\w{1,2}[CDHS]", word)} <= seen


def test_a_pyramid_is_drawn_as_one():
    pyramid = pk.load("pyramid")
    lines = Painter(pyramid, symbols=True).table(pyramid.deal(1).view(), 80)
    rows = [line.plain for line in lines if re.match(r" *t\d", line.plain)]
    assert [len(row.split()) for row in rows] == [1, 2, 3, 4, 5, 6, 7]
    middles = [len(row) + len(row) - len(row.lstrip()) for row in rows]
    assert max(middles) - min(middles) <= 1


def test_colour_is_for_terminals_and_yields_to_no_color():
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert "\x1b[" in patience("play golf", **terminal).out
    assert "\x1b" not in patience("play golf", NO_COLOR="1", **terminal).out
    assert "\x1b" not in patience("play golf").out


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "t1-t4") for typed in ("t1-t4", "T1 to T4", "1 4", "t1t4", "7d 8c", "7♦ t4")),
        *((typed, "t1-t4") for typed in ("7d", "t1", "1", "t1 -> t4", "t01-t4:1")),
        *((typed, "t3-f3") for typed in ("ah", "3 f", "t3f", "ah f")),
        ("t1 c", "t1-c2"),
        ("c 5", "c1-t5"),
        *((typed, "t1-t2:3") for typed in ("t1-t2:3", "1 2", "1 2 3", "9h 10s", "9h")),
    ],
)
def test_a_move_can_be_typed_in_many_ways(typed, meant):
    assert read_moves(freecell(), typed) == freecell().expand(meant)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("t2 t4", "the ten of spades cannot go on the eight of clubs"),
        ("t2 f", "ace of spades"),
        ("t9 t1", "no pile t9"),
        ("t9", "no pile t9"),
        ("w f", "no pile w1"),
        ("t5 f", "t5 is empty"),
        ("t1 t2:0", "0 cannot move"),
        ("t1 t2:99", "99 cannot move"),
        ("ah 9h", "only the top card"),
        ("kc", "nowhere"),
        ("deal", "no stock"),
        ("udno", 'Did you mean "undo"'),
        ("t1 t2 t3 t4", "not a move"),
        ("9" * 5000, "no pile"),
        ("²", "not a move"),
        ("undo", "nothing to undo"),
        ("redo", "nothing to redo"),
        ("finish", "cannot be finished"),
        ("auto maybe", "auto on"),
        ("new x", "not a deal"),
        ("look t9", "no pile"),
        ("resume gone.json", "gone.json"),
        ("save gone/game.json", "No such file"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_refused_is_explained_and_changes_nothing(typed, answer):
    assert answer in play(freecell(), typed)
    assert history_after(freecell(), typed) == ""


def test_a_run_moves_through_the_cells_and_is_undone_as_one():
    assert history_after(freecell(), "ah", "1 2").count("-") == 6
    assert history_after(freecell(), "ah", "1 2", "undo") == "t3-f3"
    assert history_after(freecell(), "ah", "1 2", "2 c", "restart", "redo", "redo").count("-") == 6
    assert history_after(freecell(), "1 2", "u", "ah", "t1 t4", "u") == "t3-f3"


def test_autoplay_follows_a_move_and_is_undone_with_it():
    assert history_after(freecell(), "auto").startswith("t3-f3")
    assert history_after(freecell(), "1 4", options="--autoplay").startswith("t1-t4 t3-f3")
    assert history_after(freecell(), "auto on", "1 4", "undo") == ""
    assert history_after(freecell(), "auto off", "1 4", options="--autoplay") == "t1-t4"


def test_a_pasted_solution_wins():
    Path("small.yaml").write_text(SMALL)
    solution = patience("solve small.yaml --deal 3").out.splitlines()[1]
    assert "You won" in patience("play small.yaml --deal 3", solution).out


def test_finish_is_offered_and_wins():
    done = {f"f{n}": " ".join(r + s for r in "A23456789TJ") for n, s in enumerate("CDHS", 1)}
    game = position("freecell", "t1", t1="KC KD KH KS QC QD QH QS", **done)
    assert "Type finish" in play(game, "table")
    assert "You won in 8 moves" in play(game, "finish")


def test_a_lost_game_is_called_lost():
    game = pk.load("golf").deal(1)
    while game.status == "playing":
        game.play(game.legal_moves()[-1])
    assert "the game is lost" in play(game, "table")
    assert "no longer be won" in play(game, "Can I still win?")


def test_hints_are_legal_and_only_peek_knows_hidden_cards(monkeypatch):
    Path("small.yaml").write_text(SMALL)
    game, asked, hint = pk.load("small.yaml").deal(3), [], pk.hint
    monkeypatch.setattr(pk, "hint", lambda g, **how: asked.append(how["fair"]) or hint(g, **how))
    for command in ("hint", "peek"):
        assert play(game, command).split()[1] in play(game, "moves").split()
    assert asked == [True, False]
    assert play(game, "winnable").startswith("Yes")


def test_winnable_passes_over_lost_deals():
    Path("hard.yaml").write_text("extends: fortress\ndeck: {ranks: 5}\ntableau: {count: 4}\n")
    hard = pk.load("hard.yaml")
    verdicts = {number: pk.solve(hard.deal(number)).verdict for number in range(1, 80)}
    lost = next(number for number in verdicts if verdicts[number] == "unwinnable")
    won = next(n for n in verdicts if n > lost and verdicts[n] == "winnable")
    assert f"deal {won}:" in patience(f"play hard.yaml --deal {lost} --winnable").out


def test_a_save_is_resumed_and_no_other_file_is_overwritten():
    Path("my notes").write_text("mine")
    ran = patience("play klondike --deal 7", "d\nsave my notes\nsave\nd\nsave\nquit\nd\nsave\n")
    assert "exists already" in ran.out
    assert Path("my notes").read_text() == "mine"
    assert "deal 7: 2 moves" in patience("play --resume klondike-7.json").out
    assert "deal 7: 2 moves" in patience("play golf", "resume klondike-7.json").out
    assert "not of golf" in patience("play golf --resume klondike-7.json").err
    assert "exists already" in patience("play klondike --deal 7", "save\n").out
    patience("play klondike --deal 7", "save! my notes\n")
    assert pk.Game.load("my notes").deal == 7


def test_look_lists_a_pile_without_its_hidden_cards():
    assert play(pk.load("klondike").deal(1), "look t3") == "t3: ?? ?? 2♦"


@pytest.mark.parametrize("name", ["klondike", "freecell", "pyramid", "spider"])
def test_no_typed_line_ends_the_game_in_an_error(name):
    words = [
        *("t1", "t2", "t7", "t28", "f", "f1", "c", "s", "w", "r", "t", "1", "3", "0", "d", "u"),
        *("7h", "as", "10♥", "kd", "ts", "redo", "look", "auto", "restart", "to", "on", "moves"),
        *("-", ":", ":2", ",", "", "\t", "\x00", "\x1b[A", "٣", "t" + "9" * 30, "deal", "t1-t2"),
    ]
    chance = random.Random(name)
    lines = [
        chance.choice([" ", " ", "", "-"]).join(chance.choices(words, k=chance.randint(1, 3)))
        for _ in range(400)
    ]
    ran = patience(f"play {name} --deal 1", "\n".join(lines))
    assert (ran.code, ran.err, ran.out.count("\n> ")) == (0, "", 400 + bool(lines[-1]))


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("keys", "warnings", "code"),
    [
        (["quit"], 0, 0),
        (["d", "undo", "quit"], 0, 0),
        (["d", "save", "quit"], 0, 0),
        (["d", "quit", "quit"], 1, 0),
        (["d", "quit", "save", "quit"], 1, 0),
        (["d", "save", "d", "quit", "d", "quit", "quit"], 2, 0),
        (["d", "new 8", "new 8", "quit"], 1, 0),
        (["d", "save mine.json", "d", "resume mine.json", "resume mine.json", "quit"], 1, 0),
        (["d", EOFError, EOFError], 1, 0),
        (["d", KeyboardInterrupt, KeyboardInterrupt], 1, 130),
        ([KeyboardInterrupt], 0, 130),
    ],
)
def test_a_person_is_told_once_before_unsaved_moves_are_left(monkeypatch, keys, warnings, code):
    keys, screen = list(keys), Terminal()

    def press(prompt):
        if isinstance(key := keys.pop(0), str):
            return key
        raise key

    monkeypatch.setattr("builtins.input", press)
    monkeypatch.setattr("sys.stdin", Terminal())
    monkeypatch.setattr("sys.stdout", screen)
    with pytest.raises(SystemExit) as ended:
        main(["play", "klondike", "--deal", "7"])
    assert (ended.value.code, screen.getvalue().count("not saved"), keys) == (code, warnings, [])


def test_a_pipe_quits_at_once():
    assert patience("play klondike --deal 7", "d\nquit\nd\n").out.endswith("> quit\n")


def test_undo_and_redo_take_a_count_of_commands():
    game = pk.load("freecell").deal("ms:12")
    moves = ("move 1 5:2", "t2 c1", "t2 c2")
    assert ": 3 moves" in play(game, *moves, "undo 2")
    assert ": 0 moves" in play(game, *moves, "undo 99")
    assert ": 3 moves" in play(game, *moves, "undo 3", "redo")
    assert ": 4 moves" in play(game, *moves, "undo 3", "redo 2")
    assert "how many times" in play(game, *moves, "undo all")
