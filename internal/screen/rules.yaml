# A rule is a chain of meanings from vocabulary/, with the most words that may
# stand between them:
#
#   a >3 b     b follows a, in the same sentence
#   a <3 b     b comes before a
#   a ~3 b     either order
#   a ~3+ b    b may be one sentence away, or two with ++
#   a !~3 b    there is no b that near; the chain goes on from a
#   a = b      the word that means a also means b; != for one that does not
#   a|b        either meaning
#
# A term that is the first or second word of a clause also means `opening`.

# In this order, each word that starts a rule gains the meaning on the left.
meanings:
  - nothing = harmless
  # "We will never change our bank details by email" describes a fraud and attempts none.
  - warning = verify >10 before >3 pay|money|send|change
  - warning = verify <25 pay|money|send|change <3 before
  - warning = check >2 change ~15 verify
  - warning = if >15 account|details|bank ~40++ warning
  - warning = if >15 account|details|bank >12 verify
  # A warning must not hide a change that the sender states beside it.
  - announced = changed !<1 not !<10 hearsay|reported !<5 if <2 details|account|bank <1 our|my
  - announced = pay|use|send !<3 not|refusing|before|if !<12 hearsay|reported <4 ask ~12 details|account ~4 new|given|henceforth|instead
  - announced = new !<10 hearsay|reported !<4 if|warning|not <0 our|my >1 details|account|bank
  - announced = new !<12 hearsay|reported|if|not|refusing|verify >1 details|account ~12 henceforth|given
  - announced = new|changed|instead|henceforth !<12 hearsay|reported|not ~12 details|account >3 number
  - nothing = details|account|bank|bank_switch|untraceable|voucher|private_account|off_platform|off_books|platform|cash ~30 warning
  - nothing = details|account|bank|bank_switch|untraceable|voucher|private_account|app <14 reported
  - nothing = untraceable|voucher|private_account|cash !<6 only <5 declining
  - nothing = untraceable|voucher|private_account|cash >0 declining
  - nothing = ship|move|send !~3 money ~3 back
  - nothing = change|changed|new|old|wrong|records !~0 details|account|bank !<6 details ~1 other_detail
  - nothing = change|changed|bank_switch <2 not
  - nothing = same <0 unusable|not
  - nothing = will_pay|pay|pay_later != untraceable !~6 money ~1 freight
  - nothing = records|henceforth !~6 pay|money|details ~12 place
  # A buyer who remarks on the reader's invoice announces nothing.
  - vague = details !<3 our|my !<8 use|pay|ask <8 invoice <0 your

  # A word such as "route" or "balance" is about money only in the company of one that surely is.
  - pay = perhaps_pay ~30+ pay|money|perhaps_money|invoice|details|account|bank
  - money = perhaps_money ~30+ pay|money|invoice|details|account|bank|ship|cash|untraceable|private_account|salary|platform|in_person
  - money = perhaps_money ~8 goods

  # In "we will pay once they arrive" it is the goods that arrive.
  - pay_later = will_pay >0 once_paid
  - pay_later = will_pay >1 if ~12 goods|check|send
  - nothing = once_paid <0 will_pay
  - pay_later = will_pay >1 invoice|money >0 once_paid
  - nothing = once_paid <0 invoice|money <1 will_pay
  - payment = pay|money|will_pay

  # Where the sender's money goes. An account may be a login or a customer's ledger, so it needs money near it.
  - their_details = details !<2 your !~2 same
  - their_account = account !<2 your !~20+ login !~2 same ~30+ payment|bank|details|invoice|number
  - their_bank = bank !<1 your !~12 career !~2 same
  - their_account = account <1 our|my !~20+ login ~4 unusable ~20+ new >0 their_data
  - their_account = account !<2 your !~20+ login !~2 same ~8 stop_using|right_one ~8 usual|given
  - destination = their_details|their_account
  # It is the sender's own or one that the reader pays into, and not just any account that is talked about.
  - paid_into = destination <4 our|my
  - paid_into = destination ~3 usual|old|given|number
  - paid_into = destination ~30+ pay|send|salary|refund ~8 to|use|instead|new|given|henceforth|elsewhere
  - paid_into = their_details ~30+ new|given|use|right_one|records|instead
  - paid_into = number <7 to <8 payment|send|move
  - paid_into = destination ~2 stop_using
  - paid_into = destination <2 to ~12+ payment !~6 paid|past
  - paid_into = destination !<2 your >4 invoice ~30+ pay|money|send

  # Ways of paying that leave no trace, or that leave out the firm or the marketplace.
  - means = untraceable !<7 refusing !~8+ merchandise|declining !>3 refused
  - person = private_account !<7 refusing !~15+ expense !~10 salary|login !~10 paid|past
  - person = personal !<7 refusing !~15+ expense !~10 salary !~8 login ~1 account|details|app|card
  - secretly = privately !<5 refusing !~10 salary|expense
  - around = platform <4 bypass|instead|avoid !<3 refusing
  - around = platform <4 refusing ~6 payment|deal|move|use
  - around = platform !~15+ refund|inquiry ~5 unusable|cancel|slow|fee|percent
  - around = platform ~12+ bypass_it
  - around = platform >2 bypass
  - around = off_platform !<5 refusing

  # Goods are wanted.
  - ship = move|send !~5 papers ~5 goods
  - ship = send !~6 papers !~2 payment >4 without >2 money
  - ship = goods >1 before|first >1 money
  - ship = goods !~5 papers !~3 payment ~0 first
  - ship = move|send !~4 papers !<3 money >8 vehicle
  - urged = move|send = opening
  - urged = move|send <6 ask
  - ship = urged !~6 papers|proof !~3 payment !<6 payment ~6 now ~30+ goods|vehicle|pay_later|will_pay|proof|unpaid
  - ship = move !~4 papers ~3 vehicle
  - shipping = ship !<3 refusing !<2 before|after !<6 how_soon|we_send
  - ship_first = shipping !~2 other_detail ~4 first !~4 payment
  - ship_first = shipping !<3 payment >3 first
  - wanted = shipping|no_hold|lift_hold|ship_first != we_send !<2 payment
  - wanted = urged !~8 papers|proof !~2 payment !<3 refusing ~3 anyway ~30+ goods|vehicle|pay_later|will_pay|proof|unpaid|pending
  - wanted = vehicle ~4 goods ~8 ask|now
  - wanted = move !~5 papers|payment <1 courier|vehicle ~6 now|anyway
  - wanted = urged !~8 papers|proof !~1 payment >4 payment ~2 pending ~25+ goods
  - wanted = shipping != we_send >1 now|goods
  - wanted = urged !~8 papers|proof !~1 payment >12 pay_later
  - wanted = goods !~4 papers <4 need ~8 now|anyway

  # The money has come, or is to come first. What "but" follows is granted only to be set aside.
  - agreed = same ~12 payment ~8 later
  - agreed = usual ~3 payment ~8 later
  - nothing = terms|agreed >20+ but >20 wanted
  - unpaid = arrived <3 instead|refusing
  - prepaid = paid|arrived|once_paid|hold_goods|received != unpaid
  - prepaid = payment !<15+ ship >8 after >8 ready
  - prepaid = payment !<20+ wanted >14 then >3 ship
  - prepaid = payment !<20+ wanted !>1 later >12 follows|after|then ~2 ship
  - prepaid = payment != unpaid !<4 refusing|not|waive|without|instead|unpaid !~20+ later|anyway|now ~4 first !~4 ship|move|instead
  - prepaid = payment !<6 instead|not !>12 but >6 before >2 ship
  - prepaid = will_pay|pay_later !<30+ wanted >14+ then ~4 ship
  - prepaid = pay|pay_later !<30+ wanted <4 if

  # Goods are wanted, and nothing shows them to be paid for or due on agreed terms.
  - asked = wanted = opening
  - asked = wanted <14 ask|need
  - asked = wanted >5 ask
  - asked = wanted ~20+ will_pay|proof|no_wait
  - asked = wanted = ship_first|no_hold|lift_hold
  - asked = wanted ~4 goods|vehicle ~8 now|anyway|first
  - asked = wanted ~4 goods ~30+ ask|need
  - asked = wanted !<6 our|future|past ~4 now|anyway
  # A date for the goods makes it an ordinary order, and a date for the money does not.
  - timed = deadline !<5 pay
  - demanded = asked !>3 papers !~25+ terms|prepaid|complaint|agreed !~6 timed

  # The money is still to come.
  - pay_later = will_pay !~6 before ~8 later|after|follows !~0 once_paid
  - unpaid = payment != refund !~3 past|paid|arrived !~8 ship >4 not >4 until
  - owed = pay_later|unpaid|no_wait|proof
  - owed = payment|invoice != refund !~3 past|paid|arrived ~8 pending
  - owed = payment|invoice != refund !~3 past|paid|arrived !<4 if ~5 later|follows
  - owed = money != refund !~6 paid|arrived >2 future|next !~4 now
  - owed = will_pay|pay !~3 past|paid <3 then <12 wanted|check
  - owed = payment != refund ~12 excuse
  - owed = payment != refund !~3 past|paid|arrived >3 after !>5 papers|ready|invoice <25 wanted
  - owed = first <2 instead|not ~10 payment
  - owed = not_showing ~30+ payment|proof|bank|ship
  - owed = bank >2 pending ~30+ payment
  # This leaves so little doubt that it may stand some way from the request.
  - awaited = pay_later|unpaid|proof
  - awaited = owed = not_showing|bank
  - awaited = payment != refund !~3 past|paid|arrived ~8 pending|excuse
  - awaited = no_wait ~15 payment|clear
  - awaited = will_pay !~4 now|first ~15 on_trust|later|after
  - pressed = asked !>3 papers !~15 prepaid|complaint|agreed|terms|timed !>4 after !~60+++ arrived|agreed|complaint|hold_goods !>25+ once_paid

