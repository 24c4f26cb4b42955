"""What a client sends. Models check it, and describe it in OpenAPI."""

import json
from typing import Annotated, Any, NoReturn, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from patiencekit.frontends.service.refusals import Refusal

Name = Annotated[str, Field(max_length=200)]
RuleText = Annotated[str, Field(description="The text of a rule file.")]
Save = Annotated[str, Field(description="The `game` of an earlier reply, or any saved game.")]
Seconds = Annotated[
    float | None, Field(gt=0, description="How long to search: at most the `search_seconds` limit.")
]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class OfVariant(Request):
    variant: Name | None = Field(None, description="An id, a name or an alias. Never a path.")
    rules: RuleText | None = None

    @model_validator(mode="after")
    def _names_one_game(self) -> Self:
        ways = [key for key in ("variant", "rules", "game") if key in type(self).model_fields]
        if sum(getattr(self, key) is not None for key in ways) != 1:
            raise ValueError(f"give exactly one of {', '.join(ways)}")
        return self


class OfGame(Request):
    game: Save


R = TypeVar("R", bound=Request)


def read(model: type[R], data: object) -> R:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults: dict[str, str] = {}
        for fault in error.errors()[:5]:
            where = f"{ascii(fault['loc'][0])[1:-1][:60]}: " if fault["loc"] else ""
            why = fault["msg"].removeprefix("Value error, ")
            if fault["type"] == "extra_forbidden":
                why = f"no such field; this request takes {', '.join(model.model_fields) or 'none'}"
            faults.setdefault(where, why)
        message = "; ".join(where + why[0].lower() + why[1:] for where, why in faults.items())
        raise Refusal("bad-request", message) from None


def within(field: str, asked: float, most: float) -> None:
    if asked > most:
        raise Refusal("over-limit", f"{field} may be at most {most:.10g}")


def too_large(limit: int) -> Refusal:
    return Refusal("too-large", f"a request may have at most {limit // 1024} KiB")


def parse(body: bytes) -> dict[str, Any]:
    """One JSON object."""

    def no_number(text: str) -> NoReturn:
        raise ValueError(text)

    try:
        data = json.loads(body, parse_constant=no_number)
    except json.JSONDecodeError as error:
        raise Refusal("bad-request", f"this is not JSON: {error}") from None
    except (ValueError, RecursionError):
        why = "it is not UTF-8, is nested too deep or has a number out of range"
        raise Refusal("bad-request", f"this JSON cannot be read: {why}") from None
    if not isinstance(data, dict):
        raise Refusal("bad-request", "a request is a JSON object")
    return data
