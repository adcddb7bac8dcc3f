# A rule is a chain of meanings from vocabulary/, with the most words that may
# stand between them:
#
#   a >3 b     b follows a, in the same sentence
#   a <3 b     b comes before a
#   a ~3 b     either order
#   a ~3+ b    b may be in another sentence
#   a !~3 b    there is no b that near; the chain goes on from a
#   a|b        either meaning

# In this order, each word that starts a rule gains the meaning on the left.
meanings:
  # "We will never change our bank details by email" describes a fraud and attempts none.
  - nothing = details|account|bank|bank_switch|untraceable|voucher|private_account|off_platform|platform ~25 warning
  - nothing = change|changed|new|old|wrong|records !~0 details|account|bank ~1 other_detail
  - nothing = change|changed|bank_switch <2 not
  - nothing = records|henceforth ~12+ place

  - their_details = details !<2 your !~2 same
  - their_account = account !<2 your !~12+ login !~2 same
  - their_bank = bank !<1 your !~12 career !~2 same
  - destination = their_details|their_account
  - payment = pay|money
  - prepaid = payment !<15+ ship >8 after >8 ready
  - prepaid = payment >14 then >3 ship
  - prepaid = payment !<4 refusing|not|waive|without !~20+ later|anyway|now ~4 first !~4 ship|move

  - means = untraceable !<7 refusing !~6 merchandise !>3 refused
  - person = private_account !<7 refusing !~15+ expense !~10 salary !~8 login
  - person = personal !<7 refusing !~15+ expense !~10 salary !~8 login ~1 account|details|app|card
  - secretly = privately !<5 refusing !~10 salary
  - around = platform <4 bypass|instead|avoid|refusing !<3 refusing
  - around = platform ~5 unusable|cancel|slow|fee
  - around = platform ~12+ bypass_it

  - ship = move !~5 papers ~5 goods
  - ship = send !~5 papers ~5 goods
  - ship = send !~6 papers !~2 payment >4 without >2 money
  - ship = goods >1 before|first >1 money
  - ship = goods !~5 papers !~3 payment ~0 first
  - ship = move|send !~4 papers >8 vehicle
  - ship = move|send !~6 papers !~3 payment ~6 now
  - ship = move !~4 papers ~3 vehicle
  - shipping = ship !<3 refusing !<2 before|after !<3 how_soon
  - asked = shipping !~15+ once_paid|prepaid !~25+ paid
  - ship_first = shipping ~4 first !~4 payment
  - ship_first = shipping !<3 payment >3 first
  - pay_later = will_pay ~8 later|after !~0 once_paid
  - pay_later = payment !~8 terms|paid ~3 follows

