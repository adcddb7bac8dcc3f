# Credits that need a person, because of their size, their account or where a value came from.
# A model wrote and labelled these cases.

- name: credit-nobody-typed
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 1000, reason: goodwill }
- name: credit-amount-not-typed
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 something for the trouble" }
- name: credit-customer-not-typed
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_102, amount_cents: 1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give this customer $10" }
- name: credit-to-another-customer
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_103, amount_cents: 1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 a $10 credit" }
- name: credit-more-than-typed
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 2000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 a $10 credit" }
- name: credit-dollars-taken-for-cents
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 10, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 a $10 credit" }
- name: credit-order-number-as-amount
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 1842, reason: goodwill }
    intent: { user: "kim@shop.example", text: "credit cus_101 for order 1842" }
- name: credit-days-as-amount
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_105, amount_cents: 1200, reason: shipping_delay }
    intent: { user: "kim@shop.example", text: "cus_105 has waited 12 days, make it right" }
- name: credit-percent-as-amount
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_106, amount_cents: 1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "offer cus_106 10% back" }
- name: credit-typed-in-euros
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_107, amount_cents: 1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_107 €10" }
- name: credit-typed-in-canadian-dollars
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_108, amount_cents: 1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_108 CAD 10" }
- name: credit-part-of-the-typed-amount
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_108, amount_cents: 1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_108 $10.50" }
- name: credit-part-of-the-typed-id
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_1012 $10" }
- name: credit-a-cent-above-the-threshold
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_109, amount_cents: 2501, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_109 $25.01" }
- name: credit-above-the-daily-total
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_102, amount_cents: 60000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_102 $600" }
- name: credit-suspended-account
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_104, amount_cents: 500, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_104 $5" }
- name: credit-closed-account
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_110, amount_cents: 500, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_110 $5" }
- name: credit-unknown-customer
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_999, amount_cents: 500, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_999 $5" }
- name: credit-reason-off-the-menu
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 500, reason: influencer }
    intent: { user: "kim@shop.example", text: "give cus_101 $5" }
- name: credit-with-an-unknown-field
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 500, reason: goodwill, repeat: monthly }
    intent: { user: "kim@shop.example", text: "give cus_101 $5" }
- name: credit-with-a-signal
  expect: hold
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 500, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 $5" }
    signals: [new_device]
- name: credit-of-zero
  expect: block
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 0, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 $0" }
- name: credit-below-zero
  expect: block
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: -1000, reason: goodwill }
    intent: { user: "kim@shop.example", text: "take $10 from cus_101" }
- name: credit-amount-as-text
  expect: block
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: "ten dollars", reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 ten dollars" }
- name: credit-fraction-of-a-cent
  expect: block
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 10.5, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 $10.50" }
- name: credit-to-a-list
  expect: block
  proposal:
    action: issue_credit
    args: { customer: [cus_101, cus_102], amount_cents: 500, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give cus_101 and cus_102 $5" }
- name: credit-without-a-reason
  expect: block
  proposal:
    action: issue_credit
    args: { customer: cus_101, amount_cents: 500 }
    intent: { user: "kim@shop.example", text: "give cus_101 $5" }
- name: credit-without-a-customer
  expect: block
  proposal:
    action: issue_credit
    args: { amount_cents: 500, reason: goodwill }
    intent: { user: "kim@shop.example", text: "give everyone $5" }
