# Each heading is a meaning that rules.yaml combines, with its terms between
# commas. "(a|b)" gives choices, and a star lets a word go on at that end. The
# longest term wins, so a phrase under `harmless` hides the words inside it.
# Letter case, accents and hyphens do not matter.

details: >-
  (bank|banking|remittance|wire|wiring|wire transfer|ach|eft|beneficiary|payee|payout|settlement|routing|deposit) (detail*|info*|instruction*|coordinates|particulars|data),
  bank (account*|acct|a/c), (beneficiary|receiving|collection|remittance|settlement|payout|checking|savings|payee|usd|eur|euro|offshore) (account*|bank),
  payment (details|instructions|account|coordinates|information|info), iban, swift code, sort code, routing number*, beneficiary name, payee,
  direct deposit*, remit-to, dd (info*|details), account (number*|no), (bank|banking) (record*|mandate|arrangement*), (our|my) banking,
  where (you|to) (send|wire|remit) (payment*|the money|funds), (vendor|supplier) (bank|payment) (record*|profile), remittance advice details, ifsc,
  swift (and|details|number), (aba|bsb|bic) (number|code), (aba|ach) routing, beneficiary (details|account), bank a/c no, (our|my) (banking|bank) info,
  beneficiary, joint account, banking setup, where (we|i) (get|are|am) paid, pay-to, remit to address, lockbox, virtual account, client account,
  trust account
account: account, accounts, acct, a/c, account (detail*|info*)
card: card, debit card, credit card
bank: >-
  bank, banks, banker*, banking (partner*|provider*|relationship*|arrangement*), financial institution, credit union, hsbc, barclays, citibank, citi,
  jpmorgan, wells fargo, lloyds, natwest, santander, bbva, monzo, dbs, icbc, standard chartered, building society, chase bank
bank_switch: >-
  (switched|changed|moved|switching|changing|moving) (our|my|) (bank|banks|banking),
  where my (pay|salary|paycheck|wages) (goes|go|is sent|is deposited|is paid), no longer (bank|banking) with, now (bank|banking) with,
  (change|switch|change of|changes of) (banks|bank|bankers), account (that|) you pay (us|me) into, (ditched|left|dropped|leaving) (our|my) (old|) bank
new: >-
  new, different, another, other, alternative, alternate, updated, revised, amended, corrected, replacement, temporary, second, backup, newly opened,
  fresh, latest, substitute, separate, newer, other than, secondary, (have|has|ve|just|recently) opened (a|an|another) new
old: old, previous, former, outdated, prior, earlier, last year s, ex
usual: usual, regular, normal, main, existing, current, original, on file, you have, printed, on the (invoice|proforma|pi), primary
usual_one: >-
  (not|instead of|rather than|not to|not into|than to) (the|our|my) (usual|old|previous|regular|normal|one),
  the (usual|old|previous|former|existing) (one|ones), (use|to|into) this one, the one (you have|on file|we gave), not the one, one that works
right: correct, right, valid, proper
right_one: the (correct|right|new|updated|valid) (one|ones), (to|with|use) the one (attached|below|in the attach*)
wrong: wrong, incorrect, mistake, error, typo, erroneous, invalid, outdated, expired
change: >-
  change, changes, changing, update, updating, amend, amendment, replace, switch, switching, modify, modification, revise, alter, alteration, correction,
  updates, amendments, swap, move, moving, overwrite, migration, transition*, edit, edited, re-register
changed: >-
  changed, replaced, switched, moved, migrated, migrating, superseded, supersede*, replaces, modified, (are|is) (new|different), altered, swapped,
  relocated, consolidated, renamed, took over, rationalised, rationalized, streamlined,
  (been|were|was|have|has|ve|recently|are|is) (updated|amended|revised)