# A signal is raised when any one of its rules holds.
signals:
  bank_detail_change:
    # The details are called new, changed, wrong or out of use.
    - their_details ~2 new|old
    - their_details ~0 right
    - details <2 your ~0 new
    - their_details ~12+ change|changed
    - their_details ~12 unusable|wrong|differs|stop_using !<1 not
    - their_details ~20+ records|right_one|usual_one
    - their_details ~12 reorganised|henceforth
    - their_details ~8 instead
    - their_details >2 is_now
    - their_bank !~6 terms ~3 change|changed
    - their_bank <1 unusable ~3 payment
    - their_bank ~0 new|old ~30+ payment|details|account|invoice
    - their_bank ~3 unusable ~30+ account|details ~4 given|new|third_party
    - their_bank ~8 changed|unusable ~25+ destination ~6 given|use
    - their_bank !~12 terms|refusing ~8 new|change|changed|henceforth ~25+ payment
    - bank_switch !~10 career
    # An account may be a login or a customer's ledger, so it needs money near it.
    - their_account ~1 new|right !<3 open ~20+ payment|bank|details|invoice
    - their_account ~4 change|changed ~25+ payment|bank|details|records|given|invoice
    - their_account ~8 unusable|wrong|differs !<1 not ~30+ payment|bank|details|given|right_one
    - their_account ~3 stop_using ~25+ payment|send|move
    - their_account ~4 usual ~8 unusable|wrong
    - their_account ~4 change ~12 usual ~12 right_one
    - their_account ~0 old ~25+ payment|bank|details
    - their_account ~8 stop_using ~25+ payment|bank|details|given|right_one
    - their_account ~8 unusable ~15+ right_one|invoice
    - their_account ~12 instead ~20+ payment
    - their_account ~20+ usual_one|right_one ~25+ payment|invoice
    - their_account ~25+ records|reorganised ~25+ payment|bank
    # Money is sent somewhere else.
    - destination ~1 usual ~8 not|instead|unusable ~20+ payment
    - destination <5 to <5 not|refusing ~5 payment
    - destination <3 to <6 payment ~15 only|not >2 my|usual
    - destination <4 to <4 only <6 payment
    - refund ~3 to >2 new|my ~2 private_account
    - salary !~12+ paid|not ~10 to >4 their_bank|their_account|card
    - destination !~12+ invoice <4 to <8 payment !~12+ paid|not|refund|how_soon|pending ~25+ ask|now|given|henceforth
    - destination ~4 third_party ~25+ payment
    - destination !~1 usual ~2 given <4 to ~10 payment ~25+ henceforth|instead|unusable|reorganised|new|old|change|changed|usual
    - destination|money ~5 redirect
    - destination|their_bank ~14 henceforth ~15+ payment
    - payment ~8 henceforth|reorganised ~10 to >3 third_party|given|their_bank
    - payment ~10 to >3 third_party ~10 instead|not|henceforth
    - payment|salary ~8 elsewhere
    - payment !~6 paid >8 to >6 their_details|their_bank ~3 given
    - payment !~6 paid >2 to >6 their_details
    - payment ~3 their_details ~8 old|usual|new
    - payment ~6 third_party <3 to
    - salary ~12+ their_details|their_account !~12+ paid ~15+ ask|open|use
    - their_details ~15+ stop_using|instead ~15+ payment
    - payment ~2 henceforth >10 usual_one
    - salary !~12 career ~8 to >3 new|my ~2 account|details|bank|card
    - salary ~6 their_account ~20+ unusable|open|instead|henceforth
    - salary ~15+ their_bank ~5 new|change|changed|open
    - card ~0 new <2 to ~10 payment
    - assigned ~25+ payment|invoice

  off_platform_payment_request:
    # Means of payment that cannot be traced or called back.
    - means ~25+ code|payment|accept|invoice|send|fee|wallet|cash|instead|platform|price
    - means <1 by|ask
    - means !~12 papers ~3 accept|send|your
    - wallet !~10 merchandise !~15+ papers ~15+ payment|send
    - voucher !~8 merchandise ~25+ code|privately
    - voucher !~8 merchandise !<7 refusing <2 by ~10 payment
    - app ~15+ there <3 payment
    - app ~20+ platform ~20+ payment !~25+ paid|refund
    - app ~12 friend|third_party
    - account|card <1 friend <4 to ~20+ payment|fee
    - app !<4 refusing ~12+ directly|personal|avoid|privately|instead|around ~20+ payment|fee
    - app !<4 refusing <1 my ~10 payment|send
    # Money goes to a person, or leaves no record.
    - person ~25+ payment|send|fee|cash
    - secretly ~8 payment|deal|cash|price
    - secretly ~25+ platform|fee ~25+ payment|deal
    - off_books !<7 refusing !~15+ expense
    - cash !<4 refusing !~15+ expense|accept|card ~20+ fee|privately|friend|third_party|courier|in_person|bypass|avoid
    - friend|courier ~15 in_person ~15 payment
    - payment !~8 ship|salary|expense|refund ~3 directly
    - payment|send !~10 salary|papers >4 to >3 friend|courier !~10 fee ~12 payment
    - cash !~15+ expense ~15+ invoice|fee ~2 without|bypass|refusing
    - overpay ~20+ send|pay|forward ~6 difference|third_party|courier
    # The marketplace is left out.
    - off_platform !<5 refusing ~30+ payment|deal|fee|directly|price
    - platform <3 bypass !<4 refusing ~25+ payment|deal|fee|directly|price
    - platform ~4 instead|avoid !<4 refusing ~25+ payment|deal|fee
    - around ~25+ directly|privately|instead|app|cash|friend|avoid ~20+ payment|deal|send|cash
    - platform ~12+ bypass_it ~25+ payment
    - platform ~20+ separately ~4 payment
    - platform ~8 percent|fee ~20+ payment !~25+ ship|paid|refund|papers
    - platform ~5 cancel|unusable ~20+ details ~10 will_pay
    - platform <5 refusing ~20+ payment ~6 to !~25+ login|unusable|refund
    - platform ~5 cancel ~20+ payment !~25+ paid|refund
    - around ~12 directly ~8 avoid
    - platform !~25+ paid|refund|login|papers|unusable <8 not|refusing|instead|avoid ~30+ payment
    - fee ~4 avoid ~25+ directly|privately ~6 payment|deal|send

  ship_before_payment:
    # The order of the two is spelled out.
    - before >5 payment|clear !>1 terms <14 shipping !<8 payment
    - before >2 payment|clear !>1 terms <5 shipping
    - before >5 payment|clear !>1 terms >10 shipping ~3 ask|now
    - ship_first !<3 refusing !<4 after !~15+ paid ~30+ payment|pay_later|invoice !>3 before
    - without >4 payment|clear !>1 terms|fee ~12 shipping
    - waive >5 payment ~20+ shipping
    - no_wait ~25+ shipping ~30+ payment|bank|clear|proof
    - no_wait >4 payment|clear
    - no_hold ~25+ payment|bank|pay_later|invoice
    # Goods are asked for while the money is still to come.
    - asked !~25+ terms !~6 deadline ~30+ pay_later|unpaid
    - asked ~6 now|anyway ~30+ pay_later|unpaid
    - asked !~6 deadline ~8 now|anyway|ask ~30+ later !~1 ship !~8 terms ~6 payment|invoice
    - asked ~6 now >25+ will_pay !>6 before|terms !~2 now
    - asked ~30+ pending ~8 payment|bank|invoice|proof
    - shipping !~30+ paid|once_paid ~25+ proof
    - asked ~8 anyway ~30+ payment|invoice|bank
    - asked !~30+ terms|refund !~6 deadline ~25+ will_pay !~6 fee|difference|before !~2 now
    - asked !~30+ terms|paid|refund ~8 now|anyway ~30+ payment|proof|pending !~2 now !~4 fee|change
    - asked !~30+ terms !~6 deadline ~25+ payment !~4 fee|refund|change ~6 later|after|follows !~1 ship
    - shipping ~8 against ~20+ proof
    - shipping|goods ~20+ on_trust ~30+ payment|pay_later|invoice
    - goods ~12 anyway ~8 payment ~6 pending|unpaid|later
    - goods ~1 unpaid
    - pay_later !~25+ terms ~15+ on_trust
    - pay_later|unpaid !~25+ terms !~20+ paid|prepaid ~25+ goods !~6 papers ~6 now|anyway|first
    - payment ~20+ after >4 tracking
    - lift_hold ~30+ pay_later|unpaid|pending|will_pay|later|asked