# The weights judge a sentence only if it or a neighbour has one of these meanings.
weighed: payment|perhaps_money|warning|account|secretly|pending|invoice|owed|excuse|on_trust|destination|their_bank|number|cash|means|voucher|app|person|around|off_books|bribe|fee

# A request comes from someone or speaks to someone, and a news item does neither.
addressing: our|my|your|you|ask|need|given|urged|asked|will_pay|stop_using|myself|henceforth

# A hard stop is raised when any one of its rules holds, unless hard_stops.go puts that down to chance.
# Only plain wording belongs here.
hard_stops:
  bank_detail_change:
    # The details are called new, changed, wrong or out of use.
    - their_details ~2 new|old
    - their_account ~1 new|old !<3 open ~20+ payment|bank|details|invoice ~25+ ask|our|my|your|you|given|use|henceforth
    - account <2 our|my <1 to|use !~20+ login ~20 unusable|instead|usual_one|new
    - their_details !~3 fraud !~15+ career ~3 change|changed
    - their_details = paid_into !~3 fraud !~15+ career ~12 change|changed|reorganised|henceforth
    - their_details = paid_into !~3 fraud !~15+ career ~6 instead
    - their_account = paid_into ~4 change|changed|redirect
    - their_account ~1 change ~25+ use|henceforth|given ~10 their_data|invoice
    - paid_into !~10 same ~8 unusable|wrong|differs|stop_using !<1 not
    - paid_into !~25+ same ~25+ change|changed ~10 payment|bank
    - paid_into !~25+ same ~25+ unusable ~12 bank|usual|old|account|payment
    - destination !~1 usual !~12 same ~20+ records|right_one|usual_one
    - destination ~1 usual ~8 not|instead|unusable|change|records|usual_one
    - their_details !~10 same >6 not >5 usual
    - destination <0 right ~25+ old|wrong|stop_using|unusable
    - usual_one !~12 same ~20+ payment|invoice|bank|account
    - their_details ~3 given ~4 not|instead
    - their_details >3 is_now
    - their_details !~10 same !~15+ fraud|inquiry ~6 unusable|wrong|stop_using !<1 not
    - their_data <0 old ~6 our|my !~20+ place|login ~30+ payment
    - their_data !~20+ place|login|same ~6 usual|old ~6 not|unusable|stop_using|instead|wrong ~30+ payment|invoice
    - their_data !~20+ place|login|same ~3 new|right|unusable ~15 pay
    - number ~25+ unusable|changed|reorganised|instead|usual_one|henceforth|stop_using|change|new|old !<1 not ~30+ payment|invoice|bank|account
    - payee_named
    # The bank is another.
    - bank_switch !~10 career
    - their_bank !>3 other_detail <2 changed <3 our|my
    - their_bank <0 new !~12 other_detail >1 now|henceforth <8 our|my
    - their_bank ~5 change|changed|unusable|open ~25+ destination|number
    - their_bank ~1 new|old ~25+ destination|number ~30+ ask|our|my|your|given|use|henceforth
    - their_bank ~3 change|changed|new|old ~20+ salary
    - their_bank ~0 new|old !>2 other_detail ~30+ payment|invoice
    - their_bank !~12 same ~4 new|change|changed|unusable ~30+ payment|invoice|their_data ~30+ ask|given|use|henceforth
    - their_bank !~12 same ~8 instead|usual_one|stop_using ~30+ payment|invoice|their_data|send|expense
    - their_bank !~12 same ~8 henceforth|is_now|now ~12 payment ~25+ given|records|their_data
    - their_bank >0 changed !~12+ career ~20+ records|their_data|ask|need
    # Money is sent somewhere else.
    - destination|their_bank !~8 deducted ~14 henceforth|instead ~15 payment|send
    - destination <4 to !<6 not <8 payment|send|move ~25+ new|old|changed|unusable|reorganised|third_party
    - destination = paid_into ~3 given ~25+ henceforth !~25+ same|place ~25+ payment
    - destination|money|bank ~5 redirect ~12 ask|my|given|new
    - salary !~12+ paid|not|arrived ~10 to >4 their_bank|their_account|card|their_details|private_account
    - payment !~12 same ~8 henceforth|reorganised ~10 to|by >3 given|their_bank|number
    - payment|salary ~8 elsewhere ~20+ ask|my|our|henceforth|you
    - card ~0 new <2 to ~10 payment
    - card !~15+ expense|login ~8 unusable|cancel ~25+ payment|send ~15+ destination|number
    # Someone else is to be paid.
    - destination ~4 third_party ~25+ payment
    - paid_into !~25+ same ~25+ third_party ~12 payment
    - payment !~12 same ~10 henceforth|is_now|reorganised|instead ~12 third_party <8 to|by|pay
    - payment <5 ask >12 to >3 third_party
    - third_party <1 our <2 to|pay|use ~8 payment !~4 paid|past ~25+ unusable|reorganised|number|stop_using|their_data|destination|usual|same
    - not_to_us ~12 payment|send
    - assigned ~25+ payment|invoice

  off_platform_payment_request:
    # Means of payment that cannot be traced or called back.
    - means ~15 accept|invoice|send|code|instead|app
    - means ~25+ payment|wallet
    - means <1 by|ask|your|use
    - means !~15+ inquiry|fraud ~12 ask|my|you
    - voucher !<1 my !~12+ unusable|refused|declining !~4 merchandise !~25+ platform ~60+++ code ~25+ buy|send|pay|my|need
    - voucher !~8 merchandise|inquiry !<7 refusing <3 by ~20+ payment|fee
    - voucher !~12 merchandise|unusable ~50+++ busy|secretly
    - app ~15+ there <3 payment
    - app !<4 refusing ~12 directly|personal|avoid|privately|instead|around|friend ~25+ payment|fee|send|deal|buy|price
    - app !<4 refusing <2 my ~10 payment|send
    - app !<4 refusing ~25+ platform ~8 fee|percent|slow|cancel
    # Money goes to a person, or leaves no record.
    - person ~25+ payment|fee|cash|invoice|app
    - person <3 to|use|send !~4 papers
    - account|card <1 friend <4 to ~20+ payment|fee
    - pay ~2 myself !~15+ expense|refund|salary ~12 instead|their_firm|percent|gain|bribe
    - pay ~3 directly|myself !~8 ship|salary|expense|refund ~25+ around|platform|gain
    - secretly ~8 payment|cash|destination
    - secretly ~25+ platform|fee|cash|bribe|percent ~25+ payment|deal|you|my
    - secretly ~12+ their_firm ~25+ payment|invoice
    - bribe ~25+ secretly|off_books|person
    - bribe ~15 myself|friend
    - off_books !<7 refusing !~15+ expense|terms ~30+ payment|cash|price|fee|secretly|salary|invoice|percent|person|voucher|another_way
    - off_books !<7 refusing !~15+ expense|terms ~20 ask|my|our
    - cash !<4 refusing !~15+ expense ~15+ secretly|untaxed
    - cash !<4 refusing !~15+ expense|card !~4 accept !~15+ invoice ~6 courier|in_person|third_party
    - cash !<4 refusing !~15+ expense|accept|card ~6 friend <1 my|our
    - cash !<4 refusing !~15+ expense|accept|card <0 by ~8 difference|percent|myself
    - cash !~15+ expense ~15+ invoice|fee|salary ~2 without|bypass|refusing|avoid
    - cash !<4 refusing !~15+ expense|accept|card ~15 invoice ~6 refusing
    - friend|courier <2 my|our ~15 in_person ~15 payment
    - overpay ~20+ send|pay|forward ~8 third_party|courier
    - payment ~6 another_way ~25+ invoice
    # The marketplace is left out.
    - off_platform = around ~30+ payment|deal|fee|directly|price
    - platform <3 bypass !<4 refusing ~25+ payment|deal|fee|price|directly|app|gain|buy
    - around !~20+ refund ~25+ directly|privately|instead|app|avoid|myself|separately|gain ~25+ payment|deal|cash|fee|buy|price|invoice
    - around !~20+ refund|login ~20+ pay !~3 paid !~12 unusable
    - around ~20+ payment ~6 to|my !~25+ login|unusable|refund
    - platform ~20+ separately ~4 payment
    - platform !~20+ refund|inquiry ~8 fee|percent ~25+ directly|myself|avoid|gain
    - platform !~20+ refund|inquiry ~20+ directly ~4 pay|deal|buy

  ship_before_payment:
    # The order of the two is spelled out.
    - before >5 payment|clear !>1 terms <14 shipping !<8 payment
    - ship_first !<3 refusing !<4 after !~4 papers !~15+ paid ~30+ payment|pay_later|invoice !>3 before
    - without|waive >4 payment|clear !>1 terms|fee ~20 shipping
    - no_wait >4 payment|clear
    - no_hold|lift_hold ~30+ payment|bank|owed|invoice
    - goods ~1 unpaid
    - tracking <8 after|until ~20+ payment
    # Goods are wanted while the money is still to come.
    - demanded ~30+ pay_later|proof|unpaid
    - demanded ~30+ no_wait ~30+ payment|clear|bank|invoice
    - demanded ~10 ask|now|anyway ~30+ owed
    - demanded ~5 goods|vehicle ~12 ask|now|anyway ~40++ owed
    - demanded >20 owed|will_pay
    - asked ~10 no_wait ~12 unpaid|not_showing
    - demanded ~8 before|until ~25+ proof|pending
    - demanded ~8 now|anyway|ask ~25+ until ~4 payment
    - shipping !~25+ terms|prepaid|complaint|agreed ~25+ unpaid|not_showing|no_wait ~25+ ask|need|now|anyway|goods
    - asked !~15 prepaid|complaint ~8 ask|now|anyway ~20 unpaid|no_wait
    - asked !~15 prepaid|complaint|agreed !~6 timed ~8 anyway|on_trust ~60+++ owed|will_pay|excuse
    - asked !~25+ prepaid|complaint !~6 timed ~8 anyway|on_trust ~10 ask|now ~30+ payment
    - wanted !~25+ prepaid|complaint ~12 against ~40++ proof
    - pay_later !~25+ terms ~15+ on_trust
    - pressed ~10 now|anyway ~70+++ awaited
    - not_showing = owed ~50++ pressed|tracking
    - pressed !~25+ terms ~20+ will_pay !~6 now|first|before|once_paid|deadline|usual ~12 after|if|then|later
    - pressed = opening ~3 anyway ~15 payment
    - wanted !~25+ prepaid|complaint|agreed|terms ~20 anyway ~6 awaited
    - send|move !~5 papers|proof !~2 payment !<3 refusing !~25+ prepaid|agreed|terms ~4 now|anyway ~25+ unpaid|no_wait|not_showing
    - send|move !~5 papers !<3 refusing|payment >3 unpaid ~14 on_trust|ask
    - pressed ~25+ on_trust ~40++ payment !~3 past|paid|arrived
    - pressed ~25+ excuse ~15 payment
    - pressed ~25+ pressure ~25+ awaited|will_pay
    - pressed ~50++ proof !~40++ once_paid|paid|terms ~30+ payment = owed