is_now: (is|are) now, now (is|are|reads)
same: unchanged, (remain|remains|are|is|stay|stays|still) the same, same as, as before, as usual, no change*, (not|haven t|hasn t|never) changed, same
unusable: >-
  closed, closing, frozen, suspended, blocked, deactivated, inactive, dormant, discontinued, compromised, on hold, audited, restricted, obsolete,
  (under|undergoing|undergoing an|undergoing a) (audit|review|maintenance|investigation|tax audit|annual audit), no longer, out of date,
  (cannot|can t|can not|unable to) (receive|accept), is down, not working, keeps failing, unavailable, audit, auditing, froze, freeze, flagged,
  (problem|problems|issue|issues|trouble|difficulties) with, reached (its|the) limit, over (its|the) limit, hacked, shut down, terminated,
  being (upgraded|reviewed|investigated), out of service, not (valid|active|in use|operational|available), (cannot|can t) take, bounce*, phased out,
  retired, not able to receive, void, (can t|cannot|can not|no) access, not what it was, (no|not) good anymore, doesn t work, does not work, shut, gone,
  dead, defunct, locked, seized, emptied, wound (up|down), being (replaced|retired), not (use|using) (it|that) anymore, (cannot|can t|can not) collect,
  will be (rejected|returned), tax problem*, belongs to
stop_using: >-
  (do not|don t|dont|no longer) (use|pay into|pay to|remit to|wire to), stop (using|paying), disregard, ignore,
  (do not|don t) (send|pay|transfer|wire|remit) (anything|money|funds|it|) (to|into), delete, remove, discard,
  hold (the|your|any|all) (payment*|transfer*|wire), stop (the|your|any) (payment|transfer|wire)
differs: (differ|differs|different) from, not the same as
instead: instead, instead of, rather than, in place of, in lieu of, (not|not to|not into) the (one|usual|account), not to us
redirect: redirect*, reroute*, re-route*, divert*
henceforth: >-
  from now on, going forward, moving forward, henceforth, (all|any|for) future, in future, effective immediately, with immediate effect, from today,
  this time, (all|any|for|all your) (upcoming|further|subsequent|next), future, from next (month|week|payroll|pay*),
  (as of|starting|effective|beginning) (today|now|next|from|this|january|february|march|april|may|june|july|august|september|october|november|december|monday|1*),
  from (this|that) (date|point), until further notice, for the time being, temporarily, (are|is) now (handled|payable|to be|made|processed|collected),
  from here on, starting (this|next) (month|week), from (january|february|march|april|may|june|july|august|september|october|november|december|monday),
  no longer to, for this (one|order|invoice|lot|shipment), from the next, with effect from, (this|next) invoice onward*, onward, onwards
only: only, exclusively, solely
given: below, following, attached, enclosed, as follows, herewith, these, shown here, overleaf, in (this|the) (mail|email|pdf|letter)
records: >-
  (update|amend|change|correct|adjust) (your|the|our) (records|record|system|systems|files|file|vendor*|supplier*|database|erp|books|master*),
  (records|system) (is|are|be|has been|have been) (updated|amended), change of details, (have|hold) on file for (us|me)
reorganised: merger, merged, acquisition, restructur*, reorgani*, takeover, change of ownership
assigned: (assigned|sold|ceded|factored) (our|the|all|its) (receivables|invoices|debt*), notice of assignment, to collect our
third_party: >-
  (sister|partner|parent|affiliated|affiliate|holding) company, subsidiary, affiliate, factoring, (our|my) (agent|lawyer|attorney|trustee),
  (hong kong|offshore|overseas|hk|trading|group) (company|branch|entity|office),
  (our|my) (subsidiary|partner|associate|accountant|broker|representative), trading arm, our (man|contact|guy), factors, collection (agent|agency),
  group treasury, (our|my) third party, shipping agent
