"""Finds the secrets in arguments that are still JSON, by their tool's schema."""

from collections.abc import Iterator
from typing import Any

from pydantic import SecretStr


def with_secrets(args: dict[str, Any], root: dict[str, Any]) -> dict[str, Any]:
    """Make a SecretStr of each string that the schema may read as one."""

    def choices(schema: Any) -> Iterator[dict[str, Any]]:
        if isinstance(schema, dict):
            yield schema
            referred = root.get("$defs", {}).get(schema.get("$ref", "").rpartition("/")[2])
            for inner in (referred, *schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
                yield from choices(inner)

    def walk(value: Any, schemas: list[Any]) -> Any:
        fitting = [choice for schema in schemas for choice in choices(schema)]
        if isinstance(value, dict):
            return {
                name: walk(item, [s.get("properties", {}).get(name, s.get("additionalProperties")) for s in fitting])
                for name, item in value.items()
            }
        if isinstance(value, list):
            return [
                walk(item, [(s.get("prefixItems", [])[i:] or [s.get("items")])[0] for s in fitting])
                for i, item in enumerate(value)
            ]
        secret = isinstance(value, str) and any(schema.get("format") == "password" for schema in fitting)
        return SecretStr(value) if secret else value

    return dict(walk(args, [root]))
