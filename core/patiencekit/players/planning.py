"""How a fair player decides: by trying its options on guesses at the cards that it has not seen.

A *plan* is a line of moves up to the next one that shows something new. The candidates are the
shortest ways to each unseen card, and the starts of lines that do well in some guess. They then
race: each is followed by a short search in the same guesses, and drops out once it is clearly not
better than the leader. This is hindsight optimisation.

A plan depends on what the player remembers, and never on where the unseen cards really are.
"""

from typing import NamedTuple

from patiencekit.engine.apply import apply
from patiencekit.engine.legal import is_legal, may_reshuffle
from patiencekit.engine.memory import Memory, until_news
from patiencekit.game.variant import Variant
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.players.guesses import Guesser
from patiencekit.players.race import Race
from patiencekit.solver.result import Budget, Limits
from patiencekit.solver.scouts.scout import Look, Scout
from patiencekit.solver.solve import scouting, solve_state

Line = tuple[Step, ...]

_FIRST_GUESSES = 4
"""So many guesses each offer a candidate. A later one does if it is won, but by no candidate."""
_MOST_WAYS, _MOST_CANDIDATES = 10, 18
_STATES_FOR_WAYS = 2
"""The search for the shortest ways gets as many states as so many looks."""
_FEWEST_LOOKS, _LOOKS_FOR_A_GUESS = 40, 4
"""About how many searches a plan needs to be of use, and how many each guess takes."""
TIME_TO_SOLVE = 0.8
"""Of any time limit. The rest is for a move to fall back on."""
_SLOWEST_WIN, _UNDECIDED, _LOST = 0.5, 0.5, 0.02
"""What a search is worth at most, beside an instant win, if it ends in each of these ways."""


class Effort(NamedTuple):
    guesses: int
    """The most that one plan is tried on."""
    states: int
    """For each search of a guess."""
    open_states: int
    """For the one search that it takes when nothing is hidden."""

    def within(self, states: int) -> "Effort":
        """Scaled down, if need be, so that a plan takes about so many states."""
        each = max(min(self.states, states // _FEWEST_LOOKS), 1)
        guesses = max(min(self.guesses, states // (_LOOKS_FOR_A_GUESS * each)), 1)
        return Effort(guesses, each, min(self.open_states, states))


FULL_EFFORT = Effort(guesses=100, states=400, open_states=200_000)


def plan(variant: Variant, state: State, memory: Memory, effort: Effort, budget: Budget) -> Line:
    """The moves to make next, or none if nothing is to be gained.

    Only the time, the memory and the cancelling of `budget` apply. They make the plan hastier.
    """
    return _Planner(variant, state, memory, effort, budget).plan()


def solution(variant: Variant, state: State, states: int, budget: Budget) -> Line:
    """The moves of a win that knows every card, or none."""
    limits: Limits = {
        "max_states": states,
        "max_memory": budget.memory / 2**20,
        "cancel": lambda: bool(budget.interrupted()),
    }
    return tuple(filter(None, map(variant._rules.step, solve_state(variant, state, limits).moves)))


class _Planner:
    def __init__(
        self, variant: Variant, state: State, memory: Memory, effort: Effort, budget: Budget
    ) -> None:
        self.variant, self.rules, self.memory = variant, variant._rules, memory
        self.effort, self.budget = effort, budget
        self.guesser = Guesser(state, memory)
        self.state = self.guesser.guess(0)
        """It stands for the real position, which is not kept."""

    def plan(self) -> Line:
        if any(map(any, self.memory)) or may_reshuffle(self.rules, self.state):
            with scouting(self.rules, self.state, self.budget) as scout:
                line = self.best_candidate(scout)
        else:
            states, budget = self.effort.open_states, self.budget.part(TIME_TO_SOLVE)
            line = solution(self.variant, self.state, states, budget)
        return self.without_circles(line or self.progress())

    def without_circles(self, line: Line) -> Line:
        """The pruners' macro moves can take a card back that they have just played up."""
        made, state = {self.state: line[:0]}, self.state
        for step in line:
            before, state = made[state], apply(self.rules, state, step)
            made.setdefault(state, (*before, step))
        return made[state]

    def progress(self) -> Line:
        """A line to a position that seems nearer a win. Each gains, so they come to an end."""
        for persists in (False, True):
            with scouting(self.rules, self.state, self.budget, persists=persists) as scout:
                scout.stand_at(self.state)
                if scout.look((), self.effort.states).answer != "exhausted" or persists:
                    line = tuple(scout.line())
                    break
        return self.up_to_news(line) or line

    def best_candidate(self, scout: Scout) -> Line:
        scout.stand_at(self.state)
        deal = self.then_deal(())
        if deal and scout.key(deal) == scout.key(()):
            return deal  # It shows cards, and costs nothing.
        unseen = [len(places.rstrip(b"\0")) for places in self.memory]
        ways = scout.ways(unseen, _STATES_FOR_WAYS * self.effort.states)
        race = Race[Line]()
        for way in ways:
            self.enter(race, self.up_to_news(way))
            if race.entries() == _MOST_WAYS or self.budget.interrupted():
                break
        self.enter(race, deal)
        for number in range(self.effort.guesses):
            if self.budget.interrupted() or (number >= _FIRST_GUESSES and race.is_decided()):
                break
            if sure := self.try_guess(scout, race, number):
                return sure
        return race.leader() or ()

    def try_guess(self, scout: Scout, race: Race[Line], number: int) -> Line:
        """Score each candidate on one more guess. Returns any line that wins whatever is hidden."""
        scout.stand_at(self.guesser.guess(number))
        states, start = self.effort.states, scout.look((), 1)
        looks: dict[Line, Look] = {}
        for line in race.runners():
            looks[line] = scout.look(line, states)
            if looks[line].answer in ("time", "cancelled"):
                return ()  # Searches that were cut short would not compare with the others.
        won = any(look.answer == "won" for look in looks.values())
        if number < _FIRST_GUESSES or not won:
            look = scout.look((), states)
            if look.answer == "won" or number < _FIRST_GUESSES:
                line = tuple(scout.line())
                if look.answer == "won" and not self.up_to_news(line):
                    return line
                self.enter(race, self.up_to_news(line) or self.then_deal(line))
        race.record({line: self.worth(look, start) for line, look in looks.items()})
        return ()

    def enter(self, race: Race[Line], line: Line) -> None:
        if line and race.entries() < _MOST_CANDIDATES:
            race.enter(line)

    def worth(self, look: Look, start: Look) -> float:
        """A win that is quickly found needs less hindsight, so it counts for more."""
        if look.answer == "won":
            return 1 - (1 - _SLOWEST_WIN) * look.states / self.effort.states
        gain = max(1 - look.distance / max(start.distance, 1), -1)
        return gain * (_LOST if look.answer == "exhausted" else _UNDECIDED)

    def up_to_news(self, line: Line | list[Step]) -> Line:
        """Nothing, if the line shows nothing new."""
        return tuple(line[: until_news(self.rules, self.state, self.memory, line) or 0])

    def then_deal(self, line: Line) -> Line:
        """The line with as many deals after it as show something new, or nothing."""
        state = self.state
        for step in line:
            state = apply(self.rules, state, step)
        for _ in range(2):
            if is_legal(self.rules, state, DEAL_STEP):
                state, line = apply(self.rules, state, DEAL_STEP), (*line, DEAL_STEP)
        return self.up_to_news(line)