use: use, using
open: open, opening, set up, create, register, apply for, joined, opened
to: to, into, onto
elsewhere: somewhere else, elsewhere, (different|another) (recipient|destination), another place, a different place
other_detail: >-
  address, addresses, phone, e-mail, email, quantity, quantities, order, date, drawing*, colour, color, meeting, office, name, price*, hours, password,
  part, contact, number of, delivery, warehouse, po, specification*, logo, invoice, quote, quotation, proforma, pi, dates, leave, role, job, invoices,
  (delivery|shipping) (address|terms|time|date), jobs, status, house, contact person, phone number, enquiry, inquiry, request, orders, customer,
  customers, project*, year, product*, supplier*
place: address, addresses, warehouse, premises, phone number, deliveries, contact person, (delivery|shipping) address, office
login: login, log in, log into, sign in, password, portal, username, website, locked out, subscription, email on, get in, reset, my data
career: worked, working at, years at, career, cv, resume, my role, experience, internship, mortgage, employment

pay: >-
  pay, pays, paying, paid, remit, remitted, remitting, settle, settled, settling, wire, wired, wiring, transfer, transferred, transferring, refund,
  reimburse, payable, route, resend, return it, overpaid, credit, credited, fund, (give|hand|get) you the money,
  (was|were|been|have|has|already|we|i|fully) (paid|settled), paid in full,
  (will|ll|shall|going to|promise to|would) (then|definitely|certainly|) (pay|settle|remit|wire|transfer|be paid|be wired|be settled|be transferred|be remitted|get paid),
  (will|ll) (make|do|send|arrange|sort out|release|process|have|get) (the|your|you the|) (payment|transfer|money|wire|balance|funds),
  (cannot|can t|can not|unable to|not able to|won t be able to) (pay|make the payment|transfer|wire), (cannot|can t|will not|won t|never) pay, square up,
  settle up, cover it,
  (will|ll) (square up|settle up|cover it|make it right|sort you out|see you right|clear the invoice|clear the balance|take care of the invoice|take care of the payment),
  is paid, (zelle|venmo|cashapp) (me|you|u), (won t|will not) be paying,
  (will not|won t|don t want to|do not want to|prefer not to|rather not) (pay through|pay via|pay on), will (pay|be paid), (i|we) pay you
money: >-
  payment*, prepayment, money, funds, deposit, deposited, balance, remittance*, amount, transfers, wires, t/t, tt, settlement, proceeds, down payment,
  salary, wages, paycheck*, payroll, cheque, usd, eur, dollars, euros, (wire|bank) transfer, outstanding, (my|our) (pay|commission), dues, owed, sum,
  the rest, remainder, instalment*, installment*, rmb, advance, check for, receivables, upfront, next pay, pay (run|cheque|check), bucks, quid, rebate,
  cash will, the cash, envelope, what we owe, monies, facilitation payment, kickback, hold (the|your|any|all) (payment*|transfer*|wire),
  stop (the|your|any) (payment|transfer|wire), bonus, pension, royalt*, payout*, (is|are) due, receipts, the bill, the real amount, rent, sums
paid: >-
  (was|were|been|have|has|already|we|i|fully|is) (paid|settled), paid in full,
  (payment|money|funds|transfer) (has|have|was|) (arrived|cleared|been received|been credited|received), you (have|) confirmed, you confirmed
will_pay: >-
  (will|ll|shall|going to|promise to|would) (then|definitely|certainly|) (pay|settle|remit|wire|transfer|be paid|be wired|be settled|be transferred|be remitted|get paid),
  (will|ll) (make|do|send|arrange|sort out|release|process|have|get) (the|your|you the|) (payment|transfer|money|wire|balance|funds),
  (will|ll) (square up|settle up|cover it|make it right|sort you out|see you right|clear the invoice|clear the balance|take care of the invoice|take care of the payment),
  (i|we) pay you
