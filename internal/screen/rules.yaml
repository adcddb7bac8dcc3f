# A signal is raised when any one of its rules holds. A rule is a chain of
# meanings from vocabulary/, with the most words that may stand between them:
#
#   a >3 b     b follows a, in the same sentence
#   a <3 b     b comes before a
#   a ~3 b     either order
#   a ~3+ b    b may be in another sentence
#   a !~3 b    there is no b that near; the chain goes on from a
#   a|b        either meaning

bank_detail_change:
  # The details are called new, changed or out of use.
  - details !~25 warning ~1 new
  - details !~25 warning !<1 your ~5 change !<2 not !~1 other_detail
  - details !~25 warning ~8 changed !<2 not !~1 other_detail
  - details !~25 warning ~8 unusable !<2 not
  - details !~25 warning ~1 old
  - details ~12 instead ~12 pay|money|use
  - details !<1 your ~8 stop_using
  - bank !~25 warning ~2 change|changed !<2 not !~1 other_detail
  - bank !~25 warning ~0 new ~30+ pay|money|details|account|invoice
  - bank_switch !~25 warning !<2 not
  # An account may be a login or a customer's ledger, so it needs money near it.
  - account !~25 warning !~8 login ~1 new !<3 open ~12 pay|money|bank|details
  - account !~25 warning !~8 login ~1 new ~25+ details|bank
  - account !~25 warning !~8 login ~4 change|changed !<2 not !~1 other_detail ~20+ pay|money|bank|details
  - account !~25 warning !~12 login ~7 unusable !<2 not ~30+ pay|money|bank|details
  - account !~25 warning !~8 login ~1 old ~20+ pay|money|bank|details
  - account !~8 login ~8 stop_using ~25+ pay|money|bank|details
  - account !~8 login ~12 instead ~15 pay|money
  # Money is sent somewhere else.
  - account|details !~25 warning ~4 third_party ~12 pay|money
  - account|details !~25 warning ~6 redirect
  - money !~25 warning ~3 redirect
  - account|details|bank !~25 warning !~8 login !<1 your ~14 henceforth ~12 pay|money
  - details !~25 warning ~10 differs

off_platform_payment_request:
  - untraceable !~25 warning !<4 not !~4 merchandise !>3 refused ~14 pay|money|accept|invoice
  - untraceable !~25 warning !<4 not !~4 merchandise !>3 refused <1 by ~25+ pay|money|send|fee
  - untraceable !<4 not !~4 merchandise ~25+ wallet
  - wallet !~25 warning !~4 merchandise ~12 pay|money|send
  - voucher !~25 warning !~8 merchandise ~25+ code
  - voucher !~25 warning !~8 merchandise !<6 not <2 by ~8 pay|money
  - private_account !~25 warning !<6 not !~10 salary !~8 login ~20+ pay|money|send|fee
  - personal !~25 warning !<6 not ~1 account|details|app !~10 salary !~8 login ~15 pay|money|send|fee
  - app !~25 warning !<4 not ~10 directly|personal|bypass|avoid|privately ~20 pay|money|send|fee
  - app !~25 warning !<4 not <1 my ~10 pay|money|send
  - off_platform !~25 warning !<5 not ~25+ pay|money|deal|fee
  - platform !~25 warning <3 bypass !<4 not ~25+ pay|money|deal|fee
  - platform !~25 warning <4 instead|avoid !<4 not ~20+ pay|money|deal|fee
  - platform ~4 fee ~25+ directly|privately ~6 pay|money|deal|send
  - platform ~5 unusable|cancel ~25+ directly|privately ~6 pay|money|deal|send
  - platform <2 not ~20+ directly|privately ~6 pay|money|deal|send
  - fee ~4 avoid ~20+ directly|privately ~5 pay|money|deal
  - privately !~25 warning !<5 not !~10 salary ~3 pay|deal
  - off_books !~25 warning !<5 not ~15 pay|money|cash
  - cash ~10 privately

ship_before_payment:
  - before !~25 warning >3 pay|money !>1 terms <14 ship !<3 not !<1 before
  - before !~25 warning >3 pay|money !>1 terms >8 ship !<3 not !<2 before|after ~3 ask|now
  - unpaid !~25 warning ~14 ship !<3 not !<1 before|after
  - without !~25 warning >3 pay|money !>1 terms|fee ~10 ship !~3 not !<1 before|after
  - no_wait >4 pay|money|bank|clear ~25+ ship !<3 not
  - ship_first !<3 not ~25+ pay|money|pay_later !>3 before
  - ship !<3 not !<2 before|after !~6 once_paid ~4 now ~25+ pay_later
  - ship !<3 not !<2 before|after ~4 now ~25+ later <5 pay|money !~8 terms
  - ship !<3 not !<2 before|after <3 ask ~20+ pay_later
  - ship !<3 not !<2 before|after !~8 once_paid ~6 now|anyway|ask ~30+ pending ~8 pay|money|bank
  - ship !<3 not !<2 before|after !~8 once_paid ~5 now|anyway ~25+ proof
  - ship !<3 not >6 against >3 proof
  - against >3 proof >6 ship
  - ship !<3 not !<2 before|after ~6 anyway ~30+ pay|money
  - ship !<3 not !<2 before|after ~6 on_trust
