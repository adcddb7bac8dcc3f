# Each heading is a meaning that rules.yaml combines, with its terms between
# commas. "(a|b)" gives choices, and a star lets a word go on at that end. The
# longest term wins, so a phrase under `harmless` hides the words inside it.
# Letter case, accents and hyphens do not matter.

details: >-
  (bank|banking|remittance|wire|wiring|wire transfer|ach|eft|beneficiary|payee|payout|settlement|routing|deposit) (detail*|info*|instruction*|coordinates|particulars|data),
  bank (account*|acct|a/c), (beneficiary|receiving|collection|remittance|settlement|payout|checking|savings|payee|usd|eur|euro|offshore) (account*|bank),
  payment (details|instructions|account|coordinates|information|info), iban, swift code, bic, sort code, routing number*,
  beneficiary, beneficiary name, payee, direct deposit*, remit-to, dd (info*|details)
account: account, accounts, acct, a/c, account (number*|no|detail*|info*)
bank: bank, banks, banker*, banking (partner*|provider*|relationship*|arrangement*), financial institution, credit union
bank_switch: (switched|changed|moved|switching|changing|moving) (our|my|) (bank|banks|banking), where my (pay|salary|paycheck|wages) (goes|go|is sent|is deposited|is paid)
new: new, different, another, other, alternative, alternate, updated, revised, amended, corrected, replacement, temporary, secondary, second, backup, newly opened
old: old, previous, former, outdated, prior, earlier
change: change, changes, changing, update, updating, amend, amendment, replace, switch, switching, modify, modification, revise
changed: changed, (been|were|was|have|has|ve|recently|are|is) (updated|amended|revised|corrected), replaced, switched, moved, migrated, migrating, superseded, supersede*, replaces, modified, (are|is) (new|different)
unusable: >-
  closed, closing, frozen, suspended, blocked, deactivated, inactive, dormant, discontinued, compromised, on hold, audited, restricted, obsolete,
  (under|undergoing|undergoing an|undergoing a) (audit|review|maintenance|investigation|tax audit|annual audit), no longer, out of date,
  (cannot|can t|can not|unable to) (receive|accept), is down, not working, keeps failing, unavailable
stop_using: (do not|don t|dont|no longer) (use|pay into|pay to|remit to|wire to), stop (using|paying), disregard, ignore
differs: (differ|differs|different) from, not the same as
instead: instead, instead of, rather than, in place of, in lieu of, (not|not to|not into) the (one|usual|account)
redirect: redirect*, reroute*, re-route*, divert*
henceforth: from now on, going forward, moving forward, henceforth, (all|any|for) future, in future, effective immediately, with immediate effect, from today, this time
third_party: (sister|partner|parent|affiliated|affiliate|holding) company, subsidiary, affiliate, third party, factoring, (our|my) (agent|lawyer|attorney|trustee)
use: use, using
open: open, opening, set up, create, register, apply for
other_detail: address, addresses, phone, e-mail, email, quantity, quantities, order, date, drawing*, colour, color, meeting, office, name, price*, hours, password
login: login, log in, log into, sign in, password, portal, username, website, locked out, subscription

pay: >-
  pay, pays, paying, paid, remit, remitted, remitting, settle, settled, settling, wire, wired, wiring, transfer, transferred, transferring, refund, reimburse
money: >-
  payment*, prepayment, money, funds, deposit, deposited, balance, remittance*, amount, transfers, wires, t/t, tt, settlement, proceeds, down payment,
  salary, wages, paycheck*, payroll, cheque, usd, eur, dollars, euros, (wire|bank) transfer
salary: salary, wages, paycheck*, payroll, expense*, payslip*
invoice: invoice*, bill, proforma
send: send, sending, sent
accept: accept, take, prefer
terms: terms, term, schedule, method*, net (15|30|45|60|90), letter of credit, l/c
untraceable: >-
  western union, moneygram, money gram, ria money, worldremit, hawala, bitcoin*, btc, usdt, usdc, tether, ethereum, eth, crypto, cryptocurrenc*, stablecoin*, monero, litecoin,
  binance, trc20, trc-20, erc20, friends (and|) family, family (and|) friends, zelle, venmo, cash app, cashapp, money order
wallet: (my|our|this|your|following|crypto) wallet, wallet (address|id|below)
voucher: (gift|itunes|steam|google play|prepaid|apple|amazon) (card|cards|voucher*), giftcard*, paysafecard*
code: code, codes, scratch*, pin, pins, card numbers
app: paypal, wechat, alipay, revolut, payoneer, skrill, whatsapp, telegram
private_account: (personal|private|own personal) (bank account|account|card), (wife|husband|brother|sister|cousin|friend|boss|director|manager|owner|uncle) s (account|bank account|card)
personal: personal, private, individual
my: my
by: by, via, in, with, through, using, as, use
platform: alibaba, aliexpress, amazon, ebay, etsy, made-in-china, global sources, indiamart, platform, platforms, marketplace, trade assurance, escrow, checkout, (the|this) (site|portal|app), (official|usual|normal|company) (channel*|system|account)
off_platform: off-platform, off (the|this) (platform|site|marketplace|app), (pay|paid|payment|settle|deal) offline, offline (payment|deal)
bypass: outside, bypass*, circumvent*, skip, skipping, around, off, without, leave, cut out, away from, forget, (not|rather not) (through|via|on), no need (to use|for|to go through)
avoid: avoid*, save, saves, saving, dodge, get around
cancel: cancel, cancelling
fee: fee, fees, commission*, charges, tax, taxes, vat, their cut
deal: deal, transaction*, business, trade, transact, buy, purchase
directly: direct, directly, straight to
privately: privately, between us, between ourselves, between you and me, on the side, me personally, you personally, quietly
off_books: off the (books|record), under the table, (no|without|without an|without a|without any) (invoice|receipt|paperwork|paper trail) (needed|required|necessary), without (an|any|) invoice, no paper trail, cash in hand
cash: cash
merchandise: quote, quotation, moq, pcs, printed, printing, packaging, boxes, holders, sleeves, envelopes, miner*, mining, hardware, logo, manufacture, leather, experience
refused: (not|never) (accepted|allowed|possible|an option|permitted)