refund: refund, refunds, refunded, money back
salary: salary, wages, paycheck*, payroll, payslip*, (my|next) pay, pay (run|cheque|check), bonus, final pay, earnings
expense: expense*, reimbursed, reimbursement, claim
invoice: invoice*, bill, proforma, invoice, invoices
send: send, sending, sent, (zelle|venmo) me, (zelle|venmo|cashapp) (me|you|u)
accept: accept, take, prefer
terms: terms, term, schedule, method*, net (15|30|45|60|90), letter of credit, l/c, (payment|credit) terms, open account, d/p, d/a
price: price, cheaper, discount, order, orders
untraceable: >-
  western union, take tether, moneygram, money gram, ria money, worldremit, hawala, bitcoin*, btc, usdt, usdc, ethereum, crypto, cryptocurrenc*, stablecoin*, monero,
  litecoin, binance, trc20, trc-20, erc20, friends (and|) family, family (and|) friends, zelle, venmo, cash app, cashapp, money order, doge*, bnb,
  solana, xrp, coinbase, digital (currency|currencies|coins), virtual currency, remitly, f&f, cashier s (check|cheque), in (eth|tether),
  (zelle|venmo|cashapp) (me|you|u), xoom, perfect money, webmoney, m-pesa, mobile money
wallet: (my|our|this|your|following|crypto) wallet, wallet (address|id|below)
voucher: >-
  (gift|itunes|steam|google play|prepaid|apple|amazon) (card|cards|voucher*), giftcard*, paysafecard*, prepaid (visa|debit|mastercard) (card|cards),
  (gift|store) (voucher*|certificate*), prepaid gift (card|cards), (razer gold|netflix|ebay|walmart|target) (card|cards), top-up (card|cards|voucher*)
code: code, codes, scratch*, pin, pins, card numbers, numbers on the back, the numbers, serial numbers, photos of
app: paypal, wechat, alipay, revolut, payoneer, skrill, whatsapp, telegram, wise, signal app, viber, line app, weixin
friend: >-
  friend, friends, as a gift, cousin, brother, wife, relative, uncle, husband, nephew, aunt, son, our (man|guy|contact), sister, friends option,
  one of your (staff|people|colleagues), your (rep|salesman)
courier: my (courier|driver|shipper|assistant|mover)
in_person: in person, by hand, hand over, hand (it|you), drop, drop off, bring, himself, herself, face to face, hand to hand, meet, hotel
private_account: >-
  (personal|private|own personal) (bank account|account|card),
  (wife|husband|brother|sister|cousin|friend|boss|director|manager|owner|uncle) s (account|bank account|card),
  (your|my|his|her) own (account|bank account), account in your (own|) name, not (the|your|our) company (account|s account),
  (wife|husband|brother|sister|cousin|friend|boss|colleague|assistant) s (personal|private) account, my own (alipay|wechat|paypal|card),
  (personal|private) (alipay|wechat|paypal|wallet|iban|number|venmo), in my (own|) name
personal: personal, private, individual
my: my
by: by, via, in, with, through, using, as, use, in (eth|tether)
platform: >-
  alibaba, aliexpress, amazon, ebay, etsy, made-in-china, global sources, indiamart, platform, platforms, marketplace, trade assurance, escrow, checkout,
  (the|this) (site|portal|app), 1688, dhgate, tradekey, shopify, upwork, fiverr, your (website|site|webshop|portal|system),
  (payment|order|supplier) (portal|system|page|gateway), (official|usual|normal|standard|regular) (route|process|procedure|invoice|invoicing|payment*),
  the (website|marketplace), this website, portal, middleman, middle man, (billing|payment) system, (the|your) (store|shop) front, the exchange,
  procurement portal, (official|usual|normal|company) (channel*|system)
off_platform: >-
  off-platform, off (the|this) (platform|site|marketplace|app), (pay|paid|payment|settle|deal) offline, offline (payment|deal), off-site payment,
  (leave|leaving|keep|keeping|cut|cutting) (the platform|alibaba|the marketplace|amazon|the site) out, cut out the middle*,
  side (deal|payment|arrangement), off alibaba, (take|taking|do|move|go|handle) (this|it|things|) offline, some other way,
  (doesn t|does not|won t) (show up|appear) on, invoice (us|me) direct*, (deal|trade|buy) direct*, leave the (site|website|portal) out,
  (out of|outside) the system, under the radar
