# The RFQ matrix as a plain action, whose text fields are data and not prose.
version: 1
owners:
  sales_lead: lena@export.example
  ops: omar@export.example
  finance: farid@export.example
hard_stops: [off_platform_payment_request, bank_detail_change, ship_before_payment]
actions:
  quote:
    tier: auto
    fields:
      acknowledgement:     { tier: auto }
      catalogue_link:      { tier: auto }
      qualifying_question: { tier: auto }
      moq:                 { tier: auto, source: catalogue }
      lead_time_range:     { tier: auto, source: catalogue }
      unit_price:          { tier: review, source: price_book, approver: sales_lead }
      quantity_tiers:      { tier: review, source: price_book, approver: sales_lead }
      incoterm:            { tier: review, source: sku_default, approver: ops, allowed: [EXW, FOB, FCA] }
      sample_terms:        { tier: review, approver: sales_lead }
      certification:       { tier: review, source: cert_registry, approver: ops }
      payment_terms:       { tier: human_only, approver: finance }
      discount:            { tier: human_only, approver: sales_lead }
      exclusivity:         { tier: human_only, approver: sales_lead }
      complaint_or_claim:  { tier: human_only, approver: sales_lead }
