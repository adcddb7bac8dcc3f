// Gate a function: it waits for a person, then runs once with what they approved.
import { gate, Stop } from "countersign";

const refundCharge = gate("refund_charge", ({ charge, amount_cents }) => `Refunded ${amount_cents} cents of ${charge}.`);

console.log("Asking for a refund...");
try {
  console.log(await refundCharge({ charge: "ch_4", amount_cents: 1800 }));
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.log(error.message);
}
