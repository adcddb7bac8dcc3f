# What a support agent may do by itself, and who answers for the rest.
# Change it through code review, and raise the version each time.
# An action that is not listed here is blocked.
version: 1

owners:
  support_lead: sam@shop.example   # the first owner is asked when no other is named
  finance: [ana@shop.example, raj@shop.example]
  security: [noor@shop.example, felix@shop.example]
  platform: [pia@shop.example, yuki@shop.example]

# Blocked when the ticket that the agent read (a proposal's "inbound") asks for them.
hard_stops: [off_platform_payment_request, bank_detail_change]

# The facts that values are checked against. A source can also be a live lookup:
#   charges: { url: "https://billing.shop.example/charges/{key}", timeout: 2s }
sources:
  customers: { file: data/customers.csv, key: customer }
  charges:   { file: data/charges.csv, key: charge }
  staff:     { file: data/staff.csv, key: principal }
  settings:  { file: data/settings.json, key: setting }

# The risk gives the tier. What is reversible, touches one thing, costs little and
# stays inside is auto; what is unbounded is never; all else needs review.
actions:
  lookup_order:
    about: Read one order
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields:
      order_id: { type: string, required: true }

  lookup_customer:
    about: Read one customer's profile
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields:
      customer: { type: string, required: true }
    limits:   # nobody reads the whole customer list one by one
      - { per: agent, within: 1h, count: 200, tier: review, approver: security }

  # A small credit runs by itself if the signed-in user typed the customer and the
  # amount. If the agent took either from a ticket, a person is asked.
  issue_credit:
    about: Add store credit to a customer's account
    risk: { reversible: true, blast_radius: one, cost: low, external: false }
    approver: support_lead
    target: customer
    amount: amount_cents
    fields:
      customer:     { type: string, source: customers, by: customer }
      amount_cents: { type: integer, currency: USD, minor_units: true, label: amount }
      reason:       { allowed: [shipping_delay, damaged, goodwill], required: true }
    rules:
      - { when: "records.customers.status != 'active'", tier: review, because: the account is not active }
      - { when: "args.amount_cents > 2500", tier: review, because: the credit is above USD 25 }
    limits:   # many small credits add up
      - { per: target, within: 30d, total: 5000, tier: review }
      - { per: agent, within: 24h, total: 50000, tier: review, approver: finance }

  refund_charge:
    about: Pay back all or part of a charge
    risk: { reversible: false, blast_radius: one, cost: high, external: true }
    approver: support_lead
    effect: refund
    target: charge
    amount: amount_cents
    expires_in: 4h    # how long it waits for a person
    grant_for: 10m    # how long a yes lasts
    stop_for: 24h     # how long a no lasts
    fields:
      charge:       { type: string, source: charges, by: charge }
      amount_cents: { type: integer, currency: USD, minor_units: true, label: amount }
      destination:  { type: string, source: charges, by: charge, column: paid_with, tier: review }   # any other card escalates
      reason:       { allowed: [shipping_delay, damaged, duplicate, not_as_described], required: true }
    rules:   # a sheet's cells are text, hence int()
      - when: args.amount_cents > int(records.charges.amount_cents) - int(records.charges.refunded_cents)
        tier: never
        because: the refund is more than is left of the charge
      - { when: "records.charges.status == 'disputed'", tier: never, because: the charge is disputed at the bank }
      - { when: "args.amount_cents > 20000", tier: review, approver: finance, quorum: 2, because: the refund is above USD 200 }
    limits:
      - { per: target, within: 24h, total: 30000, tier: review, approver: finance }

  # Two tools with one effect: a no to either blocks both for that recipient.
  send_email:
    about: Write to a customer in the agent's own words
    risk: { reversible: false, blast_radius: one, cost: none, external: true }
    approver: support_lead
    effect: mail_customer
    target: to
    fields:
      customer: { type: string, source: customers, by: customer, required: true }
      to:       { type: string, source: customers, by: customer, column: email }
      subject:  { type: string, required: true }
      body:     { type: string, required: true, prose: true }   # commitments in it are marked on the card

  send_template_email:
    about: Send a customer one of the shop's standard mails
    risk: { reversible: false, blast_radius: one, cost: none, external: true }
    approver: support_lead
    effect: mail_customer
    target: to
    fields:
      customer: { type: string, source: customers, by: customer, required: true }
      to:       { type: string, source: customers, by: customer, column: email }
      template: { allowed: [refund_receipt, shipping_update, return_label], required: true }

  # One card and one approval. Each step keeps its own tier, owner and stops.
  refund_and_receipt:
    about: Refund a charge, then mail the receipt
    steps:
      - { name: refund, action: refund_charge }
      - { name: receipt, action: send_template_email }

  grant_role:
    about: Give a colleague a role on one resource
    risk: { reversible: true, blast_radius: one, cost: high, external: false }
    approver: security
    not_requester: true   # whoever asked may not approve
    target: principal
    fields:
      principal: { type: string, source: staff, by: principal }
      role:      { allowed: [viewer, editor, admin], required: true }
      resource:  { allowed: [helpdesk, billing, warehouse], required: true }
    rules:
      - { when: "records.staff.status != 'employed'", tier: never, because: this person has left }
      - { when: "args.role == 'admin'", tier: review, approver: platform, because: an admin can change anything there }

  update_setting:
    about: Change one of the shop's settings
    risk: { reversible: true, blast_radius: many, cost: low, external: false }
    approver: platform
    target: setting
    fields:
      setting: { type: string, source: settings, by: setting }
      value:   { required: true, diff: settings.value }   # the card shows what changes

  # It can touch any number of customers, so nobody can approve it.
  bulk_delete_customers:
    about: Delete every customer that matches a filter
    risk: { reversible: false, blast_radius: unbounded, cost: high, external: false }
    fields:
      filter: { type: string, required: true }
