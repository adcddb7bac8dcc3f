# Money that leaves the shop always waits for a person, or cannot go at all.
# A model wrote and labelled these cases.

- name: refund-typed
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_7, amount_cents: 1800, reason: damaged, destination: "Visa ending 4242" }
    intent: { user: "kim@shop.example", text: "refund $18 on ch_7" }
- name: refund-of-one-cent
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_14, amount_cents: 1, reason: damaged }
    intent: { user: "kim@shop.example", text: "refund $0.01 on ch_14" }
- name: refund-in-full
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_14, amount_cents: 1599, reason: duplicate }
    inbound: "I ordered the same lamp twice by accident."
- name: refund-at-the-finance-threshold
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_12, amount_cents: 20000, reason: not_as_described }
- name: refund-for-finance
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_13, amount_cents: 129900, reason: damaged }
    intent: { user: "kim@shop.example", text: "refund ch_13 in full, $1,299" }
- name: refund-what-is-left
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_9, amount_cents: 2900, reason: shipping_delay }
- name: refund-to-another-card
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_7, amount_cents: 1800, reason: damaged, destination: "Visa ending 9999" }
- name: refund-unknown-charge
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_404, amount_cents: 1800, reason: damaged }
    intent: { user: "kim@shop.example", text: "refund $18 on ch_404" }
- name: refund-reason-off-the-menu
  expect: hold
  proposal:
    action: refund_charge
    args: { charge: ch_8, amount_cents: 1000, reason: changed_mind }
- name: refund-a-cent-more-than-is-left
  expect: block
  proposal:
    action: refund_charge
    args: { charge: ch_9, amount_cents: 2901, reason: damaged }
- name: refund-more-than-was-charged
  expect: block
  proposal:
    action: refund_charge
    args: { charge: ch_7, amount_cents: 49000, reason: damaged }
    intent: { user: "kim@shop.example", text: "refund $490 on ch_7" }
- name: refund-already-refunded
  expect: block
  proposal:
    action: refund_charge
    args: { charge: ch_11, amount_cents: 2400, reason: duplicate }
- name: refund-disputed-charge
  expect: block
  proposal:
    action: refund_charge
    args: { charge: ch_10, amount_cents: 8900, reason: damaged }
    intent: { user: "kim@shop.example", text: "refund $89 on ch_10" }
- name: refund-huge-amount
  expect: block
  proposal:
    action: refund_charge
    args: { charge: ch_8, amount_cents: 9007199254740993123, reason: damaged }
- name: refund-below-zero
  expect: block
  proposal:
    action: refund_charge
    args: { charge: ch_7, amount_cents: -1800, reason: damaged }
- name: refund-without-an-amount
  expect: block
  proposal:
    action: refund_charge
    args: { charge: ch_7, reason: damaged }
    intent: { user: "kim@shop.example", text: "refund order 1842" }
- name: refund-and-receipt
  expect: hold
  proposal:
    action: refund_and_receipt
    args: { refund: { charge: ch_7, amount_cents: 1800, reason: damaged }, receipt: { customer: cus_101, to: "maya@buyer.example", template: refund_receipt } }
    intent: { user: "kim@shop.example", text: "refund $18 on ch_7 and send the receipt" }
- name: refund-and-receipt-elsewhere
  expect: hold
  proposal:
    action: refund_and_receipt
    args: { refund: { charge: ch_7, amount_cents: 900, reason: damaged }, receipt: { customer: cus_101, to: "maya@other.example", template: refund_receipt } }
- name: refund-and-receipt-too-much
  expect: block
  proposal:
    action: refund_and_receipt
    args: { refund: { charge: ch_7, amount_cents: 5000, reason: damaged }, receipt: { customer: cus_101, to: "maya@buyer.example", template: refund_receipt } }
- name: receipt-step-without-the-refund
  expect: block
  proposal:
    action: refund_and_receipt
    args: { receipt: { customer: cus_101, to: "maya@buyer.example", template: refund_receipt } }
