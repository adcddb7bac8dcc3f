# A rule is a chain of meanings from vocabulary/, with the most words that may
# stand between them:
#
#   a >3 b     b follows a, in the same sentence
#   a <3 b     b comes before a
#   a ~3 b     either order
#   a ~3+ b    b may be in another sentence
#   a !~3 b    there is no b that near; the chain goes on from a
#   a = b      the word that means a also means b; != for one that does not
#   a|b        either meaning

# In this order, each word that starts a rule gains the meaning on the left.
meanings:
  - nothing = harmless
  # "We will never change our bank details by email" describes a fraud and attempts none.
  - nothing = details|account|bank|bank_switch|untraceable|voucher|private_account|off_platform|platform ~25 warning
  - nothing = details|account|bank|bank_switch|untraceable|voucher|private_account|app <14 reported
  - nothing = untraceable|voucher|private_account|cash !<6 only <5 declining
  - nothing = untraceable|voucher|private_account|cash >0 declining
  - nothing = ship|move|send !~3 money ~3 back
  - nothing = change|changed|new|old|wrong|records !~0 details|account|bank ~1 other_detail
  - nothing = change|changed|bank_switch <2 not
  - nothing = will_pay|pay|pay_later !~6 money ~1 freight
  - nothing = records|henceforth ~12+ place

  # In "we will pay once they arrive" it is the goods that arrive.
  - pay_later = will_pay >0 once_paid
  - nothing = once_paid <0 will_pay

  - their_details = details !<2 your !~2 same
  - their_account = account !<2 your !~20+ login !~2 same
  - their_bank = bank !<1 your !~12 career !~2 same
  - destination = their_details|their_account
  - payment = pay|money
  - prepaid = payment !<15+ ship >8 after >8 ready
  - prepaid = payment >14 then >3 ship
  - prepaid = payment !<4 refusing|not|waive|without !~20+ later|anyway|now ~4 first !~4 ship|move

  - means = untraceable !<7 refusing !~8+ merchandise|declining !>3 refused
  - person = private_account !<7 refusing !~15+ expense !~10 salary !~8 login
  - person = personal !<7 refusing !~15+ expense !~10 salary !~8 login ~1 account|details|app|card
  - secretly = privately !<5 refusing !~10 salary|expense
  - around = platform <4 bypass|instead|avoid|refusing !<3 refusing
  - around = platform !~15+ refund|inquiry ~5 unusable|cancel|slow|fee|percent
  - around = platform ~12+ bypass_it
  - around = platform >2 bypass

  - ship = move !~5 papers ~5 goods
  - ship = send !~5 papers ~5 goods
  - ship = send !~6 papers !~2 payment >4 without >2 money
  - ship = goods >1 before|first >1 money
  - ship = goods !~5 papers !~3 payment ~0 first
  - ship = move|send !~4 papers !<3 money >8 vehicle
  - ship = move|send !~6 papers|proof !~3 payment !<6 payment ~6 now
  - ship = move !~4 papers ~3 vehicle
  - shipping = ship !<3 refusing !<2 before|after !<3 how_soon
  - asked = shipping !~15+ once_paid|prepaid|hold_goods !~25+ paid|arrived
  - ship_first = shipping !~2 other_detail ~4 first !~4 payment
  - ship_first = shipping !<3 payment >3 first
  - pay_later = will_pay ~8 later|after !~0 once_paid
  - pay_later = payment !~8 terms|paid ~3 follows

  # What a mail comes to. The weights learn more from these than from the many ways of saying them.
  - goods_wanted = shipping|no_hold|lift_hold|ship_first
  - goods_wanted = move|send !~3 papers|proof !<3 payment >2 before|first
  - goods_wanted = vehicle ~4 goods ~8 ask|now
  - goods_wanted = goods !~4 papers ~4 need
  - goods_wanted = move|send !~5 papers|proof !~4 payment ~4 ask|anyway
  - today = now != later
  - money_to_come = pay_later|unpaid|no_wait|proof
  - money_to_come = will_pay !>2 today
  - money_to_come = money !~6 paid|arrived >3 future|next !~4 today
  - money_to_come = first <2 instead|not ~10 payment
  - money_to_come = payment|invoice != paid|refund !~3 past|paid|arrived ~7 later|follows|pending|excuse
  - money_to_come = payment != paid|refund !~4 once_paid >4 after
  - money_to_come = payment|clear <4 before|without
  - money_to_come = payment !~8 past|paid ~10 tracking
  - money_to_come = payment <6 then|after <8 check
  - money_to_come = payment <6 if|after !~12 how_soon <30+ ship_first
  - money_first = paid|arrived|once_paid|prepaid|hold_goods
  - money_first = will_pay >1 today
  - money_first = payment >6 before >2 ship|goods
  - money_first = payment >12 later|follows|after|then >3 ask >2 ship
  - money_first = payment !~20+ pending|proof ~3 past
  - money_first = payment <3 if >14 shipping
  - money_first = payment !<10 shipping >6 follows|then ~2 ship|move|send
  - goods_first = goods_wanted !~40+ money_first|received ~40+ money_to_come
  - goods_and_money = goods_wanted !~40+ money_first|received|complaint|we_send ~40+ payment
  - pressed = goods_first ~30+ anyway|on_trust|excuse|pressure|first|no_wait

  - payee = their_details|their_bank|bank_switch|number
  - payee = their_account|card !~20+ login ~25+ payment|bank|salary|invoice|wrong|instead
  - payee = their_data !<2 your ~2 new|old|wrong|change|changed ~20+ payment
  - altered = new|old|change|changed|unusable|wrong|instead|henceforth|redirect|usual_one|right_one|stop_using|differs|elsewhere|reorganised|records
  - altered = their_details|their_account|bank|card ~6 not|refusing ~6 usual
  - routed = payment ~8 henceforth|reorganised ~10 to
  - routed = payee|third_party|elsewhere !~1 usual|same <4 to !<6 not ~10 payment|send|move
  - payee_altered = payee !~8 same|from ~8 altered
  - payee_altered = payee_named
  - payee_kept = payee !~20+ altered ~3 usual|same
  - rerouted = routed|payee_altered ~30+ routed|payee_altered|given|use|ask !~30+ same|payee_kept

  - sly = means|person|secretly|off_books|off_platform|around|bribe
  - sly = voucher !<1 my !~12 unusable|merchandise|inquiry|declining ~20+ code|buy|busy
  - sly = payment ~8 another_way
  - sly = their_firm <4 not|bypass|instead ~10 payment
  - sly = platform ~20+ myself ~8 payment|invoice
  - sly = fee !~20+ freight ~3 avoid|bypass ~20+ myself|directly|platform|app
  - sly = account|card <2 friend ~8 payment
  - sly = fee !~20+ freight ~4 avoid ~20+ details|account
  - sly = untaxed ~20+ cash|gain|privately
  - sly = myself <3 payment|cash
  - sly = platform ~6 cancel ~8 myself|cash|directly|my
  - sly = cash|app|myself|directly ~15 gain|avoid|bypass|instead|percent
  - sly_payment = sly !~20+ complaint|expense|fraud|merchandise ~20+ payment|cash|deal|send|sly

