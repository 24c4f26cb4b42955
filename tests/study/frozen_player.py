"""A user's player. Its rows in store_format_1_players.db are under a digest of this very text."""

from patiencekit import study


class FirstMove(study.Player):
    key = "first-move"
    most = 20

    def choose(self, turn):
        self.most -= 1
        return turn.moves[0] if self.most and turn.moves else None
