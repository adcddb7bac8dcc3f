# The policy that the SDK and Go examples run against.
version: 1
owners:
  support_lead: sam@shop.example
actions:
  refund_charge:
    tier: review
    approver: support_lead
    target: charge
    amount: amount_cents
    fields:
      charge:       { type: string }
      amount_cents: { type: integer, currency: USD, minor_units: true, label: amount }
