import pytest

import patiencekit as pk
from patiencekit.frontends.service import Refusal


@pytest.fixture
def complete(ask):
    """The reply for a text in which ¦ is the cursor."""
    return lambda text: ask("complete", rules=text.replace("¦", ""), cursor=text.index("¦"))


def labels(reply):
    return [completion["label"] for completion in reply["completions"]]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("tab¦", "tableau:"),
        ("\ufeffTab¦", "tableau:"),
        ("tableau:\n  cou¦", "count:"),
        ("tableau:\r\n\tcou¦\r\n", "count:"),
        ("Foundations:\n  base: cho¦  # mine", "chosen"),
        ("tableau:\n  build:\n    wrap: true\n\n  # note\n  mov¦", "move:"),
        ("tableau:\n- count: 3\n  bu¦", "build:"),
        ("tableau:\n  - count: 3\n  - bu¦", "build:"),
        ("tableau:\n  spaces:\n  - ki¦", "king"),
        ("tableau:\n  spaces:\n  - king\n  bu¦", "build:"),
        ("tableau: {build: {direction: up, suit: al¦", "alternate"),
        ("tableau: {build: {wrap: true}, mov¦}", "move:"),
        ("tableau: {name: 'a, {b', # c: {\n  build: {dir¦\n}", "direction:"),
        ('{"tableau": {cou¦', "count:"),
        ("deck: {suits: [hearts, cl¦]}", "clubs"),
        ("stock:\n  draw-to: ta¦", "tableau"),
        ("actions:\n  mine:\n    ste¦", "steps:"),
        ("tableau: {build: {suit: colour¦}}", "same-colour"),
        ("tableau: {build: {suit: same\nredeal:\n  ti¦", "times:"),
        ("name: 'open\ntableau:\n  count 8\n  bu¦", "build:"),
        ("description: >\n  a: {b\ntab¦", "tableau:"),
        ("extends: fortr¦", "fortress"),
    ],
)
def test_what_may_stand_at_the_cursor_is_offered_however_broken_the_file(complete, text, first):
    reply = complete(text)
    assert labels(reply)[0] == first
    assert reply["completions"][0]["help"]


@pytest.mark.parametrize(
    "text",
    [
        "# tab¦",
        "tableau:  # cou¦",
        "tableau: {count: 3, # bu¦",
        "description: >\n  tab¦",
        "description: a tab¦",
        "name: 'tab¦'",
        "nonsense:\n  ¦",
        "[" * 30_000 + "¦",
    ],
    ids=lambda text: text[:30],
)
def test_nothing_is_offered_in_comments_prose_or_unknown_keys(complete, text):
    assert labels(complete(text)) == []


def test_a_key_is_not_offered_where_it_is_already(complete):
    found = labels(complete("tableau:\n  count: 8\n  ¦\n  move: one\nreserve: {deal: 3}"))
    assert "deal:" in found
    assert not {"count:", "move:"} & set(found)
    assert "foundation:" not in labels(complete("foundations: {}\n¦"))


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        ("name: 🂡\ntab¦", "name: 🂡\ntableau:\n  ¦"),
        ("tableau:\n- bu¦", "tableau:\n- build:\n    ¦"),
        ("tableau: {bu¦}", "tableau: {build: {¦}}"),
        ("tableau:\n  cou¦", "tableau:\n  count: ¦"),
        ("tableau:\n  cou¦tn: 8", "tableau:\n  count¦: 8"),
    ],
)
def test_a_completion_replaces_the_whole_word_and_leads_on_to_the_value(complete, text, taken):
    reply, rules = complete(text), text.replace("¦", "")
    best = reply["completions"][0]
    assert (
        f"{rules[: reply['start']]}{best['before']}¦{best['after']}{rules[reply['end'] :]}" == taken
    )


def test_every_choice_of_a_build_that_is_offered_makes_a_game(complete):
    for key in ("direction", "suit", "wrap"):
        start = f"extends: fortress\ntableau:\n  build:\n    {key}: "
        games = [pk.default_catalog().from_text(start + v) for v in labels(complete(f"{start}¦"))]
        assert len({game.fingerprint for game in games}) > 1


def test_a_cursor_past_the_end_is_refused(ask):
    with pytest.raises(Refusal, match="cursor: the rules have only 3 characters"):
        ask("complete", rules="tab", cursor=4)