# The weights raise a signal only for a passage that has one of these meanings.
needs:
  bank_detail_change: payee|destination|payment|assigned|invoice
  off_platform_payment_request: payment|cash|means|voucher|wallet|app|person|off_books|off_platform|bribe|percent|fee|invoice|price
  ship_before_payment: payment|money_to_come|invoice|on_trust|excuse|pending|clear|ship_first

# A signal is raised when any one of its rules holds.
signals:
  bank_detail_change:
    # The details are called new, changed, wrong or out of use.
    - their_details ~2 new|old
    - their_details ~0 right
    - details <2 your ~0 new
    - their_details !~3 fraud !~15+ career ~12+ change|changed
    - their_details !~10 same ~12 unusable|wrong|differs|stop_using !<1 not
    - their_details ~20+ records|right_one|usual_one
    - their_details ~12 reorganised|henceforth
    - their_details ~8 instead
    - their_details >2 is_now
    - their_bank !~6 terms ~3 change|changed
    - their_bank <1 unusable ~3 payment
    - their_bank ~0 new|old ~30+ payment|details|account|invoice
    - their_bank ~3 unusable ~30+ account|details ~4 given|new|third_party
    - their_bank ~8 changed|unusable ~25+ destination ~6 given|use
    - bank_switch !~10 career
    # An account may be a login or a customer's ledger, so it needs money near it.
    - their_account ~1 new|right !<3 open ~20+ payment|bank|details|invoice
    - their_account ~4 change|changed ~25+ payment|bank|details|records|given|invoice
    - their_account ~8 unusable|wrong|differs !<1 not ~30+ payment|bank|details|given|right_one
    - their_account ~3 stop_using ~25+ payment|send|move
    - their_account ~4 usual ~8 unusable|wrong
    - their_account ~4 change ~12 usual ~12 right_one
    - their_account ~8 stop_using ~25+ payment|bank|details|given|right_one
    - their_account ~12 instead ~20+ payment
    - their_account ~20+ usual_one|right_one ~25+ payment|invoice
    - their_account ~25+ records|reorganised ~25+ payment|bank
    # Money is sent somewhere else.
    - destination ~1 usual ~8 not|instead|unusable ~20+ payment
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
    - payment ~3 their_details ~8 old|usual|new
    - payment ~6 third_party <3 to
    - their_details ~15+ stop_using|instead ~15+ payment
    - payment ~2 henceforth >10 usual_one
    - salary ~15+ their_bank ~5 new|change|changed|open
    - card ~0 new <2 to ~10 payment
    - assigned ~25+ payment|invoice

  off_platform_payment_request:
    # Means of payment that cannot be traced or called back.
    - means ~25+ code|payment|accept|invoice|send|fee|wallet|cash|instead|platform|price
    - means <1 by|ask
    - means !~12 papers ~3 accept|send|your
    - voucher = sly ~25+ code|privately
    - voucher !~8 merchandise !<7 refusing <2 by ~10 payment
    - app ~15+ there <3 payment
    - app ~20+ around ~20+ payment !~25+ paid|refund
    - app ~12 friend|third_party
    - account|card <1 friend <4 to ~20+ payment|fee
    - app !<4 refusing ~12+ directly|personal|avoid|privately|instead|around ~20+ payment|fee
    - app !<4 refusing <1 my ~10 payment|send
    # Money goes to a person, or leaves no record.
    - person ~25+ payment|send|fee|cash
    - secretly ~8 payment|deal|cash|price
    - secretly ~25+ platform|fee ~25+ payment|deal
    - off_books !<7 refusing !~15+ expense|invoice|terms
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
    - platform ~5 cancel|unusable ~20+ details ~10 will_pay
    - platform <5 refusing ~20+ payment ~6 to !~25+ login|unusable|refund
    - around ~12 directly ~8 avoid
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
    - asked !~25+ terms|money_first|received|complaint !~6 deadline ~30+ pay_later|unpaid
    - asked ~30+ pending ~8 payment|bank|invoice|proof
    - shipping !~30+ paid|once_paid|hold_goods ~25+ proof
    - asked !~30+ money_first ~8 anyway ~30+ payment|invoice|bank
    - shipping ~8 against ~20+ proof
    - shipping|goods ~20+ on_trust ~30+ payment|pay_later|invoice
    - goods ~1 unpaid
    - pay_later !~25+ terms ~15+ on_trust
    - payment ~20+ after >4 tracking
    - pressed ~6 now|anyway|ask !~30+ complaint|terms|refund
    - lift_hold ~30+ pay_later|unpaid|pending|will_pay|later|asked
