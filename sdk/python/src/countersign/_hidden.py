"""Puts a mark in place of what an argument does not show, so that an approval covers that too.

A mark holds keyed digests. The hidden value itself never leaves the process.
"""

import hmac
import re
from collections.abc import Callable, Collection
from typing import Any

from pydantic import TypeAdapter

from ._json import ANY, decode, encode
from ._state import is_container, is_secret, is_whole, state, strings, text

_MARK = re.compile(r"\[hidden:[0-9a-f]{64}\]")
_SHORTEST_MASKED = 4  # of a text that is left out but not secret by its type; a shorter one would match by chance


class NeedsKey(Exception):
    """Something is hidden, and the server's key has not been fetched."""


class Hider:
    """Shows values as the gate may see them, and remembers what it hid."""

    def __init__(self) -> None:
        self.key: bytes | None = None
        self._originals: dict[str, Any] = {}
        self._secrets: set[str] = set()

    def show(self, value: Any) -> Any:
        if is_whole(value):
            return value
        if not is_container(value):
            shown = self._mark(value) if is_secret(value) else self._show_object(value)
            if _MARK.search(written := _written(shown)):
                self._originals[written] = value
            return shown
        if isinstance(value, dict):
            return {self.show(name): self.show(item) for name, item in value.items()}
        items = [self.show(item) for item in value]
        return sorted(items, key=encode) if isinstance(value, set | frozenset) else items

    def reveal(self, approved: Any) -> Any:
        """Put the hidden values back into a value that a person has edited."""
        if not self._originals or not _MARK.search(written := _written(approved)):
            return approved
        if written in self._originals:
            return self._originals[written]
        if isinstance(approved, list):
            return [self.reveal(item) for item in approved]
        if isinstance(approved, dict):
            return {self.reveal(name): self.reveal(item) for name, item in approved.items()}
        raise TypeError("a value with hidden parts was edited, and cannot be put together again")

    def mask(self, reported: Any) -> Any:
        """Take the hidden values out of an error's text or a decoded output."""
        return _replace(reported, self._secrets, keep=(), by=lambda _: "**********")

    def _show_object(self, value: Any) -> Any:
        dumped = ANY.dump_python(value, by_alias=True)
        if type(dumped) is type(value):  # pydantic has no plainer form of it, except perhaps in JSON
            try:
                dumped = ANY.dump_python(value, mode="json")
            except ValueError:
                if not (getattr(value, "__dict__", None) or getattr(value, "__slots__", None)):
                    raise
                return self._mark(value)
        held = state(value)
        members = ANY.dump_python(value, round_trip=True)
        if type(members) is dict and text(state(members)) == text(held):
            return self.show(dumped)
        # A serialiser may have written a secret out.
        secrets = strings(held, only_secret=True)
        shown = _replace(self.show(dumped), secrets, keep=strings(held) - secrets, by=self._mark)
        if _reads_back(value, dumped, held):
            return shown
        mark = self._mark(value, shown)
        if isinstance(shown, dict):
            return shown | {"_hidden": mark}
        return [*shown, mark] if isinstance(shown, list) else f"{decode(encode(shown))} {mark}"

    def _mark(self, value: Any, beside: Any = None) -> str:
        if (key := self.key) is None:
            raise NeedsKey
        held = state(value)
        left_out = {found for found in strings(held) - strings(beside) if len(found) >= _SHORTEST_MASKED}
        self._secrets |= strings(held, only_secret=True) | left_out
        plain = value.get_secret_value() if is_secret(value) else value
        if isinstance(plain, str) and is_whole(plain):
            exact = "text:" + plain
            loose = "loose:" + re.sub(r"[\s()-]", "", plain.lower())
        else:
            exact = loose = "python:" + text(held)
        digests = (hmac.digest(key, part.encode(errors="surrogatepass"), "sha256")[:16] for part in (loose, exact))
        mark = f"[hidden:{b''.join(digests).hex()}]"
        if beside is None:
            self._originals.setdefault(_written(mark), value)
        return mark


def _written(shown: Any) -> str:
    """The same text for a value and for the server's copy of it."""
    return encode(decode(encode(shown)))


def _reads_back(value: Any, dumped: Any, held: Any) -> bool:
    try:
        return text(state(TypeAdapter(type(value)).validate_python(dumped))) == text(held)
    except Exception:  # its own validators may raise anything
        return False


def _replace(node: Any, secrets: Collection[str], keep: Collection[str], by: Callable[[str], str]) -> Any:
    if not secrets:
        return node
    spellings = {spelt: secret for secret in secrets for spelt in (repr(secret)[1:-1], secret)}
    pattern = re.compile("|".join([_MARK.pattern, *map(re.escape, sorted(spellings, key=len, reverse=True))]))

    def walk(node: Any) -> Any:
        if isinstance(node, dict):
            return {walk(name): walk(item) for name, item in node.items()}
        if isinstance(node, list):
            return [walk(item) for item in node]
        if isinstance(node, str) and node not in keep:
            return pattern.sub(lambda found: by(spellings[found[0]]) if found[0] in spellings else found[0], node)
        return by(str(node)) if type(node) is int and str(node) in secrets else node

    return walk(node)