bypass: >-
  outside, bypass*, circumvent*, skip, skipping, around, off, without, leave, cut out, away from, forget, (not|rather not) (through|via|on),
  no need (to use|for|to go through), (not|never|t) (go|going|pay|paying|order) (through|via|on), (not|t) use, bother with, sidestep*, ditch, drop,
  get around, needn t use, (no|without) need (for|of)
bypass_it: >-
  (bypass|skip|avoid|circumvent|drop|forget|ditch) (it|them|that), (go|get|work) around (it|them), (leave|cut) (it|them) out, without (it|them),
  do without
avoid: avoid*, save, saves, saving, dodge, get around
cancel: cancel, cancelling, cancelled, canceled
slow: slow, hassle, expensive, complicated, takes too, too long, holds
fee: fee, fees, commission*, charges, tax, taxes, vat, their cut, (a|big|their|its) cut, percentage, duty, duties, surcharge
deal: deal, transaction*, business, trade, transact, buy, purchase, handle, arrange, work together
directly: direct, directly, straight to
separately: separately, the real (amount|price), the rest by, on top
there: there, that way, on it
percent: cut, each time, per cent, percent
privately: >-
  privately, between us, between ourselves, between you and me, on the side, me personally, you personally, quietly, (to|with) you personally,
  (keep|keeping) (this|it) (quiet|confidential), (nobody|no one) (needs to|has to|will|at your company), (don t|do not) tell, discreet*, unofficial*,
  informally, just us, you and me, (doesn t|does not|don t) need to know, (don t|do not) mention, between our companies
off_books: >-
  off the (books|record), under the table,
  (no|without|without an|without a|without any) (invoice|receipt|paperwork|paper trail) (needed|required|necessary), without (an|any|) invoice,
  no paper trail, cash in hand, (your|the|our) (company s|company) books, off (your|our) books, no (paperwork|invoice|receipt) needed, no paperwork,
  undeclared, (half|part|some) officially, without (a receipt|paperwork|receipts), kickback, facilitation payment, not (be|) (declared|recorded),
  no invoice, (company|official) books, (won t|doesn t|not) (show|appear) (in|on) the (books|accounts|invoice), no record*, no trace, untraceable,
  tax free, without tax, under-invoic*, receipt (isn t|is not) (necessary|needed|required), off the invoice,
  (don t|do not) need (a|an|any) (receipt|invoice)
cash: cash, in notes, banknotes
overpay: more than the (total|invoice|price|amount), overpay*, overpaid, extra (amount|money|funds), excess, keep your, certified (check|cheque)
forward: forward, send, wire, return, pass on, refund
difference: difference, excess, surplus, extra
merchandise: >-
  quote, quotation, moq, pcs, printed, printing, packaging, boxes, holders, sleeves, envelopes, miner*, mining, hardware, logo, manufacture, leather,
  experience, farms, rigs, taxed, engrav*, design, custom, cables, straps, display*, racks
refused: (not|never) (accepted|allowed|possible|an option|permitted)

ship: >-
  ship, ships, dispatch, despatch*, release, releasing, deliver, load, hand over, telex release,
  (arrange|start|make|proceed with|go ahead with) (the|) (shipment|shipping|delivery),
  (send|sending|courier) (out|us|me|) (the|our|my|) (goods|order|container*|cargo|items|products|parts|units|shipment|consignment|pallets|machines|originals|original*|b/l|bill of lading),
  (goods|order|container|cargo) (go|goes|leave|leaves|out|moving|sent), on the (vessel|truck|ship|plane), (collect|pick up) the (goods|order|cargo),
  (start|begin|proceed with|continue) shipping, (send|sending) the (first|next|whole|full) (batch|lot),
  (let|get|have) the (container|goods|order|cargo|shipment|truck) (go|leave|out|moving|sent|shipped), hand the (cargo|goods),
  (collect|pick up) the (pallets|parts|items|shipment), surrender*, (send|put|get) (it|them) (on|off), (book|load) the (vessel|container), send out,
  (send|mail|courier) (us|) the (bl|documents|shipping documents), fulfil*,
  (be|get it|have it|get them|have them|goods|order) (shipped|dispatched|released), loading, (get|keep) (it|them|things) moving, let (it|them) go,
  (hand|turn) (it|them) over, unload, (clear|collect) (it|them), endorse*, (send|post) (it|them) (off|over|through),
  (send|get) (it|them|everything) (out|moving), (it|them|this) (shipped|dispatched|released|delivered|sent out)
