version: 1
owners: { lead: sam@shop.example }
actions:
  give_credit:
    tier: auto
    target: to
    amount: cents
    fields: { to: { from: any }, cents: { from: any } }
    rules: [{ when: "args.cents > 900", tier: review }]
    limits: [{ per: target, within: 24h, total: 1000 }]
