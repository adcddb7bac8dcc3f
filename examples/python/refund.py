"""Gate a function: it waits for a person, then runs once with what they approved."""

import countersign


@countersign.gate
def refund_charge(charge: str, amount_cents: int) -> str:
    return f"Refunded {amount_cents} cents of {charge}."


print("Asking for a refund...", flush=True)
try:
    print(refund_charge("ch_1", 1800))
except countersign.Stop as stop:
    print(stop)