move: >-
  go, goes, go out, leave, leaves, moving, get, put, pop, courier, dhl, fedex, forward, mail, post, let us have, let me have, collect, pick up,
  hand over, out the door, push, rush, sail, supply, let, pick, overnight
goods: >-
  goods, order, orders, container*, cargo, cartons, boxes, pallets, parts, units, pcs, lot, batch, stock, shipment, consignment, merchandise, products,
  items, machines, machine, originals, b/l, bl, bill of lading, original documents, shipping documents, equipment, material*, first order, pieces,
  parcel, package, pallet, crates, spares, delivery, supplies, freight, load, rolls, drums, tons, tonnes
vehicle: van, truck, lorry, vessel, boat, plane, flight, courier, carrier, forwarder, trailer, the road, the water, its way, their way
papers: >-
  catalog*, quote, quotation, drawing*, price, prices, price list, sample*, photo*, picture*, datasheet*, invoice, proforma, pi, details, list, spec*,
  confirmation, info*, update, status, tracking, refund
first: first, upfront, up front, in advance, ahead
how_soon: how (long|soon|many days|quickly|fast), when
deadline: by (the end of|mid|early|late|week), in (january|february|march|april|may|june|july|august|september|october|november|december), lead time
ready: ready, inspection, finished, complete*, produced, approved
then: and then, only then, after which, after that
follows: follow, follows, later, afterwards, afterward, can wait, catch up
lift_hold: (lift|remove|release|take off) the (credit|) (hold|block|stop), take us off (hold|stop), unblock*, on hold over, on (credit|) stop
ship_first: >-
  (ship|deliver|send|dispatch|release) (it|them|the goods|the order|goods|) first, goods first, delivery first,
  (receive|get|have|see|inspect) the (goods|merchandise|products|order|cargo) first,
  (send|ship|deliver) (everything|the container|the items|the products|the parts|the cargo|the shipment) first, shipment first,
  first (ship|deliver|send the goods)
before: before, prior to, ahead of, in advance of
after: after, once, when, upon, as soon as, (once|when|after|as soon as) (we|the goods|the cargo), after the
once_paid: >-
  (once|when|after|as soon as|upon) (you|the|our|) (receive|have received|see|get|confirm|payment|funds|money|it clears|it arrives|it lands|receipt of payment|receipt of funds),
  (once|when|after|as soon as|upon) (it|they|the money|the funds|the payment|the deposit|our payment|the transfer|the balance) (reach*|arrive*|clear*|land*|is|are|has|have|show*),
  on receipt of (the|our|) (payment|funds|deposit), after (we pay|we have paid|paying|the deposit), (once|when|after) paid,
  (payment|money|funds|transfer) (has|have|) (arrived|cleared|been received|been credited), when you have it, after you get,
  after the (payment|deposit|money|funds|transfer|balance)