ship: >-
  ship, ships, shipped, dispatch, dispatched, despatch*, release, released, releasing, deliver, load, hand over, telex release, (arrange|start|make|proceed with|go ahead with) (the|) (shipment|shipping|delivery),
  (send|sending|courier) (out|us|me|) (the|our|my|) (goods|order|container*|cargo|items|products|parts|units|shipment|consignment|pallets|machines|originals|original*|b/l|bill of lading),
  (send|get) (it|them|everything) (out|now|today|moving), (goods|order|container|cargo) (go|goes|leave|leaves|out|moving|sent), on the (vessel|truck|ship|plane), (collect|pick up) the (goods|order|cargo)
ship_first: (ship|deliver|send|dispatch|release) (it|them|the goods|the order|goods|) first, goods first, delivery first
before: before, prior to, ahead of, in advance of
after: after, once, when, upon, as soon as
once_paid: (once|when|after|as soon as|upon) (you|the|our|) (receive|have received|see|get|confirm|payment|funds|money|it clears|it arrives|it lands|receipt of payment|receipt of funds)
without: without
unpaid: unpaid, (before|without) (being|getting) paid, (has not|hasn t|have not|haven t|not yet|not) (paid|cleared), without (any|a|the|) (upfront|advance) payment, pending payment
no_wait: (do not|don t|dont|no need to|cannot|can t|can not|no time to|not) wait, without (waiting|awaiting), (instead of|rather than) waiting
clear: clear, clears, cleared, clearance
now: now, today, tonight, tomorrow, immediately, right away, straight away, at once, asap, urgently, this (week|morning|afternoon), without delay
anyway: anyway, regardless, in the meantime, meanwhile, nevertheless, nonetheless, even (though|if), although, despite, in good faith
ask: please, kindly, pls, (can|could|would) you, need you to, just, go ahead and, you (can|must)
pay_later: >-
  (pay|settle|pay you|paid) (later|afterwards|afterward), (payment|money|funds|transfer|wire|balance) (will|to|shall) follow, payment (follows|later|afterwards),
  (pay|pay you|settle|pay in full) (after|once|when|on|upon|as soon as) (delivery|arrival|receipt|receiving|we receive|we get|we have|we sell|they arrive|it arrives|the goods|goods)
later: later, afterwards, afterward, next (week|month), end of the month, in a few days, (after|on|upon) (delivery|arrival), (once|when|after) (the goods|they|it) arrive*, once we, as soon as we
pending: >-
  on (its|the|their) way, in transit, pending, processing, being processed, delayed, held up, stuck, (will|should) (arrive|reach|clear|show|reflect|land|be credited|be released|be with you),
  (not|hasn t|haven t) (yet|) (arrived|reached|shown|showing|received|landed), (take|takes) (a few|several|2|3|5|two|three), in progress, awaiting approval
proof: screenshot*, (payment|bank|transfer|remittance|wire|tt|t/t|swift) (slip|copy|receipt|advice|confirmation|proof), proof of (payment|transfer), mt103
against: against, based on, on the (basis|strength) of
on_trust: on trust, trust (me|us), you have my word, on my word

not: not, never, no, don t, dont, won t, cannot, can t, haven t, hasn t, isn t, didn t, nor, refuse*
your: your
warning: >-
  (will|would|we) never (ask|notify|change|inform|request|send|advise|tell|contact), beware, be (aware of|alert|vigilant|wary), fraud (warning|alert|notice), cybercrime, phishing, scam*, fraudsters,
  if you (receive|get) (an|any|a) (email|e-mail|message|request|notice|notification|communication), (if|should|whether) (your|our) bank details (ever|have) change*
harmless: >-
  account (manager*|executive*|team|rep*|director|statement*), key account*, (customer|user|trade|credit|email|dealer|courier|dhl|fedex|ups|freight|shipping|online|wholesale) account*, open account,
  accounts (payable|receivable|department|team|dept), (into|on) account, bank (holiday*|charges|fees|guarantee|reference*), power bank*, unchanged, (remain|remains|are|is|stay) the same, same as before,
  as before, (steel|copper|stainless|welding) wire, wire (mesh|rope|harness*|gauge), heat transfer, pay attention, press release, release (date|notes|valve*), ship (date|to address), please (find|see|note|confirm|quote|advise|let),
  before (we|i) (place|order|confirm), let (us|me) know, tell (us|me), new (order*|customer*|project*|year|address|office|product*|supplier*), other than, no problem, (when|how soon|how fast|how quickly) (can|could|will|would|do) you (ship|deliver|dispatch)
