"""What the scripted agents' refunds do."""

from countersign import NothingHappened

paid: list[tuple[str, int]] = []


def pay(charge: str, cents: int, note: str | None = None) -> str:
    if note == "break":
        raise ValueError("504 from the bank")
    if note == "refuse":
        raise NothingHappened("card closed")
    paid.append((charge, cents))
    return f"paid {cents}"