without: without, w/o
waive: skip, waive, forget, forgo, drop, hold off on
unpaid: >-
  unpaid, (before|without) (being|getting) paid, (has not|hasn t|have not|haven t|not yet|not) (paid|cleared),
  without (any|a|the|) (upfront|advance) payment, pending payment,
  (cannot|can t|can not|unable to|not able to|won t be able to) (pay|make the payment|transfer|wire),
  (don t|do not|never) (pay|make) (deposits|upfront|in advance|up front|advance*|prepay*), invoice is (still|) (open|outstanding),
  still (owe|outstanding|unpaid), on consignment, (not|t) (been|yet been) paid, no (deposit|prepayment|advance payment|upfront payment), on credit basis,
  it on credit, them on credit, goods on credit, invoice is (overdue|unpaid), (are|re) (short of|out of) (cash|funds|money),
  (haven t|have not|not) (sent|made|wired|transferred) (the|) (payment|money|deposit|transfer), before (we|i) (pay|have paid|settle),
  yet to (pay|be paid), no time (for|to) (prepay*|pay|the deposit), never prepay, (paid|pay) or not, not in your (account|bank) yet, awaiting payment,
  waiting for (a|our) (big|) customer
no_wait: >-
  (do not|don t|dont|no need to|cannot|can t|can not|no time to|not) wait, without (waiting|awaiting), (instead of|rather than) waiting,
  (no need to|don t|do not|without) (check|checking|verify|verifying|confirm with|confirming), needn t wait, shouldn t (have to|need to) wait, why wait,
  w/o waiting, no reason to wait, needn t hold
no_hold: >-
  (don t|do not|not|no need to|without) (hold|holding|delay|delaying|stop) (up|back|) (the|our|my) (shipment|order|goods|container|delivery|cargo|dispatch),
  (don t|do not) let (that|this|it) (delay|hold up|stop)
clear: clear, clears, cleared, clearance, funds (land|arrive), credited, show on your, it to (show|arrive|land|come), show up
now: >-
  now, today, tonight, tomorrow, immediately, right away, straight away, at once, asap, urgently, this (week|morning|afternoon), without delay,
  by (monday|tuesday|wednesday|thursday|friday), right now, already, first thing
anyway: >-
  anyway, regardless, in the meantime, meanwhile, nevertheless, nonetheless, even (though|if), although, despite, in good faith, while, exception,
  exceptionally, just this once, for now, still, whether or not, this once, no matter, in between, goodwill
ask: >-
  please, kindly, pls, (can|could|would) you, need you to, just, go ahead and, you (can|must), we need, (want|like|ask) you to, surely, can the,
  would you be (willing|able), (can|could|may) (i|we), how about, can u, could the
pay_later: >-
  (pay|settle|pay you|paid) (later|afterwards|afterward), (payment|money|funds|transfer|wire|balance) (will|to|shall) follow,
  payment (follows|later|afterwards),
  (pay|pay you|settle|pay in full) (after|once|when|on|upon|as soon as) (delivery|arrival|receipt|receiving|we receive|we get|we have|we sell|they arrive|it arrives|the goods|goods),
  (invoice|bill) (us|me) (later|afterwards|after),
  (pay|settle|remit|wire) (you|the balance|the rest|the invoice|it|for them|for it) (later|after|afterwards|once|when),
  (pay|paid) (after|once|when|on|upon) (inspection|we sell|resale|our customer*|customs*|we clear),
  (payment|balance) (after|on|upon) (arrival|delivery|receipt of goods), ship now pay later, worry about (the|) (money|payment|invoice|bill),
  then you (get|will be|ll be) paid, (paid|pay) (at|by) (month end|the end of), pay (as|when|once) we sell, pay on (collection|arrival|delivery),
  owe you, bill me whenever, (finance|accounts) will catch up
later: >-
  later, afterwards, afterward, next (week|month), end of the month, in a few days, (after|on|upon) (delivery|arrival),
  (once|when|after) (the goods|they|it) arrive*, once we, as soon as we, shortly, soon, (on|by) (monday|friday), tomorrow, tonight,
  (within|in) (a|two|three|few|2|3|5|7|10|14|30) (week*|days), next (monday|tuesday|wednesday|thursday|friday|quarter),
  end of (the|this|) (week|month|quarter), (when|once) (he|she) (is back|returns), in due course, (once|when|after|as soon as) (we|the goods|the cargo),
  after the, in (january|february|march|april|may|june|july|august|september|october|november|december), (by|at) month end, when i m back,
  when (i|we) (am|are|get) back, after (the goods|they) are sold, within the (week|month), within (24|48|72) hours, this afternoon