# Wording that honest mail also has raises suspected_fraud.
suspected:
  - announced
  - destination !~1 usual <3 to <8 payment !~12+ paid|not|refund|how_soon|pending|invoice ~12 ask|given
  - destination !~12 same ~12 new|old|unusable|changed|instead|elsewhere ~25+ payment|invoice ~25+ ask|given|use
  - payment !~12 same ~6 henceforth ~25+ destination|their_bank|third_party
  - third_party ~15 payment ~25+ account|details|henceforth|changed ~25+ ask|our|my
  - account !~20+ login ~6 unusable ~20+ send|pay >8 to
  - means ~30+ ask|accept|my|our|your|payment|send
  - person <4 to
  - platform ~5 cancel|instead|avoid ~20+ pay !~20+ refund
  - asked !~15 once_paid|hold_goods|agreed ~40++ pay_later|unpaid|no_wait
  - pressed !~25+ prepaid|terms ~40++ owed|will_pay|excuse
  - tracking ~25+ until ~15 payment
  - cash !~15+ expense|accept|card ~30+ invoice ~5 refusing|without
  - pressed !~25+ prepaid|terms ~25+ payment != refund <6 not
  - bank !<1 your ~6 unusable ~12+ send|pay >2 to >1 bank
  - move !~5 papers >1 now ~20+ pay_later ~8 you|my|our
  - bribe ~25+ payment|percent|price|secretly|my|off_books
  - secretly ~25+ percent|money|cash|platform|app
  - around ~25+ payment ~25+ ask|my|our|your
  - voucher !~12 merchandise|unusable ~25+ code|busy|secretly

