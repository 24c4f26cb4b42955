"""A whole front end for any variant: python front_end.py [VARIANT] [DEAL]"""

import sys

import patiencekit as pk


def draw(game: pk.Game) -> None:
    view = game.view()
    print()
    for pile in view.piles:
        cards = " ".join(str(card or "##") for card in pile.cards)
        print(f"{pile.id:>4} {pile.label:<14} {cards}{' (covered)' if pile.covered else ''}")
    if view.prompt:
        print(view.prompt)


def obey(game: pk.Game, command: str) -> None:
    if command == "undo":
        game.undo()
    elif command == "redo":
        game.redo()
    elif command == "moves":
        print(*game.legal_moves())
    elif command == "hint":
        print(pk.hint(game, time_limit=2) or "No hint.")
    elif command == "rules":
        print(game.variant.rules_text())
    else:
        game.play(command)


def main(name: str = "duchess", deal: str = "1") -> None:
    game = pk.load(name).deal(deal)
    print("Type a move such as t1-f2 or deal; or moves, hint, undo, redo, rules or quit.")
    draw(game)
    for line in sys.stdin:
        if line.strip() == "quit":
            break
        try:
            obey(game, line.strip())
        except pk.IllegalMove as error:
            print(f"No: {error}.")
            continue
        draw(game)
        if game.status != pk.Status.PLAYING:
            print(f"The game is {game.status}.")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:3])
    except pk.PatienceError as error:
        sys.exit(str(error))
