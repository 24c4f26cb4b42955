"""The form's controls. Each reads one rule, and changes it with all that depends on it."""

from patiencekit.frontends.service.workshop.form.controls.building import Direction, Suit, Wrap
from patiencekit.frontends.service.workshop.form.controls.control import Control
from patiencekit.frontends.service.workshop.form.controls.foundations import Base, Decks
from patiencekit.frontends.service.workshop.form.controls.moving import Runs, Spaces
from patiencekit.frontends.service.workshop.form.controls.piles import Cells, TableauPiles
from patiencekit.frontends.service.workshop.form.controls.stock import Draw, Redeals

FIRST_RELEASE: tuple[Control, ...] = (
    TableauPiles(),
    Direction(),
    Suit(),
    Wrap(),
    Base(),
    Redeals(),
)
"""Programs know these by their places, and may give them values that the form does not offer."""

CONTROLS = {
    control.key: control for control in (*FIRST_RELEASE, Cells(), Draw(), Spaces(), Runs(), Decks())
}