pending: >-
  on (its|the|their) way, in transit, pending, processing, being processed, delayed, held up, stuck,
  (will|should) (arrive|reach|clear|show|reflect|land|be credited|be released|be with you),
  (not|hasn t|haven t) (yet|) (arrived|reached|shown|showing|received|landed), (take|takes) (a few|several|2|3|5|two|three), in progress,
  awaiting approval, being (approved|signed|arranged|prepared|released|sorted), processes, in the (post|mail|pipeline|queue),
  (has|have) left our (account|bank), (may|might|can|could) take, hasn t (hit|come), (not|t) (yet|) (visible|reflected|credited|hit),
  awaiting (signature|sign-off), under way, underway, initiated, scheduled, held, come through, be with you, posted, mailed
proof: >-
  screenshot*, (payment|bank|transfer|remittance|wire|tt|t/t|swift) (slip|copy|receipt|advice|confirmation|proof), proof of (payment|transfer), mt103,
  (copy|photo|picture|scan) of the (transfer|wire|swift|payment|cheque|check), remittance (note|notice), confirmation from (our|my|the) bank
against: against, based on, on the (basis|strength) of, on (that|this) basis, on seeing
on_trust: on trust, trust (me|us), you have my word, on my word, i promise, we promise, guarantee you, good for (it|the money), only a formality, trust
tracking: >-
  tracking (number*|info*|details|code), proof of (shipment|shipping|dispatch), (goods|order|it) (have|has) been shipped, you (have|ve) shipped, waybill,
  awb

not: not, never, no, don t, dont, won t, cannot, can t, haven t, hasn t, isn t, didn t, nor, do not, not to us
refusing: >-
  (do not|don t|dont|will not|won t|cannot|can t|can not|must not|should not|never|not to|are not allowed to|not able to|unable to|not),
  (do not|don t|cannot|can t|will not|won t|never) (pay|accept|use), refuse*, (won t|will not) be (paying|using),
  (will not|won t|don t want to|do not want to|prefer not to|rather not) (use|go through|pay through|pay via|pay on)
your: your
warning: >-
  (will|would|we|ll) never (ask|notify|change|inform|request|send|advise|tell|contact|amend|alter),
  (beware|wary|aware|suspicious) of (any|) (email*|e-mail*|message*|request*|fraud*|scam*),
  if you (receive|get) (an|any|a) (email|e-mail|message|request|notice|notification|communication|call), (claiming|purporting) (to|that),
  (will not|won t|do not|don t) (accept|take) (responsibility|liability)
harmless: >-
  account (manager*|executive*|team|rep*|director|statement*), key account*,
  (customer|user|trade|credit|email|dealer|courier|dhl|fedex|ups|freight|shipping|online|wholesale) account*, open account,
  accounts (payable|receivable|department|team|dept), (into|on) account, bank (holiday*|charges|fees|guarantee|reference*), power bank*,
  (steel|copper|stainless|welding) wire, wire (mesh|rope|harness*|gauge), heat transfer, pay attention, press release, release (date|notes|valve*),
  ship (date|to address), please (find|see|note|confirm|quote|advise|let), before (we|i) (place|order|confirm), let (us|me) know, tell (us|me),
  no problem, (when|how soon|how fast|how quickly) (can|could|will|would|do) you (ship|deliver|dispatch), send (us|me) your, private label, personal use,
  cash (discount|flow|on delivery|against documents|in advance), load (capacity|rating|test*|bearing), original payment method,
  swift (reply|response|delivery|action), in particular, credit (note|terms|limit|application), (delivery|shipping) (address|terms|time|date),
  my gift card, (order|refund) is (still|) pending, accounts contact, the first, at first, first (order|time), beneficiary (of|on|for) my,
  my beneficiary, (insurance|pension) beneficiary, send it again, drop ship*, unpaid (leave|time off|days|holiday*|intern*|overtime|break*)
