from patiencekit.testing import check_variant


def test_the_games_keep_the_engines_invariants():
    check_variant("lighthouse")
    check_variant("little-lighthouse", exhaustive=True, moves=5)
