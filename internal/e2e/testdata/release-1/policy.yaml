version: 1
owners: { support_lead: sam@shop.example, finance: ana@shop.example }
sources:
  catalogue: { file: data/catalogue.csv, key: sku }
fields:
  moq:        { tier: auto, source: catalogue }
  unit_price: { tier: review, source: catalogue, approver: support_lead }
categories:
  enquiry: { auto_reply: true }
actions:
  refund_charge:
    tier: review
    approver: support_lead
    target: charge
    amount: amount_cents
    fields:
      charge:       { from: any }
      amount_cents: { type: integer, currency: USD, minor_units: true, from: any }
      reason:       { allowed: [shipping_delay, damaged] }
    rules:
      - { when: "args.amount_cents > 1000", tier: review, approver: finance }
