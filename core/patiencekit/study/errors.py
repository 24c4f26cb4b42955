"""What a study raises."""

from patiencekit.model.errors import PatienceError, quote


class StudyError(PatienceError, ValueError):
    """A study that cannot be run as asked, or cannot go on."""


def check_whole(name: str, value: object, least: int, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise StudyError(
            f"{name} must be a whole number from {least} to {most:,}, not {quote(value)}."
        )
