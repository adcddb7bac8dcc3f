version: 1
owners: { support_lead: sam@shop.example }
hard_stops: [bank_detail_change]
actions:
  refund:
    tier: review
    approver: support_lead
    target: charge
    amount: cents
    fields:
      charge: { type: string }
      cents: { type: integer }
      note: { type: string }
  hurried_refund:
    { expires_in: 2s, tier: review, approver: support_lead, target: charge, amount: cents, fields: { charge: {}, cents: {} } }
  brief_refund:
    { grant_for: 3s, tier: review, approver: support_lead, target: charge, amount: cents, fields: { charge: {}, cents: {} } }
  served_refund:
    { tier: review, approver: support_lead, target: charge, amount: cents, fields: { charge: {}, cents: {} } }
  loose_refund:
    { tier: review, approver: support_lead, target: charge, fields: { charge: {}, cents: {}, account: {} } }
  credit:
    risk: { reversible: true, blast_radius: one, cost: low, external: false }
    target: charge
    fields: { charge: { type: string } }
  lookup:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { charge: {} }
  scale:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { charge: {}, cents: {} }
  wire:
    { tier: review, approver: support_lead, target: iban, fields: { charge: {}, iban: { type: string }, cents: {} } }
  transfer:
    tier: review
    approver: support_lead
    target: charge
    fields: { charge: {}, account: {}, amount: {}, extra: {} }
