"""Reads all that an object holds, whatever it chooses to write of itself."""

import copyreg
import dataclasses
import inspect
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from functools import cached_property
from pathlib import PurePath
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from ._json import encode


@dataclasses.dataclass(frozen=True)
class Secret:
    """The state of a value that is secret by its type."""

    value: Any


def is_secret(value: object) -> bool:
    return callable(getattr(type(value), "get_secret_value", None))


def is_whole(value: object) -> bool:
    """Whether it is a single value that JSON loses nothing of."""
    if isinstance(value, Enum | PurePath | UUID):
        return True
    single = value is None or isinstance(value, str | bytes | int | float | Decimal | date | time | timedelta)
    return single and not is_secret(value) and not getattr(value, "__dict__", None)


def is_container(value: object) -> bool:
    return isinstance(value, dict | list | tuple | set | frozenset) and not getattr(value, "__dict__", None)


def state(value: Any, inside: tuple[int, ...] = ()) -> Any:
    """Return lists, dicts, Secrets and single values, which are the same for an equal object in any process."""
    if is_whole(value):
        return value
    if id(value) in inside:
        return ["cycle", inside.index(id(value))]
    inside = (*inside, id(value))
    if is_secret(value):
        return Secret(state(value.get_secret_value(), inside))
    parts = value if is_container(value) else _parts(value)
    if isinstance(parts, dict):
        return {text(state(name, inside)): state(item, inside) for name, item in parts.items()}
    items = [state(item, inside) for item in parts]
    return sorted(items, key=text) if isinstance(parts, set | frozenset) else items


def _parts(value: Any) -> Any:
    if inspect.isclass(value) or inspect.isfunction(value):
        cells = getattr(value, "__closure__", None) or ()
        return {f"{value.__module__}.{value.__qualname__}": [cell.cell_contents for cell in cells]}
    if isinstance(value, BaseModel):
        members = vars(value) | (value.__pydantic_extra__ or {}) | (value.__pydantic_private__ or {})
    elif dataclasses.is_dataclass(value):
        members = getattr(value, "__dict__", {}) | {f.name: getattr(value, f.name) for f in dataclasses.fields(value)}
    else:  # what a copy of it is made from
        recipe = copyreg.dispatch_table.get(type(value), lambda it: it.__reduce_ex__(4))(value)
        steps = [recipe] if isinstance(recipe, str) else recipe
        return [list(step) if isinstance(step, Iterator) else step for step in steps]
    kind = type(value)
    return {name: item for name, item in members.items() if not isinstance(getattr(kind, name, None), cached_property)}


def text(held: Any) -> str:
    """Write a state, secrets included. Different states give different texts."""
    match held:
        case Secret():
            return text(held.value)
        case dict():
            return "{" + ",".join(sorted(f"{name}:{text(item)}" for name, item in held.items())) + "}"
        case list():
            return "[" + ",".join(map(text, held)) + "]"
        case bytes() | float() | Decimal():  # JSON cannot hold them all
            return repr(held)
    return encode(held)


def strings(held: Any, only_secret: bool = False) -> set[str]:
    """Return the texts in a state, or only those inside a Secret."""
    match held:
        case Secret():
            return {str(held.value)} if isinstance(held.value, int) else strings(held.value)
        case dict() | list():
            items = held.values() if isinstance(held, dict) else held
            return {found for item in items for found in strings(item, only_secret)}
        case str() | bytes() if held and not only_secret:
            return {held.decode(errors="replace") if isinstance(held, bytes) else held}
    return set()
