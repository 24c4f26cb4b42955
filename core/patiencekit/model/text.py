"""Text as people save and type it, and as we write it back to them."""

import re
import unicodedata
from collections.abc import Iterable
from numbers import Integral
from typing import Any, TypeVar, cast

from patiencekit.model.errors import PatienceError, quote

T = TypeVar("T")

SAVE_FORMAT = "patiencekit-save"
OPEN_A_SAVE = "Open it with patience play --resume, or with Game.load in Python."


_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class NotText(PatienceError, ValueError):
    """Bytes in none of the encodings that are read."""


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ending. Raises NotText."""
    from charset_normalizer import from_bytes  # Dealing a shipped game needs none.

    # In a long sample, a board's many suit symbols look like a wrong reading. So take short ones.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, steps=16, chunk_size=16).best()
    if best is None:
        raise NotText("the text is not in UTF-8, UTF-16, UTF-32 or Windows-1252. Save it as UTF-8")
    return tidy(str(best))


def tidy(text: str) -> str:
    """Text as it looks: line feeds, plain spaces, and none of the marks that take no room."""
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text).removesuffix("\x1a")
    text = re.sub("[\u00a0\u2000-\u200a\u202f\u205f\u3000]", " ", text)
    text = re.sub("[\ufeff\u00ad\u200b\u200e\u200f\u2060]", "", text)
    return _unfenced(text) if text.lstrip().startswith("```") else text


def _unfenced(text: str) -> str:
    """A block pasted with its Markdown fences, which become blank so that lines keep count."""
    return re.sub(r"(?m)^ *```\w* *$", "", text, count=2)


def read_json(text: str) -> Any:
    """JSON in which no key is given twice. Raises ValueError with a message for users."""

    import json  # Dealing a game needs none.

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise KeyError(key)
            found[key] = value
        return found

    try:
        return json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        curly = re.match("[\u201c\u201d\u2018\u2019']", text[error.pos :])
        cause = 'write straight double quotes: "' if curly else error.msg
        raise ValueError(f"line {error.lineno} is not JSON ({cause})") from None
    except KeyError as error:
        raise ValueError(f"the key {quote(error.args[0])} is given twice") from None
    except (ValueError, RecursionError):
        raise ValueError("it is nested too deep or has a huge number") from None


def is_save(data: object) -> bool:
    """Saves, layouts and rules can all be JSON, so one is easily given for another."""
    return isinstance(data, dict) and data.get("format") == SAVE_FORMAT


def native(value: T) -> T:
    """An integer of another library, such as NumPy's, as an int. Anything else as it is."""
    foreign = isinstance(value, Integral) and not isinstance(value, int)
    return cast(T, int(cast(Integral, value))) if foreign else value


def exact_in_json(number: int) -> int | str:
    """JavaScript and others would round a large number, so it travels as text."""
    return number if number < 2**53 else str(number)


def word(text: str) -> str:
    """The one spelling of a key or keyword: `Up_or Down` is `up-or-down`."""
    typed = unicodedata.normalize("NFKC", text).strip().lower()
    return re.sub(r"[\s_\-\u2010-\u2015]+", "-", typed).replace("color", "colour")


def slug(text: str) -> str:
    """A name as it is looked up: without case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", text.casefold()).replace("-", "")
    return plain if plain.isalnum() else "".join(filter(str.isalnum, plain))


def listing(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, noun: str) -> str:
    """`1 card`, `3 cards`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
