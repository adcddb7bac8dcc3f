package gatetest

// ShopPolicy is the policy of a shop whose agents refund, credit and write to customers.
const ShopPolicy = `
version: 1
owners: { support_lead: sam@shop.example, finance: [ana@shop.example, raj@shop.example], ops: olu@shop.example }
auditors: [ida@shop.example]
backups: { support_lead: ops }
hard_stops: [bank_detail_change]
sources:
  charges: { file: data/charges.csv, key: charge }
actions:
  lookup_order:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { order_id: {} }
  refund_charge:
    tier: review
    approver: support_lead
    effect: refund
    target: charge
    amount: amount_cents
    expires_in: 1h
    not_requester: true
    fields:
      charge:       { source: charges, by: charge }
      amount_cents: { type: integer, currency: USD, minor_units: true }
      reason:       { allowed: [shipping_delay, damaged] }
    rules:
      - { when: "args.amount_cents > int(records.charges.amount_cents)", tier: never, because: more than was charged }
      - { when: "args.amount_cents > 20000", tier: review, approver: finance, quorum: 2 }
  issue_credit:
    tier: auto
    approver: support_lead
    effect: refund
    target: charge
    amount: amount_cents
    fields:
      charge:       { from: any }
      amount_cents: { type: integer, currency: USD, minor_units: true, from: any }
    limits:
      - { per: target, within: 24h, total: 3000, tier: review, approver: finance }
  send_email:
    tier: review
    approver: support_lead
    effect: mail
    target: to
    fields: { to: { from: any }, body: {} }
  send_message:
    tier: auto
    effect: mail
    target: to
    fields: { to: { from: any }, text: {} }
  restart_service:
    tier: review
    approver: ops
    effect: restart
    fields: { name: {} }
  reload_service:
    tier: auto
    effect: restart
    fields: { name: {} }
  tag_order:
    tier: review
    approver: support_lead
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { order_id: {}, tag: {} }
  refund_and_tell:
    steps: [refund_charge, send_email]
`
