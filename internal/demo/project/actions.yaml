
# What the sales desk's agents may ask for, beside replies.
actions:
  refund_payment:
    about: Pay back all or part of a buyer's payment
    risk: { reversible: false, blast_radius: one, cost: high, external: true }
    approver: sales_lead
    target: payment
    amount: amount_cents
    expires_in: 4h
    fields:
      payment:      { type: string, source: payments, by: payment }
      amount_cents: { type: integer, currency: USD, minor_units: true, label: amount }
      destination:  { type: string, source: payments, by: payment, column: paid_from, tier: review, required: true }
      reason:       { allowed: [damaged, short delivery, paid twice], required: true }
    rules:
      - { when: "args.amount_cents > int(records.payments.amount_cents)", tier: never, because: the refund is more than was paid }
      - { when: "args.amount_cents > 50000", tier: review, approver: finance, because: the refund is above USD 500 }

  send_credit_note:
    about: Mail a buyer the credit note for a refund
    risk: { reversible: false, blast_radius: one, cost: none, external: true }
    approver: sales_lead
    target: to
    fields:
      payment: { type: string, source: payments, by: payment, required: true }
      to:      { type: string, source: payments, by: payment, column: contact }

  refund_and_notify:
    about: Refund a payment, then mail the credit note
    steps:
      - { name: refund, action: refund_payment }
      - { name: note, action: send_credit_note }

  change_setting:
    about: Change one of the web shop's settings
    risk: { reversible: true, blast_radius: many, cost: low, external: false }
    approver: ops
    target: setting
    fields:
      setting: { type: string, source: settings, by: setting }
      value:   { required: true, diff: settings.value }

  look_up_order:
    about: Read one order
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields:
      order: { type: string, required: true }

  delete_buyers:
    about: Delete every buyer that matches a filter
    risk: { reversible: false, blast_radius: unbounded, cost: high, external: false }
    fields:
      filter: { type: string, required: true }