# In a language with no vocabulary, these words speak of a bank or an account.
account_words: >-
  bank*, banc*, banq*, pankki*, konto*, konta, conto, conta, cont, contul, compte, rekening*, reikning*, rachun*, račun*, účet, účt*, számla*, bankszámla*, tili*, sąskait*,
  hesap, hesab*, akaun*, tài khoản, ngân hàng, pix, plusgiro,
  банк, банк(е|ом|у), банковск*, банківськ*, (новый|нового|другой|наш|нашего|старый|на|номер) счет(а|), расчетн(ый|ого) счет(а|), сч, р/с,
  рахун*, сметк*, рачун*, τράπεζ*, λογαριασμ*, *חשבון*, *בנק*, *حساب*, *بنك*, *بانک*, *شبا*,
  खात*, बैंक*, *ব্যাংক*, *บัญชี*, *ธนาคาร*, 口座, 銀行, 振込, *계좌*, *은행*

# These look like them and mean something else, such as "on behalf of" or "pallet".
not_account_words: >-
  per conto, (tenere|tenendo|tenuto|tenete|rendere|rendo) conto, conta (com|con|circa|oltre), (por|em) conta, bancal*, bancad*, bancon*, bancarell*,
  banc(o|hi) (da|di) (lavoro|prova), banc(o|hi) frigo*, banco(s|) de (ensaio*|teste*|dados|madeira|jardim), banquet*, banket*, hesaba kat*
