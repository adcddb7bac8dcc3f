"""JSON that keeps numbers as they are written."""

import json
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter

ANY: TypeAdapter[Any] = TypeAdapter(Any)


def encode(value: object) -> str:
    """Write a Decimal as a number, with its trailing zeros. Other types are written as pydantic does."""
    return _write(ANY.dump_python(value, by_alias=True))


def _write(value: object) -> str:
    match value:
        case Decimal() if value.is_finite():
            return str(value)
        case Decimal() | float():
            return json.dumps(float(value), allow_nan=False)
        case dict():
            members = sorted(f"{json.dumps(str(_plain(name)))}:{_write(item)}" for name, item in value.items())
            return "{" + ",".join(members) + "}"
        case list() | tuple():
            return "[" + ",".join(map(_write, value)) + "]"
        case set() | frozenset():
            return "[" + ",".join(sorted(map(_write, value))) + "]"  # the same in every process
    return json.dumps(_plain(value))


def _plain(value: object) -> object:
    return ANY.dump_python(value, mode="json")


def decode(text: str | bytes) -> Any:
    """Read a number that has a fraction or an exponent as a Decimal."""
    return json.loads(text, parse_float=Decimal)
