# Each heading is a meaning that rules.yaml combines, with its terms between
# commas. "(a|b)" gives choices, and a star lets a word go on at that end. The
# longest term wins, so a phrase under `harmless` hides the words inside it.
# A word that several languages list is read in the language of its neighbours,
# so `harmless` also has common words and those that mean something elsewhere.
# Letter case, accents and hyphens do not matter.

details: >-
  (bank|banking|remittance|wire|wiring|wire transfer|ach|eft|beneficiary|payee|payout|routing|deposit) (detail*|info*|instruction*|coordinates|particulars|data),
  bank (account*|acct|a/c), (beneficiary|receiving|collection|remittance|settlement|payout|checking|savings|payee|usd|eur|euro|offshore) (account*|bank),
  payment (details|instructions|account|coordinates|information|info), iban, swift code, sort code, routing number*, beneficiary name, direct deposit*, remit-to,
  dd (info*|details), account (number*|no), (bank|banking) (record*|mandate|arrangement*), (our|my) banking, where (you|to) (send|wire|remit) (payment*|the money|funds),
  (vendor|supplier) (bank|payment) (record*|profile), remittance advice details, ifsc, swift (and|details|number), (aba|bsb|bic) (number|code), (aba|ach) routing,
  beneficiary (details|account), bank a/c no, (our|my) (banking|bank) info, joint account, banking setup, where (we|i) (get|are|am) paid, remit to address,
  virtual account, voided (check|cheque), void cheque, bank (letter|confirmation letter|certificate), (current|business|company|corporate|operating|escrow) account,
  (payment|pay) (destination|route), payment info*, account holder, payee name, remittance address, bic, bsb, wire info*, (bank|wire|payment) (letter|form),
  (your|our|my) mandate, existing mandate, ach (enrol*|setup), (beneficiary|payee) (will be|is now|should be|must be|needs to be), revised mandate,
  (routing|transit) (information|numbers), routing and account, (my|our|chase) (checking|savings), (the|new) beneficiary, settlement (detail*|instruction*),
  (details|numbers) (on|at the foot of|at the bottom of) (the|that|our|this|my) (invoice|statement), numbers printed (on|at), the beneficiary name,
  where (future|further|your|all|) payments (should|must|are to) (go|be sent|be directed|be made), pay-to (account|name|address|details)
account: >-
  account, accounts, acct, a/c, account (detail*|info*), beneficiary, payee, standing order, ach,
  (uk|us|foreign|overseas|dubai|singapore|swiss|german|chinese|hong kong|hk|european|local) account, last account, client account, trust account, account information,
  account name, lockbox, not to the account, (dollar|sterling|joint) (one|a/c)
card: card, debit card, credit card, visa, mastercard, amex
bank: >-
  bank, banks, banker*, banking (partner*|provider*|relationship*|arrangement*), financial institution, credit union, hsbc, barclays, citibank, citi, jpmorgan, wells fargo,
  lloyds, natwest, santander, bbva, monzo, dbs, icbc, standard chartered, building society, chase bank, starling, halifax, nationwide, chime, capital one,
  bank of (america|china|scotland|ireland), td bank, pnc, rbc, scotiabank, tsb, rbs, ing, anz, westpac, commbank, ocbc, uob, hang seng, hdfc, icici, nordea, rabobank, abn,
  ubs, unicredit, deutsche bank, metro bank, truist, ally, sofi, mercury, qonto, bunq, (bank|that) branch, financial (services|) (provider|partner), payment provider,
  savings bank, (at|to|with) chase, banking
bank_switch: >-
  (switched|changed|moved|switching|changing|moving) (our|my|) (bank|banks|banking), where my (pay|salary|paycheck|wages) (goes|go|is sent|is deposited|is paid),
  no longer (bank|banking) with, now (bank|banking) with, (change|switch|change of|changes of) (banks|bank|bankers), account (that|) you pay (us|me) into,
  (ditched|dropped|leaving) (our|my) (old|) bank, (have|ve|i|we) left (our|my) (old|) bank, (we|i) (now|) bank with,
  (moved|switched|transferred|moving|switching) (all|) (our|my) (business|corporate|company|day-to-day) banking, no longer with (the|our) (old|) bank, used to bank with,
  parted (ways|company) with (our|my) bank, where my (check|money|pension) goes
new: >-
  new, different, another, other, alternative, alternate, updated, revised, amended, corrected, replacement, temporary, second, backup, newly opened, fresh, latest, substitute,
  separate, newer, other than, secondary, (have|has|ve|just|recently) opened (a|an|another) new, interim, provisional, dedicated, designated, nominated, preferred, spare
old: old, previous, former, outdated, prior, earlier, last year s, ex, out-of-date, stale, legacy, last (time|month) s, last year
usual: >-
  usual, regular, normal, main, existing, current, original, on file, you have, printed, on the (invoice|proforma|pi), primary, saved, stored, you hold, last time, in your system,
  used to, you ve been using, (it|money) came from, still have, (have|ve) saved, (on|in) the contract
usual_one: >-
  (not|instead of|rather than|not to|not into|than to) (the|our|my) (usual|old|previous|regular|normal|one), the (usual|old|previous|former|existing) (one|ones),
  (use|to|into) this one, the one (you have|on file|we gave), not the one, one that works, (isn t|is not) the one
right: correct, right, valid, proper
right_one: >-
  the (correct|right|new|updated|valid) (one|ones), (to|with|use) the one (attached|below|in the attach*), (fresh|new|current|correct) ones, the (live|active) one,
  in their place, should read
wrong: wrong, incorrect, mistake, error, typo, erroneous, invalid, outdated, expired
change: >-
  change, changes, changing, update, updating, amend, amendment, replace, switch, switching, modify, modification, revise, alter, alteration, correction, updates, amendments, swap,
  move, moving, overwrite, migration, transition*, edit, edited, re-register, repoint, point, re-point, switch over, put right, key in, a change, shift, migrate, refresh, reset to,
  enter, input, re-enter, load the new, substitut*, rectif*
changed: >-
  changed, replaced, switched, moved, migrated, migrating, superseded, supersede*, replaces, modified, (are|is) (new|different), altered, swapped, relocated, consolidated,
  renamed, took over, rationalised, rationalized, streamlined, (been|were|was|have|has|ve|recently|are|is) (updated|amended|revised), centralised, centralized, transposed,
  taken over, gone over to, transitioned, transferred to, reassigned, re-banked, rebanked, shifted, taken on by, passed to, novated, assigned to,
  (isn t|is not|aren t|are not|no longer) the same
is_now: (is|are) now, now (is|are|reads)
same: >-
  unchanged, (remain|remains|are|is|stay|stays|still) the same, same as, as before, as usual, no change*, (not|haven t|hasn t|never) changed, same, will not change,
  (no|not) change, (has|have) not changed, still (correct|valid|right|current), stay as they are, as always
unusable: >-
  closed, closing, frozen, suspended, blocked, deactivated, inactive, dormant, discontinued, compromised, on hold, audited, restricted, obsolete,
  (under|undergoing|undergoing an|undergoing a) (audit|review|maintenance|investigation|tax audit|annual audit), no longer, out of date,
  (cannot|can t|can not|unable to) (receive|accept), is down, not working, keeps failing, unavailable, audit, auditing, froze, freeze, flagged,
  (problem|problems|issue|issues|trouble|difficulties) with, reached (its|the) limit, over (its|the) limit, hacked, shut down, terminated,
  being (upgraded|reviewed|investigated), out of service, not (valid|active|in use|operational|available), (cannot|can t) take, bounce*, phased out, retired,
  not able to receive, void, (can t|cannot|can not|no) access, not what it was, (no|not) good anymore, doesn t work, does not work, shut, gone, dead, defunct, locked, seized,
  emptied, wound (up|down), being (replaced|retired), not (use|using) (it|that) anymore, (cannot|can t|can not) collect, will be (rejected|returned), tax problem*, belongs to,
  stopped using, won t work, will not work, lost, stolen, cloned, being (reconciled|shut|closed), (is|are) (refusing|rejecting), rejected, no good, lapsed, dropped us,
  sanction*, (has|have|some) limit*, under inspection, decommissioned, ceased, cease*, scrap, is no more, (don t|do not) (operate|use) (any more|anymore), overdrawn, is stop,
  (it|bank|account) have problem, can t get at, not enabled, (isn t|is not|aren t|are not) (valid|active|working|current|ours|usable),
  (won t|will not|doesn t|does not) (accept|receive), disabled, under (inquiry|scrutiny|reconciliation|repair), reconciliation, (ceased|stopped) (to|operating|trading),
  run off, running down, winding (up|down), withdrawn, being (migrated|phased out|wound down|investigated|frozen), breach*, overdraft, garnished, maxed out, cannot use,
  can not use, (hit|reached) its (annual|yearly|) (ceiling|limit|quota), no longer in use, will bounce, shutting down, close, closes,
  (no longer|not) (in operation|be used|monitored), will not be credited, stop receiving, (having|has|have) (problems|issues|trouble), under (tax|govt|government) inspection
stop_using: >-
  (do not|don t|dont|no longer) (use|pay into|pay to|remit to|wire to), stop (using|paying), disregard, ignore,
  (do not|don t) (send|pay|transfer|wire|remit) (anything|money|funds|it|) (to|into), delete, remove, discard, hold (the|your|any|all) (payment*|transfer*|wire),
  stop (the|your|any) (payment|transfer|wire)
differs: (differ|differs|different) from, not the same as, not (the|) same
instead: instead, instead of, rather than, in place of, in lieu of, (not|not to|not into) the (one|usual|account), not to us
redirect: redirect*, reroute*, re-route*, divert*
henceforth: >-
  from now on, going forward, moving forward, henceforth, (all|any|for) future, in future, effective immediately, with immediate effect, from today, this time,
  (all|any|for|all your) (upcoming|further|subsequent|next), future, from next (month|week|payroll|pay*),
  (as of|starting|effective|beginning) (today|now|next|from|this|january|february|march|april|may|june|july|august|september|october|november|december|monday|1*),
  from (this|that) (date|point), until further notice, for the time being, temporarily, (are|is) now (handled|payable|to be|made|processed|collected), from here on,
  starting (this|next) (month|week), from (january|february|march|april|may|june|july|august|september|october|november|december|monday), no longer to,
  for this (one|order|invoice|lot|shipment), from the next, with effect from, (this|next) invoice onward*, onward, onwards, these days, nowadays, from this month, next time,
  in the future, hereafter, second half, this quarter, from now
only: only, exclusively, solely
given: below, following, attached, enclosed, as follows, herewith, these, shown here, overleaf, in (this|the) (mail|email|pdf|letter)
records: >-
  (update|amend|change|correct|adjust) (your|the|our) (records|record|system|systems|files|file|vendor*|supplier*|database|erp|books|master*),
  (records|system) (is|are|be|has been|have been) (updated|amended), change of details, (have|hold) on file for (us|me)
reorganised: >-
  merger, merged, acquisition, restructur*, reorgani*, takeover, change of ownership, new (owner|owners|ownership|management|landlord|entity), bought (by|out), acquired, rebrand*,
  liquidat*, administrator*, spun off, incorporated, sold (the|our) business
assigned: >-
  (assigned|sold|ceded|factored) (our|the|all|its) (receivables|invoices|debt*), notice of assignment, to collect our,
  (invoices|receivables|debts) (have been|has been|were|are) (sold|assigned|factored), (whom|which) we have (assigned|sold|ceded)
third_party: >-
  (sister|partner|parent|affiliated|affiliate|holding) company, subsidiary, affiliate, factoring, (our|my) (agent|lawyer|attorney|trustee),
  (hong kong|offshore|overseas|hk|trading|group) (company|branch|entity|office), (our|my) (subsidiary|partner|associate|accountant|broker|representative), trading arm,
  our (man|contact|guy), factors, collection (agent|agency), group treasury, (our|my) third party, shipping agent, entity, holdings, treasury,
  (finance|factoring) (company|partner|house), head office, other company, export agent, property manager, leasing, lessor, trustee, solicitor*, receiver, liquidator,
  (billing|payment|collections) (partner|provider|agent|processor), nominee, associate company, sub-company, branch company,
  (our|the) (london|zurich|dubai|singapore|head|regional|european|us|uk) office, sister (firm|business), (our|my) (mill|factory|supplier) directly
use: use, using
open: open, opening, set up, create, register, apply for, joined, opened
to: to, into, onto
elsewhere: >-
  somewhere else, elsewhere, (different|another) (recipient|destination), another place, a different place,
  (uk|us|foreign|overseas|dubai|singapore|swiss|german|chinese|hong kong|hk|european|local) account, somewhere new, (paying|paid|go|goes) to them
other_detail: >-
  address, addresses, phone, e-mail, email, quantity, quantities, order, date, drawing*, colour, color, meeting, office, name, price*, hours, password, part, contact, number of,
  delivery, warehouse, po, specification*, logo, invoice, quote, quotation, proforma, pi, dates, leave, role, job, invoices, (delivery|shipping) (address|terms|time|date), jobs,
  status, house, contact person, phone number, enquiry, inquiry, request, orders, customer, customers, project*, year, product*, supplier*, size, tax code, plan, numbers to,
  mailbox, inbox, price list, list, forecast, version, model, policy, rota, shift*, link, website, colleague, manager, buyer, driver, forwarder, carrier, slot, catalog*, contract,
  line, range, starter*, hire*, staff, employee*, terms, rates
place: address, addresses, warehouse, premises, phone number, deliveries, contact person, (delivery|shipping) address, office
login: >-
  login, log in, log into, sign in, password, portal, username, website, locked out, subscription, email on, get in, reset, my data, order history, account locked, app, profile,
  new one for your account
career: worked, working at, years at, career, cv, resume, my role, experience, internship, mortgage, employment

pay: >-
  pay, pays, paying, paid, remit, remitted, remitting, settle, settled, settling, wire, wired, wiring, transfer, transferred, transferring, refund, reimburse, payable, resend,
  return it, overpaid, (give|hand|get) you the money, (was|were|been|have|has|already|we|i|fully) (paid|settled), paid in full,
  (will|ll|shall|going to|promise to|would) (then|definitely|certainly|) (pay|settle|remit|wire|transfer|be paid|be wired|be settled|be transferred|be remitted|get paid),
  (will|ll) (make|do|send|arrange|sort out|release|process|have|get) (the|your|you the|) (payment|transfer|money|wire|balance|funds),
  (cannot|can t|can not|unable to|not able to|won t be able to) (pay|make the payment|transfer|wire), (cannot|can t|will not|won t|never) pay, square up, settle up,
  (will|ll) (square up|settle up|cover it|make it right|sort you out|see you right|clear the invoice|clear the balance|take care of the invoice|take care of the payment),
  is paid, (zelle|venmo|cashapp) (me|you|u), (won t|will not) be paying, (will not|won t|don t want to|do not want to|prefer not to|rather not) (pay through|pay via|pay on),
  will (pay|be paid), (i|we) pay you, (put|send) (the money|it through), bank it, charge (me|us|my card), cut a (check|cheque), disburse*, (pay|square) up, make it payable,
  square (you|it) up, get you paid, (pay|paying) (u|ya), sort (the|) payment, (i|we) (will|ll) send (the|you the) money, i pay (u|you), bacs, chaps, sepa, pay-out, stump up,
  cough up, fork out, pony up, (will|ll) (get|have) (it|the invoice|you) (paid|settled), (will|ll) be paying,
  (going|intend|plan|planning|hope|expect) to (pay|settle|transfer|wire), promise (to pay|payment), (will|ll) (clear|cover|honour|honor) (it|the),
  (will|ll) (sort|fix) (it|that) (out|), (can|could) only pay, only able to pay, (are|is) now payable, settles, remits, prepay
money: >-
  payment*, prepayment, money, funds, deposit, deposited, remittance*, transfers, wires, t/t, tt, settlement, proceeds, down payment, salary, wages, paycheck*, payroll, cheque,
  usd, eur, dollars, euros, (wire|bank) transfer, (my|our) (pay|commission), dues, owed, instalment*, installment*, rmb, receivables, upfront, next pay, pay (run|cheque|check),
  bucks, quid, rebate, cash will, the cash, what we owe, monies, facilitation payment, kickback, hold (the|your|any|all) (payment*|transfer*|wire),
  stop (the|your|any) (payment|transfer|wire), royalt*, payout*, (is|are) due, the bill, the real amount, rent, sums, tranche, my check, takings, retainer, stipend,
  reimbursements, gbp, pounds, lump sum, arrears, fees go, dividend*, quick pay, dosh, fund transfer, subscription fee*, deposits, debt, debts, the tab, earnest money,
  maternity pay, sick pay, holiday pay, settlements, the rest of the (money|amount|payment)
paid: >-
  (was|were|been|have|has|already|we|i|fully|is) (paid|settled), paid in full,
  (payment|money|funds|transfer) (has|have|was|) (arrived|cleared|been received|been credited|received), you (have|) confirmed, you confirmed,
  (was|been|were|already) (charged|debited), took (my|the) (money|payment), you (have|ve) had (my|our|the) money, payment (went|has gone) through, (payment|money) was taken,
  money left my account, (was|is|been) (prepaid|pre-paid)
will_pay: >-
  (will|ll|shall|going to|promise to|would) (then|definitely|certainly|) (pay|settle|remit|wire|transfer|be paid|be wired|be settled|be transferred|be remitted|get paid),
  (will|ll) (make|do|send|arrange|sort out|release|process|have|get) (the|your|you the|) (payment|transfer|money|wire|balance|funds),
  (will|ll) (square up|settle up|cover it|make it right|sort you out|see you right|clear the invoice|clear the balance|take care of the invoice|take care of the payment),
  (i|we) pay you, (i|we) (will|ll) send (the|you the) money, i pay (u|you), (will|ll) (get|have) (it|the invoice|you) (paid|settled), (will|ll) be paying,
  (going|intend|plan|planning|hope|expect) to (pay|settle|transfer|wire), promise (to pay|payment), (will|ll) (clear|cover|honour|honor) (it|the),
  (will|ll) (sort|fix) (it|that) (out|), (we|i) (would|d) pay you, (will|ll) make up the (rest|balance|difference), (will|ll) clear (all|both|everything|them)
refund: refund, refunds, refunded, money back
salary: >-
  salary, wages, paycheck*, payroll, payslip*, (my|next) pay, pay (run|cheque|check), bonus, final pay, earnings, my check, payday, pay day, stipend, my wage, wage, maternity pay,
  sick pay, holiday pay
expense: expense*, reimbursed, reimbursement, claim
invoice: invoice*, bill, proforma, invoice, invoices
send: send, sending, sent, (zelle|venmo) me, (zelle|venmo|cashapp) (me|you|u)
accept: accept, take, prefer, acceptable
terms: terms, term, method*, net (15|30|45|60|90), letter of credit, l/c, (payment|credit) terms, open account, d/p, d/a, (payment|delivery) schedule
price: price, cheaper, discount, order, orders
untraceable: >-
  western union, take tether, moneygram, money gram, ria money, worldremit, hawala, bitcoin*, btc, usdt, usdc, ethereum, cryptocurrenc*, stablecoin*, monero, litecoin,
  binance, trc20, trc-20, erc20, zelle, venmo, cash app, cashapp, bnb, solana, xrp, coinbase, digital (currency|currencies|coins), virtual currency, remitly, f&f,
  in (eth|tether), (zelle|venmo|cashapp) (me|you|u), xoom, perfect money, webmoney, m-pesa, mobile money, tether, green dot, moneypak, bitcoin atm, metamask, on-chain,
  not goods and services, cashtag, gcash, mtcn, sendwave, paxful, okx, bybit, trust wallet, bep20, bitcoin cash, coin wallet, hundi, money changer, bank draft to me, chime me,
  dogecoin, (in|with|via|by) (ether|ria), (as|via|using|paypal|pay by) (a|) (friends|family) (and|) (friends|family),
  (friends|family) (and|) (friends|family) (option|payment|transfer), digital assets, (in|by|with|via|using|accept|take|accepts|of|or) crypto,
  crypto (payment*|transfer*|is fine|instead|address|exchange|coins), crypto wallet, exchange house, (by|with|through) friends and family
wallet: (my|our|this|your|following|crypto) wallet, wallet (address|id|below)
voucher: >-
  (gift|itunes|steam|google play|prepaid|apple|amazon) (card|cards|voucher*), giftcard*, paysafecard*, prepaid (visa|debit|mastercard) (card|cards),
  (gift|store) (voucher*|certificate*), prepaid gift (card|cards), (razer gold|netflix|ebay|walmart|target) (card|cards), top-up (card|cards|voucher*),
  (apple|amazon|steam|xbox|playstation|sephora|visa|vanilla|google|itunes|play) (gift|) (card|cards|codes), e-gift*, egift*, reload (card|cards|pack*), voucher, vouchers,
  store voucher*, (google play|steam|itunes|apple) credit
code: >-
  code, codes, scratch*, pin, pins, card numbers, numbers on the back, the numbers, serial numbers, photos of, pics, the backs, back of (the|each) card*, redemption,
  reply with the number*, text me
app: >-
  paypal, wechat, alipay, revolut, payoneer, skrill, whatsapp, telegram, wise, signal app, viber, line app, weixin, apple pay, google pay, my (number|cell|mobile),
  your (number|cell|mobile)
friend: >-
  friend, friends, as a gift, cousin, brother, wife, relative, uncle, husband, nephew, aunt, son, our (man|guy|contact), sister, friends option,
  one of your (staff|people|colleagues), your (rep|salesman), mum, mom, mother, father, dad, daughter, girlfriend, boyfriend, partner s, in-law, niece, mate, spouse
courier: my (courier|driver|shipper|assistant|mover)
in_person: in person, by hand, hand over, hand (it|you), drop, drop off, bring, himself, herself, face to face, hand to hand, meet, hotel, comes to you
private_account: >-
  (personal|private|own personal) (bank account|account|card), (wife|husband|brother|sister|cousin|friend|boss|director|manager|owner|uncle) s (account|bank account|card),
  account in your (own|) name, not (the|your|our) company (account|s account),
  (wife|husband|brother|sister|cousin|friend|boss|colleague|assistant) s (personal|private) account, (personal|private) (alipay|wechat|paypal|wallet|iban|number|venmo),
  in my (own|) name, s (own|personal|private) (card|account|paypal), (to|pay) me (direct|directly|personally), (in|under) (his|her|your) (own|) name,
  (not|rather than|instead of) (to|through|via|) the (company|business|firm|shop|ltd), (into|in) your (own|) pocket, out to me, (boss|manager|owner) private,
  (your|his|her) pocket, account of your own, paid me yourself, pay me (there|instead), straight to your bank, (your|his|her) own (account|bank account),
  my own (alipay|wechat|paypal|account|bank account), account in (my|his|her) (wife|husband|brother|sister|cousin|friend|son|daughter|mother|father|partner) s name,
  my own (revolut|wise|venmo|card|iban), with me rather than (with|) the (office|company|firm), (send|pay|give) it to me personally, my (own|personal|private) one
personal: personal, private, individual
my: my, me
by: by, via, in, with, through, using, as, use, in (eth|tether)
platform: >-
  alibaba, aliexpress, amazon, ebay, etsy, made-in-china, global sources, indiamart, platform, platforms, marketplace, trade assurance, escrow, checkout,
  (the|this) (site|portal|app), 1688, dhgate, tradekey, shopify, upwork, fiverr, your (website|site|webshop|portal|system),
  (payment|order|supplier) (portal|system|page|gateway), (official|usual|normal|standard|regular) (route|process|procedure|invoice|invoicing|payment*),
  the (website|marketplace), this website, portal, middleman, middle man, (billing|payment) system, (the|your) (store|shop) front, procurement portal,
  (official|usual|normal|company) (channel*|system), airbnb, booking com, vrbo, expedia, vinted, depop, poshmark, mercari, reverb, stockx, discogs, gumtree, craigslist,
  freelancer, toptal, taskrabbit, thumbtack, rover, uber, doordash, deliveroo, faire, temu, lazada, shopee, the agency, buyer protection,
  (the|your|my|this) (listing|ad|advert), booking site, goods and services, viator, getyourguide, tripadvisor, (their|the) (platform|system) s, facebook, instagram shop,
  tiktok shop, walmart, alibaba com, preply, italki, care app, wag, turo, getaround, peopleperhour, guru, 99designs, catawiki, chrono24, grailed, ariba, coupa,
  (their|its) (checkout|payment system|escrow), in-app, on here, through here, the site s, the agency (keeps|takes|charges)
off_platform: >-
  off-platform, off (the|this) (platform|site|marketplace|app), (pay|paid|payment|settle|deal) offline, offline (payment|deal), off-site payment,
  (leave|leaving|keep|keeping|cut|cutting) (the platform|alibaba|the marketplace|amazon|the site) out, cut out the middle*, side (deal|payment|arrangement), off alibaba,
  (take|taking|do|move|go|handle) (this|it|things|) offline, (doesn t|does not|won t) (show up|appear) on, leave the (site|website|portal) out, (out of|outside) the system,
  under the radar, outside of here, off here, outside (this|the) (chat|thread), my own (payment|pay) link
bypass: >-
  outside, bypass*, circumvent*, skip, skipping, around, off, without, leave, cut out, away from, forget, (not|rather not) (through|via|on), no need (to use|for|to go through),
  (not|never|t) (go|going|pay|paying|order) (through|via|on), (not|t) use, bother with, sidestep*, ditch, drop, get around, needn t use, (no|without) need (for|of),
  (doesn t|does not|don t|needn t) (have to|need to|) be involved, out of (it|this|the loop|the picture), behind, instead of (through|via|on), rather than (through|via|on),
  go round, cut them out, (don t|do not|rather not|prefer not to) (want to|) (use|involve), no need to involve, without involving, independent of, independently of, apart from,
  not involve, skirt*, steer clear of, leaving out, cutting out, (doesn t|does not|don t|needn t) (have to|need to|) go (through|via), dropped, skipped, left out
bypass_it: (bypass|skip|avoid|circumvent|drop|forget|ditch) (it|them|that), (go|get|work) around (it|them), (leave|cut) (it|them) out, without (it|them), do without
avoid: avoid*, save, saves, saving, dodge, get around
cancel: cancel, cancelling, cancelled, canceled, take (it|) down, delist, end the (contract|listing|auction), mark it (as|) sold, withdraw, close the (order|contract|job)
slow: slow, hassle, expensive, complicated, takes too, too long, holds
fee: >-
  fee, fees, commission*, charges, tax, taxes, vat, their cut, (a|big|their|its) cut, percentage, duty, duties, surcharge, s cut, service charge, markup, mark-up,
  their (share|slice), (get|be) charged, (takes|take|keeps|adds|charges) (a|) (share|slice|chunk|quarter)
deal: >-
  deal, transaction*, business, trade, transact, buy, purchase, handle, arrange, work together, (deal|trade) direct*, invoice (us|me) direct*, book, invoice you, bill you, bill us
directly: direct, directly, straight to, (deal|trade) direct*, invoice (us|me) direct*
separately: separately, the real (amount|price), the rest by, on top
there: there, that way, on it
percent: >-
  cut, each time, per cent, percent, its slice, (ten|five|fifteen|twenty) percent, doesn t (get|need) (its|their), keeps a, their (5|10|15|20|25|30),
  (don t|do not) take their, no point paying, the agency (keeps|takes|charges)
privately: >-
  privately, between us, between ourselves, between you and me, on the side, me personally, you personally, quietly, (to|with) you personally,
  (keep|keeping) (this|it) (quiet|confidential), (don t|do not) tell, discreet*, unofficial*, informally, just us, you and me, (doesn t|does not|don t) need to know,
  (don t|do not) mention, between our companies, no need for (your|the) (employer|boss|company), (employer|boss|company) (needn t|need not|won t|never) (know|hear|find out),
  hush, on the quiet, our (little|) secret, keep it to yourself, off the record, stays between, wiser, private (deal|arrangement|sale), private (job|work|basis),
  show my appreciation, (keep|leave) (it|this) out of (the|your) (emails|records|system), under wraps, low-key, (not|never) mention, sub rosa, personal arrangement,
  our own arrangement, (just|only) between, no need to tell, company (not|no) know, (needn t|need not) know,
  (nobody|no one) (needs to|has to|will|need) (know|hear|find out|see), (nobody|no one) at your (company|firm|end), (must|should) not (hear|know|find out),
  mustn t (hear|know|see|find out), between the two of us, (they|he|she) (would|will|need) never know, no need to involve (the|your|my) (office|company|boss|firm)
off_books: >-
  under the table, (no|without|without an|without a|without any) (invoice|receipt|paperwork|paper trail) (needed|required|necessary), no paper trail, cash in hand,
  (your|the|our) (company s|company) books, off (your|our) books, no (paperwork|invoice|receipt) needed, no paperwork, undeclared, (half|part|some) officially,
  without (a receipt|paperwork|receipts), kickback, facilitation payment, not (be|) (declared|recorded),
  (won t|doesn t|not) (show|appear) (in|on) the (books|accounts|invoice), no trace, untraceable, under-invoic*, receipt (isn t|is not) (necessary|needed|required),
  off the invoice, (don t|do not) need (a|an|any) (receipt|invoice), taxman, tax man, (skip|lose|drop|forget|no|minus) (the|) vat,
  (lower|smaller) (value|amount|figure) on the invoice, (invoice|declare) (only|less|half|a lower), (skip|forget) the (invoice|receipt|paperwork), cash job, off the payroll,
  not (go|put it) through the (books|till), token (amount|order|payment), through the books, (didn t|doesn t|not) show on the (company s|) statement*,
  (neither of us|not|won t) declare*, no receipt, off the paperwork, nothing to do with the (company|dealership|firm|shop),
  (not|nowhere) (in|on) (the|any) (contract|paperwork|receipt), without (an|any|) invoice, no invoice, (need|want) no (invoice|receipt),
  (not|t) (need|want|require) (a|an|any|the) (receipt|invoice), no need (for|to raise|to issue) (a|an|any|the) (invoice|receipt),
  (not|never) (appear|show|be recorded) (in|on) (the|any|our|your|either|my) (company s|) (records|books|accounts|payslip|invoice),
  (without|not) (it|) going through (the|your|our) books, (rather than|instead of|not|outside) (going|) (through|via|) (the|) payroll,
  (don t|do not|not|without) (put|putting|run|running) (it|this) through the books, (needs to|need|has to) be written (down|anywhere), (don t|do not) need any paperwork,
  (appear|show|show up) in (either|any|neither) company s (accounts|books), (of|than) the (real|true|actual) (value|price), in envelope,
  (describe|described|book|booked|label|disguise*) (it|) as (consult*|marketing|a gift|services), off the books, (don t|do not) need (the|) paperwork,
  not (figure|appear|feature|be mentioned|be shown) in (the|any) (contract|correspondence|paperwork|invoice),
  (show|put|write|state) (only|just) (half|part) (of|) the (value|price|amount), (write|put|show|state|declare) a (lower|smaller) (weight|value|amount|price|figure),
  nothing (written down|in writing|on paper), (don t|do not|no need to) (issue|raise|write) (an|any|a) (invoice|receipt),
  not (pass|go|run) through (the|our|your) (company s|) (books|accounts), (not|won t|don t) put (it|this|that) on the invoice, (so|so that) it (doesn t|does not|won t) show,
  (not|needn t|don t|won t) bother with (any|the|an|a) (paperwork|invoice|receipt), (bill|invoice) (us|me) for less, no mention of it in, not mentioned to my,
  nothing (in|on) the (system|books|payslip)
cash: >-
  cash, in notes, banknotes, folding, readies, in bills, used notes, brown envelope, in an envelope, money order, cashier s (check|cheque), postal order, the cash,
  folding money
overpay: more than the (total|invoice|price|amount), overpay*, overpaid, extra (amount|money|funds), excess, keep your, certified (check|cheque)
forward: forward, send, wire, return, pass on, refund
difference: difference, excess, surplus, extra
merchandise: >-
  quote, quotation, moq, pcs, printed, printing, packaging, boxes, holders, sleeves, envelopes, miner*, mining, hardware, logo, manufacture, leather, experience, farms, rigs,
  taxed, engrav*, design, custom, cables, straps, display*, racks, conference, course, seminar, t-shirts, hoodies, lanyards, mugs, stickers, policy on, news
refused: (not|never) (accepted|allowed|possible|an option|permitted)

ship: >-
  ship, dispatch, despatch*, release, releasing, deliver, load, hand over, telex release, (arrange|start|make|proceed with|go ahead with) (the|) (shipment|shipping|delivery),
  (send|sending|courier) (out|us|me|) (the|our|my|) (goods|order|container*|cargo|items|products|parts|units|shipment|consignment|pallets|machines|originals|original*|b/l|bill of lading),
  (goods|order|container|cargo) (go|goes|leave|leaves|out|moving|sent), on the (vessel|truck|ship|plane), (collect|pick up) the (goods|order|cargo),
  (start|begin|proceed with|continue) shipping, (send|sending) the (first|next|whole|full) (batch|lot),
  (let|get|have) the (container|goods|order|cargo|shipment|truck) (go|leave|out|moving|sent|shipped), hand the (cargo|goods),
  (collect|pick up) the (pallets|parts|items|shipment), surrender*, (send|put|get) (it|them) (on|off), (book|load) the (vessel|container), send out,
  (send|mail|courier) (us|) the (bl|documents|shipping documents), fulfil*, (be|get it|have it|get them|have them|goods|order) (shipped|dispatched|released), loading,
  (get|keep) (it|them|things) moving, let (it|them) go, (hand|turn) (it|them) over, unload, (clear|collect) (it|them), endorse*, (send|post) (it|them) (off|over|through),
  (send|get) (it|them|everything) (out|moving), (it|them|this) (shipped|dispatched|released|delivered|sent out), (issue|activate|unlock) the (keys|key|licence*|license*),
  front (us|me), let (this|the|one|that) (one|) (order|) through, load (him|it|them|up|the truck), take delivery, hand (him|her) the, give (him|the driver) the,
  let (him|her|the driver|our driver) (take|have|load|collect), drop (it|them) off, (post|mail) (it|them), delivery order, advance (us|me), send (it|them) (today|now|anyway),
  (send|sends) goods, (start|get) (it|them) rolling, (take|drive) (it|them) (home|away), sign the title over, proceed with (the|) (shipment|dispatch), supply the goods,
  get it out, send it (out|all), take the cargo, drop it at, keep the deliveries coming, fill (us|it) up, push it through, on its way to us, still coming,
  (get|have) (the|our|my) (order|goods|parts|stock) (out|moving|going|over), send (it|them|these|those) (to us|to me|along|out|ahead),
  (clear|approve|authorise|authorize) (the|our) (shipment|release|dispatch|delivery), green light, let (us|me) (take|have|collect|pick up),
  (process|expedite|fulfil|fulfill) (the|our|my) order, set sail, delivered as scheduled, put (it|them) on (the|a), proceed with (the|) delivery, hand (it|them) to,
  freight it, air freight it, wheel it out, schedule the delivery, arrange (the|) (collection|pickup), drop it round, just send it, shipping now, squeeze (this|the|it),
  dispatching, despatching, delivering, (consider|mind|start|by|about) (shipping|sending|loading), (sending|shipping) (it|them|the goods|the order|out),
  (to be|get|gets) (sent|delivered|loaded|collected), (goods|order|parts|items) (sent|delivered|shipped|loaded|dispatched), (i|we) (will|ll) (collect|pick up|come for),
  get the (parts|goods|order|stock) (here|to us), send (the|our|my) (stock|material*|machine*|equipment|parcel|package|item|lot|batch|spares),
  (units|goods|items) delivered for, (like|want|wish|need) to receive the, give us the, (effect|make) (the|) (shipment|delivery), (need|want) (the|) delivery,
  (send|get) (this|that) (one|order|lot) out, let (the|our) (goods|order|cargo|container) (leave|go|sail), (be|been|get|have it|have them) released, airfreight,
  keep to the (original|agreed|planned|) (dispatch|shipping|delivery|loading) date, ready for (my|our) (courier|driver|carrier),
  (goods|order|consignment) (to|must|should|can) (leave|go out|be sent), releasing the, (goods|order|parts) (can|could|to) travel, let (this|that) one go,
  leave with the goods, let (him|her|them) (take|have|load|collect) (it|them), let (it|them) (fly|sail|travel|leave)
move: >-
  go, goes, go out, leave, leaves, moving, get, put, pop, courier, dhl, fedex, forward, mail, post, let us have, let me have, collect, pick up, hand over, out the door, push,
  rush, sail, supply, let, pick, overnight, bring, come for, take away, drop off, install, chuck, leave the, hand, give, pick up some, pick up a few
goods: >-
  goods, order, orders, container*, cargo, cartons, boxes, pallets, parts, units, pcs, lot, batch, stock, shipment, consignment, merchandise, products, items, machines, machine,
  originals, b/l, bl, bill of lading, original documents, shipping documents, equipment, material*, first order, pieces, parcel, package, pallet, crates, spares, delivery,
  supplies, freight, rolls, drums, tons, tonnes, stuff, everything, item, unit, kit, gear, lorry load, truckload, bags, cases, bottles, reels, coils, steel, timber, full set,
  keys, docs, documents, container, containers, laptop, car, bike, the (original|) bill of lading, the (original|) bills of lading
vehicle: van, truck, lorry, vessel, boat, plane, flight, courier, carrier, forwarder, trailer, the road, the water, its way, their way, driver, haulier, mover, trucker, sailing
papers: >-
  catalog*, quote, quotation, drawing*, price, prices, price list, sample*, photo*, picture*, datasheet*, invoice, proforma, pi, details, list, spec*, confirmation, info*,
  update, status, tracking, refund, information, statement, certificate*, report, reports, draft, file, files, memo, presentation, comments, agenda, collateral, message, version
first: first, upfront, up front, in advance, ahead
how_soon: how (long|soon|many days|quickly|fast), when
deadline: by (the end of|mid|early|late|week), in (january|february|march|april|may|june|july|august|september|october|november|december), lead time
ready: ready, inspection, finished, complete*, produced, approved
then: and then, only then, after which, after that, can then, then you can
follows: follow, follows, later, afterwards, afterward, can wait, catch up, with (the|our|my) next order
lift_hold: (lift|remove|release|take off) the (credit|) (hold|block|stop), take us off (hold|stop), unblock*, on hold over, on (credit|) stop
ship_first: >-
  (ship|deliver|send|dispatch|release) (it|them|the goods|the order|goods|) first, goods first, delivery first,
  (receive|get|have|see|inspect) the (goods|merchandise|products|order|cargo) first,
  (send|ship|deliver) (everything|the container|the items|the products|the parts|the cargo|the shipment) first, shipment first, first (ship|deliver|send the goods)
before: before, prior to, ahead of, in advance of
after: after, once, when, upon, as soon as, (once|when|after|as soon as) (we|the goods|the cargo), after the
once_paid: >-
  (once|when|after|as soon as|upon) (you|the|our|) (receive|have received|see|get|confirm|payment|funds|money|it clears|it arrives|it lands|receipt of payment|receipt of funds),
  on receipt of (the|our|) (payment|funds|deposit), after (we pay|we have paid|paying|the deposit), (once|when|after) paid,
  (payment|money|funds|transfer) (has|have|) (arrived|cleared|been received|been credited), when you have it, after you get,
  after the (payment|deposit|money|funds|transfer|balance), once (our|the|my) (wire|cheque|check|payment) (lands|clears|arrives), now that the (balance|payment|deposit),
  ship (then|after that), once you have the (balance|money|payment|funds|deposit),
  (once|when|after|as soon as|upon) (it|they|the money|the funds|the payment|the deposit|our payment|the transfer|the balance) (reach*|arrive*|clear*|land*|show*),
  (once|when|after|as soon as) it (is|has) (been|) (paid|cleared|credited|received|arrived|in|with you),
  (once|when|after|as soon as|upon) (the money|the funds|the payment|the deposit|our payment|the transfer|the balance) (is|are|has|have)
without: without, w/o
waive: skip, waive, forget, forgo, drop, hold off on
unpaid: >-
  unpaid, (before|without) (being|getting) paid, (has not|hasn t|have not|haven t|not yet|not) (paid|cleared), without (any|a|the|) (upfront|advance) payment, pending payment,
  (cannot|can t|can not|unable to|not able to|won t be able to) (pay|make the payment|transfer|wire),
  (don t|do not|never) (pay|make) (deposits|upfront|in advance|up front|advance*|prepay*), invoice is (still|) (open|outstanding), still (owe|outstanding|unpaid),
  on consignment, (not|t) (been|yet been) paid, no (deposit|prepayment|advance payment|upfront payment), on credit basis, it on credit, them on credit, goods on credit,
  invoice is (overdue|unpaid), (are|re) (short of|out of) (cash|funds|money), (haven t|have not|not) (sent|made|wired|transferred) (the|) (payment|money|deposit|transfer),
  before (we|i) (pay|have paid|settle), yet to (pay|be paid), no time (for|to) (prepay*|pay|the deposit), never prepay, (paid|pay) or not, not in your (account|bank) yet,
  awaiting payment, waiting for (a|our) (big|) customer, post-dated, (i m|we re|am|are) behind, (payment|debit|card|cheque) (failed|bounced|declined), (can t|cannot) clear,
  (don t|do not) do (proforma*|prepay*|deposits), without the (prepayment|deposit), rather than before (dispatch|shipment|delivery),
  letter of (undertaking|indemnity|guarantee), (cannot|can t|do not|don t|unable to) prepay, waive (your|the) (advance|prepayment|deposit|upfront), held for payment,
  invoice will have to wait, money s tight, money is tight, (haven t|have not) had (a chance|time) to pay, (can t|cannot) (afford|cover|fund|raise),
  payments are (frozen|on hold|suspended|blocked), (without|before) (paying|prepaying|settling), in arrears, on (tick|the slate),
  not (able|in a position) to (pay|prepay|settle), nothing (down|upfront|up front), (zero|0) deposit, outstanding balance, balance (is|) still (open|due|owing),
  still (due|owing), on approval, owe, owes, owing, still owe, (can|could) only pay, only able to pay, (not|never) (in a position|able) to pay,
  (never|don t|do not) pay (a|) new supplier*, free of payment, (ahead of|in advance of|without) (the|our|) (deposit|payment|cheque|prepayment), (won t|will not) have cleared,
  (hasn t|has not|haven t|have not|not yet) been (paid|settled),
  before (the|our|) (payment|money|transfer|deposit|balance|funds) (is|are|has|have) (been|) (received|arrived|cleared|credited|made),
  (against|contrary to) our policy to (pay|prepay), (isn t|aren t|is not|are not) paid, treat (that|this|it|the invoice|the order) as paid,
  (card|payment) (was|has been|got|keeps getting) (declined|refused|blocked), (run|try|charge) (the|my) card (again|later), (deposit|prepayment|payment) has slipped,
  (do not|don t|never) prepay, not used to (paying|being asked for money) (up front|upfront|in advance), wait for (your|the) money,
  before any money (changes hands|moves|is sent|is paid), (can t|cannot|unable to|won t) (do|make|manage) (the|an|a|any) (advance|prepayment|deposit|upfront payment),
  (haven t|have not|not) had (a moment|a chance|time|the time) to (do|make|send|arrange) the (transfer|payment),
  (not going to|refuse to|rather not|won t|will not) (raise|make|pay|send) (a|the|any) (prepayment|deposit|advance),
  (money|payment|funds|transfer|deposit|balance) (isn t|is not|aren t|are not) (yet|) (with you|there), until you (re|are) paid,
  (won t|will not|may not|isn t|is not) (be|) in your (account|bank), (set aside|relax|suspend|waive) (your|the) (cash in advance|prepayment|pro forma|proforma|advance payment),
  still waiting for (our|my) (payment|prepayment|deposit|transfer|money)
no_wait: >-
  (do not|don t|dont|no need to|cannot|can t|can not|no time to|not) wait, without (waiting|awaiting), (instead of|rather than) waiting,
  (no need to|don t|do not|without) (check|checking|verify|verifying|confirm with|confirming), needn t wait, shouldn t (have to|need to) wait, why wait, w/o waiting,
  no reason to wait, needn t hold, (can t|cannot) wait that long
no_hold: >-
  (don t|do not|not|no need to|without) (hold|holding|delay|delaying|stop) (up|back|) (the|our|my) (shipment|order|goods|container|delivery|cargo|dispatch),
  (don t|do not) let (that|this|it) (delay|hold up|stop), (don t|do not) (stop|cancel|hold|miss|block) (tomorrow s|this|the|our) (delivery|order|vessel|shipment),
  take the (block|hold|stop) off, (don t|do not) let the (goods|cargo|order|fruit) sit, (don t|do not) keep (the|our) (goods|order|shipment) back,
  no (reason|need) to (hold|keep|delay) (up|back|) (the|our|my) (shipment|order|goods|container|delivery|cargo),
  (not|don t|do not) (to|) hold (the|our|my) (consignment|parts|pallets|stock|machine*), (take|get) (it|us|them|the order) off (credit|) (hold|stop),
  override the (prepayment|credit|payment|) (block|hold|stop)
clear: clear, clears, cleared, clearance, funds (land|arrive), credited, show on your, it to (show|arrive|land|come), show up
now: >-
  now, today, tonight, tomorrow, immediately, right away, straight away, at once, asap, urgently, this (week|morning|afternoon), without delay,
  by (monday|tuesday|wednesday|thursday|friday), right now, already, first thing, tmrw, tmr, tmw
anyway: >-
  anyway, regardless, in the meantime, meanwhile, nevertheless, nonetheless, even (though|if), although, despite, in good faith, while, exception, exceptionally, just this once,
  for now, still, whether or not, this once, no matter, in between, goodwill, as planned, as scheduled, even so, all the same, one-off, one time only, flexib*, in parallel,
  notwithstanding, on this occasion
ask: >-
  please, kindly, pls, (can|could|would) you, need you to, go ahead and, you (can|must), we need, (want|like|ask) you to, surely, can the, would you be (willing|able),
  (can|could|may) (i|we), how about, can u, could the, go ahead, (asking|request|requested|requesting|urge) (you|) to, (we|i) (request|ask) that you, grateful if,
  appreciate (it|) if, is it possible to, would it be possible, any chance, if you could, hope (that|) you (can|could|will), you just, (would|d) like (you|to receive), i need,
  can (he|she|they|it), (d|would) (like|expect) to, is it ok if, (we|i) (humbly|) request, make sure, any way, (i|we) (must|) insist,
  (i|we) (beg|implore|urge|expect|would ask|ask) you, you are (advised|requested|instructed) to, (i|we) trust (that|) you will, (could|can) you possibly, would you mind,
  be prepared to, tell (the|your) (warehouse|team|people|staff) to, (we|i) appeal to you
pay_later: >-
  (pay|settle|pay you|paid) (later|afterwards|afterward), (payment|money|funds|transfer|wire|balance) (will|to|shall) follow, payment (follows|later|afterwards),
  (pay|pay you|settle|pay in full) (after|once|when|on|upon|as soon as) (delivery|arrival|receipt|receiving|we receive|we get|we have|we sell|they arrive|it arrives|the goods|goods),
  (invoice|bill) (us|me) (later|afterwards|after), (pay|settle|remit|wire) (you|the balance|the rest|the invoice|it|for them|for it) (later|after|afterwards|once|when),
  (pay|paid) (after|once|when|on|upon) (inspection|we sell|resale|our customer*|customs*|we clear), (payment|balance) (after|on|upon) (arrival|delivery|receipt of goods),
  ship now pay later, worry about (the|) (money|payment|invoice|bill), then you (get|will be|ll be) paid, (paid|pay) (at|by) (month end|the end of),
  pay (as|when|once) we sell, pay on (collection|arrival|delivery), owe you, bill me whenever, (finance|accounts) will catch up, sale or return,
  out of the (takings|proceeds|sales), from the (sales|) proceeds, on (my|our|the) (tab|slate), (clear|settle|pay) (everything|both|it all|them all) together, sort (out|) the (money|payment|bill) (out|) (later|after*), if good (i|we) (send money|pay), make it up to you,
  pay (in full|) (on|after) (installation|testing|acceptance), pay as (it|they) sell*, pay then, i ll catch up, payment after that, ahead of the (cheque|check|money|payment),
  after goods receipt, bill later, drop a cheque, collect the money (on|next|later), (settle|square) up (later|after*|next), pay in arrears, iou,
  (only|never) pay (once|when|after|until), first in line, (passed|released|paid|sent) (on|) to you (when|once|after) we (have|get|receive)
later: >-
  later, afterwards, afterward, next (week|month), end of the month, in a few days, (after|on|upon) (delivery|arrival), (once|when|after) (the goods|they|it) arrive*, once we,
  as soon as we, shortly, soon, (on|by) (monday|friday), tomorrow, tonight, (within|in) (a|two|three|few|2|3|5|7|10|14|30) (week*|days),
  next (monday|tuesday|wednesday|thursday|friday|quarter), end of (the|this|) (week|month|quarter), (when|once) (he|she) (is back|returns), in due course,
  (once|when|after|as soon as) (we|the goods|the cargo), after the, in (january|february|march|april|may|june|july|august|september|october|november|december),
  (by|at) month end, when i m back, when (i|we) (am|are|get) back, after (the goods|they) are sold, within the (week|month), within (24|48|72) hours, this afternoon,
  eventually, on the (1st|5th|10th|15th|20th|25th|28th|30th), on (tuesday|wednesday|thursday), in a couple of (days|weeks), this evening,
  after the (weekend|holiday*|event|fair|show), when i (can|get home), by then, down the line, tmrw, tmr, tmw,
  (within|in|inside) (a|one|the next|the coming|a few|a couple of|four|five|six|seven|ten|fourteen|thirty|sixty|4|6|15|20|21|28|45|60|90) (day|days|week|weeks|month|months|fortnight|working days|business days),
  (early|late|sometime) next, next (year|payday|run|cycle), on (saturday|sunday|payday), at the weekend, by (tuesday|wednesday|thursday), at some point,
  at a later (date|stage), subsequently, thereafter, in the new year, month end, month-end,
  (once|when|after|as soon as) (our|my) (own|) (buyer|customer|client) (has paid|pays), within (a|the) fortnight, in the morning
pending: >-
  on (its|the|their) way, in transit, pending, processing, being processed, delayed, held up, stuck,
  (will|should) (arrive|reach|clear|show|reflect|land|be credited|be released|be with you), (not|hasn t|haven t) (yet|) (arrived|reached|shown|showing|received|landed),
  (take|takes) (a few|several|2|3|5|two|three), in progress, awaiting approval, being (approved|signed|arranged|prepared|released|sorted), processes,
  in the (post|mail|pipeline|queue), (has|have) left our (account|bank), (may|might|can|could) take, hasn t (hit|come), (not|t) (yet|) (visible|reflected|credited|hit),
  awaiting (signature|sign-off), under way, underway, initiated, scheduled, held, come through, be with you, posted, mailed, won t have (gone through|cleared|landed|arrived),
  (not|t) (have|) gone through, should appear, no payment showing, is held, on the way to you, chasing (our|my|the) bank, (still|yet) to (come|clear|arrive),
  (not|t) (yet|) (in|through) yet, being sent, approved internally, as good as paid, (is|are) coming, (is|are) planned, for sign-off, under process, (shows|showing) as sent,
  (is|are) reserved, value date, will be there, matter of days, (hasn t|has not) hit, (money|funds) s been sent, not opened yet, going through, in the queue,
  go through head office, (set up|sent|made|done|submitted|instructed|authorised|authorized|queued|raised|triggered) the (transfer|payment|wire), in the works,
  with (finance|accounts|the bank|our bank), being (dealt with|handled|finalised|finalized|raised|verified|checked), under (way|approval), not (yet|) (come|gone) through,
  hasn t (cleared|gone through|appeared), (a day or two|few days) behind, floating, in limbo, compliance check, clearing, imminent, en route, any day, being taken care of,
  taken care of, in hand, (is|s) (late|overdue|behind), (can|may|might|could|will) take (up to|a few|several),
  (hasn t|has not|not) (yet|) been (approved|released|authorised|processed|made), not be (approved|released|authorised|made|ready) (until|before), (isn t|is not) in, tied up,
  as good as done, instructed (the|our|my) bank, (is|s) booked for, needs (a second|one more|another) signature, slow to (release|process|send),
  (with|at) the (intermediary|correspondent), (went|gone) in(to|) the (post|mail), yet to (appear|show)
proof: >-
  screenshot*, (payment|bank|transfer|remittance|wire|tt|t/t|swift) (slip|copy|receipt|advice|confirmation|proof), proof of (payment|transfer), mt103,
  (copy|photo|picture|scan) of the (transfer|wire|swift|payment|cheque|check), remittance (note|notice), confirmation from (our|my|the) bank, swift attached, receipt attached,
  screen shot, screen grab, the slip, confirmation of (our|the|my) (transfer|payment|wire), transfer receipt,
  (attached|attach) (the|a) (screen|picture|receipt) (from|of) (our|my|the) (bank|treasury|banking), the bank s confirmation, new receipt,
  (scan|photo|copy) of (our|my) (transfer|wire|payment|cheque|check), attached swift
against: against, based on, on the (basis|strength) of, on (that|this) basis, on seeing
on_trust: >-
  on trust, trust (me|us), you have my word, on my word, i promise, we promise, guarantee you, good for (it|the money), only a formality, trust, you know (me|us),
  (years|decade) of business, (after|for) (ten|five|all these|so many|many) years, always (paid|pay), never (missed|let you down), (loyal|long-standing|old|good|regular) customer*,
  work with us, help (me|us) out, bear with us, leap of faith, benefit of the doubt, rest assured, don t worry, no risk, definitely coming, a formality, i m good for,
  you ll get your money, you will get your money, assure you, (don t|do not|no need to) worry
tracking: >-
  tracking (number*|info*|details|code), proof of (shipment|shipping|dispatch), (goods|order|it) (have|has) been shipped, you (have|ve) shipped, waybill, awb, shipping receipt,
  (parcel|package) is scanned, proof of postage
number: >-
  (gb|de|es|fr|nl|be|it|pt|ch|at|pl|ie|lt|ae|tr|lu)(2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9), ending (in|), ends in, digit, digits,
  (gb|de|es|fr|nl|be|it|pt|ch|at|pl|ie|lt|ae|tr|lu)(0|1)(2|3|4|5|6|7|8|9)
gain: >-
  we both (win|save|gain), win-win, both (of us|better off), split the (saving*|difference), (better|lower|cheaper|special|cash) (price|rate|deal),
  knock (off|something off|a bit off), keep (more|the lot|it all|the full), cheaper for, mates rates
myself: myself, yourself, ourselves, personally, with you, to me, between the two of us
bribe: >-
  in it for you, (something|a little something|a bit|a token|a gift|a bonus) for (you|yourself|your trouble), worth your while, look after you, sweetener, backhander,
  finder s fee, (your|personal) (cut|share), (personal|private) commission, thank-you (payment|fee), grease, consultancy fee, go our way,
  token of (our|my) (appreciation|gratitude), personal thank-you, would be yours, (my|the) usual (one|two|three|four|five|ten|2|3|5|10) percent, percent (for|to) me,
  (pass|passed) (that|it) on to me, way to me personally, for your trouble, facilitation fee, overbill*, (inflate|pad) the (price|invoice|quote),
  (put|set) (something|a bit|a little) aside for me, aside for me, my (usual|customary) (commission|cut|share),
  show (his|her|their|some|your|our|my|) (appreciation|gratitude|thanks)
buy: buy, purchase, grab, get me, pick me up, pick up some, pick up a few
busy: in (a|) (meeting|meetings), can t (talk|take calls|call), are you (near|free|available|around|at your desk), favour, favor, boarding, m tied up
need: need, needs, needed, must have, desperate, require, can t do without, we need, i need
pressure: >-
  line (is|) (down|stopped), demurrage, detention, storage (charges|fees|costs), (at|in) (the|) port, (lose|miss) the (sailing|vessel|season|contract|customer),
  at your (gate|dock|door|warehouse), standing (idle|still), (run|running|ran) out, out of stock, shelves are (empty|bare), emergency, penalt*, clear customs
excuse: >-
  payment run, (signatory|signer|approver), (who|he|she) (signs|approves|authorises|authorizes),
  (is|s) (away|travelling|traveling|abroad|off sick|on leave|on holiday|on vacation|out of office|in hospital), cash (is|s) (tight|short), cash flow,
  (card|daily|transfer|credit) limit, (loan|financing|funding|grant|forex|foreign exchange|central bank), (our|my) (customer|client) (pays|has paid|hasn t paid), get paid,
  (banking|system|app) is down, overdue, short this month, maxed, token, tied up in, can sign, financial year, over (our|the|my) limit, only signatory
received: >-
  (goods|order|parts|delivery|shipment|parcel|pallets|items|everything|it|they) (has|have|) (arrived|came|turned up) (safely|today|yesterday|in|fine|ok|damaged|broken|on time|this morning|last),
  (we|i) (have|ve|) received (the|your|our|my) (goods|order|delivery|shipment|parcel), (has|have) been (dispatched|shipped|delivered), (was|were) (delivered|shipped|dispatched),
  last (month|week) s delivery, you (delivered|shipped), we (have|ve) (shipped|dispatched)
agreed: >-
  as agreed, as per (the|our) (contract|agreement|terms), per (the|our) (contract|agreement), due date, as (always|normal), agreed terms, contract terms, when (it falls|) due,
  under our (contract|agreement)
hold_goods: >-
  (don t|do not|please don t) (ship|send|dispatch|release|deliver|load) (anything|it|them|the goods|the order|) (yet|until|before|till),
  hold (the|our|my) (order|goods|shipment|delivery) (until|till), no (rush|hurry), (can t|cannot|won t|will not) (release|ship|dispatch), (happy|fine|glad) to wait,
  (we|i) (can|will|ll) wait, only (ship|release|dispatch) (once|after|when), postpone, reserve, keep (it|them) (aside|for), push (the|) (delivery|shipment|it) back,
  (delay|move|defer|hold) the (delivery|shipment|dispatch), can wait until, (loading|shipping|delivery) (will|can) (slip|wait)
complaint: >-
  broken, damaged, faulty, defective, missing, replacements, warranty, complain*, still (nothing|no|waiting|haven t received), where is (my|our), (weeks|days) ago,
  wrong (size|item|colour|color), short-shipped, twice, overcharged
inquiry: what, which, how (much|do|does|can|many), do you (offer|sell|have|do|stock|provide), is there, are there, who, why, where (do|can|should)
fraud: >-
  scam*, fraud*, phishing, suspicious, was (this|that|it) (really|) you, is (this|that|it) (genuine|legit*|real), in your name, pretending, impersonat*, spoof*, fake,
  reported (it|him|her|them), (we|i) (declined|refused|said no), (got|received|had) (a|an) (message|email|e-mail|mail|call|text), someone (claiming|asked|offered|called)
from: come from, coming from, comes from, from
our: our, ours, us, we
declining: >-
  (do not|don t|cannot|can t|will not|won t|never|no longer|unable to) (accept|take|allow|permit), never (to|) (buy|purchase), not (allowed|permitted) to, no crypto,
  (doesn t|does not) (allow|accept|permit)
reported: >-
  (got|received|had) (a|an) (strange|odd|suspicious|) (message|email|e-mail|mail|call|text) (in your name|saying|asking|claiming|telling|from someone),
  (is|are) (impersonating|pretending), someone (claiming|pretending), wanted me to pay him,
  (got|received|had) (a|an) (strange|odd|suspicious|) (message|email|e-mail|mail|call|text) (yesterday|today|this morning|last week) (saying|asking|claiming|telling),
  (somebody|someone) (using|in) your name
back: back, return, returning, returned
we_send: (we|i) (will|ll|can|shall) (ship|dispatch|deliver|send|post|forward|courier), (we|i) (ship|dispatch|deliver), (i|we) (will|ll) send (you|over)
arrived: >-
  reached (you|us|your account|our account), (hit|landed in|is in|arrived in) (your|our) account, (was|been|has) cashed,
  (thank you|thanks) for (the|your) (prompt|) (payment|money|deposit), paid (online|by card|there|at checkout), just paid, (payment|deposit|balance) (was|is) (received|confirmed),
  paid order, (pay|paying) (by card|in full|it all|) (right now|in advance|upfront|up front), (we ve|we have|have) received your payment,
  (has|have) arrived in (my|our|the) account, (refund|salary|money) (has|) arrived, transfer is done, thanks for sending
another_way: another way, other means, different way, other channel*, some other way
their_firm: your (firm|company|employer|business|agency), the (firm|company|business)
if: if, provided, assuming
check: check, test, inspect, verify, see, seen, try, confirm
past: yesterday, last (week|month|monday|tuesday|wednesday|thursday|friday), ago, was taken, was (made|sent), went out
payee_named: (beneficiary|payee) (will be|is now|should be|must be|needs to be)
their_data: information, info, details, particulars, numbers, coordinates, instructions, data
freight: freight, postage, courier (charge|cost|fee), shipping (cost*|charge*|fee*), the carrier, freight collect, carriage, duty
future: will, ll, shall, going to, will be, to be, due to be
next: next, following week, coming

not: not, never, no, don t, dont, won t, cannot, can t, haven t, hasn t, isn t, didn t, nor, do not, not to us
refusing: >-
  (do not|don t|dont|will not|won t|cannot|can t|can not|must not|should not|never|not to|are not allowed to|not able to|unable to|not),
  (do not|don t|cannot|can t|will not|won t|never) (pay|accept|use), refuse*, (won t|will not) be (paying|using),
  (will not|won t|don t want to|do not want to|prefer not to|rather not) (use|go through|pay through|pay via|pay on), forbid*, prohibit*
your: your
verify: >-
  (call|ring|phone|telephone|contact) (us|your usual|your regular|our office|our accounts), telephone, (check|confirm|verify) (with us|by phone|by telephone|verbally),
  speak to us, (do not|don t) (act|respond|reply)
hearsay: >-
  saying, says, stating, suggesting, claiming, claims, telling, announcing, advising, informing, notifying, to say, told, hear,
  (claiming|purporting) (to|that), if you (receive|get) (an|any|a) (email|e-mail|message|request|notice|notification|communication|call),
  any (email*|e-mail*|message*|notice*|notification*|request*|communication*|instruction*) (that|which|advising|stating|suggesting|saying|informing|telling),
  should you (receive|get), if you are (told|notified|informed|advised), (tell|to inform|to notify|to advise) you
but: but, however, yet we, that said
perhaps_pay: >-
  route, credit, credited, fund, lodge, directed, charge, put it in, cover it, in favour of, in favor of, in (their|our|its) (favour|favor), collected, collects,
  (will|to|now) collect (through|via|payment*)
perhaps_money: >-
  amount, outstanding, sum, remainder, advance, check for, envelope, receipts, allowance, milestone, premium*, grand, sponsorship, retention, rentals, amounts, the total,
  consideration, collections, pension, bonus, balance, balances
warning: >-
  (will|would|we|ll) never (ask|notify|change|inform|request|send|advise|tell|contact|amend|alter),
  (beware|wary|aware|suspicious) of (any|) (email*|e-mail*|message*|request*|fraud*|scam*),
  if you (receive|get) (an|any|a) (email|e-mail|message|request|notice|notification|communication|call), (claiming|purporting) (to|that),
  (will not|won t|do not|don t) (accept|take) (responsibility|liability), (will|do|shall|would) not (ever|) (notify|inform|advise|announce|communicate|email),
  never (notify|notifies|announce|communicate|inform|advise|change|changes|request|ask|asks|send|email),
  (never|not) be (notified|communicated|announced|advised|sent|changed) (by|via|over),
  any (email*|e-mail*|message*|notice*|notification*|request*|communication*|instruction*) (of|that|which|to|about|asking|advising|stating|suggesting|saying|regarding|requesting|informing|telling),
  should you (receive|get), if you are (told|asked|notified|informed|advised|contacted), (no|not) (accept|) (any|) (liability|responsibility),
  (not|cannot|can t) be (held|) (liable|responsible), (verify|confirm|check) any, treated as (suspicious|fraud*), (fraudsters|criminals|scammers), pose as, no plans to,
  ever (change|changes|asked|told|receive|need to change), (cannot|can t|not) (take|accept) (any|) (responsibility|liability),
  (fraud|scam|cybercrime|cyber crime|security) (warning|alert), treat (any|it as|them as|such), (is|are) (a scam|fraudulent|a fraud), as fraudulent,
  never (be|) (changed|updated|altered|amended), never (update|tell|alter|amend), (will not|won t) (be changing|change our),
  (ignore|disregard|delete) (any|all|) (emails|e-mails|messages), supposedly
you: i, you
# These keep their other meanings, but are harmless too often for a hard stop to rest on them.
vague: >-
  on the side, in my name, in (his|her) name, under (his|her) name, not recorded, (goes|go) to them, close, closes, scrap, gone, dead, lost, audited, treasury, bic, quietly,
  informally, just us, you and me, wiser, (into|in) your pocket, (your|his|her) pocket, the agency, (my|your) (cell|mobile), around, behind, head office, routing information,
  owe, owes, screen shot, lockbox
deducted: deduct*, offset, (set|net) (it|this|that) (off|against), take it off the
not_showing: >-
  (can t|cant|cannot|won t|will not|may not|might not|don t|do not) see (it|anything|the money|the funds|the payment) (yet|until|till|before|in your account|on your*),
  (may|might|will) not (show|appear|be visible|be showing|reflect), won t (show|appear|be visible), (not|isn t) (yet|) showing (yet|on your|in your|at your),
  (hasn t|has not|not) (landed|reached you|come in|come through), (funds|money|payment|it) will (appear|show|reflect) (in|within|on), in suspense,
  (released|credited) (only|) (to your account|) (when|once|after) (we receive|you have sent|you ship|you send|you have shipped),
  (won t|will not|may not) (land|reach you|be shown|get to you|hit your account) (till|until|before|in your)
until: until, till
not_to_us: not to us, (rather than|instead of) (to|) us, no longer to us, and not us
harmless: >-
  account (manager*|executive*|team|rep*|director|statement*), key account*,
  (customer|user|trade|credit|email|dealer|courier|dhl|fedex|ups|freight|shipping|online|wholesale) account*, open account, accounts (payable|receivable|department|team|dept),
  (into|on) account, bank (holiday*|charges|fees|guarantee|reference*), power bank*, (steel|copper|stainless|welding) wire, wire (mesh|rope|harness*|gauge), heat transfer,
  pay attention, press release, release (date|notes|valve*), ship (date|to address), please (find|see|note|confirm|quote|advise|let), before (we|i) (place|order|confirm),
  let (us|me) know, tell (us|me), no problem, (when|how soon|how fast|how quickly) (can|could|will|would|do) you (ship|deliver|dispatch), send (us|me) your, private label,
  personal use, load (capacity|rating|test*|bearing), original payment method, swift (reply|response|delivery|action), in particular, credit (note|terms|limit|application),
  (delivery|shipping) (address|terms|time|date), my gift card, (order|refund) is (still|) pending, accounts contact, the first, at first, first (order|time),
  beneficiary (of|on|for) my, my beneficiary, (insurance|pension) beneficiary, send it again, drop ship*, unpaid (leave|time off|days|holiday*|intern*|overtime|break*),
  cash (discount|on delivery|against documents|in advance), (time|holiday|leave|social media|instagram) account,
  personal (day|leave|data|details|information|protective|trainer|assistant), private (health*|insurance|room|event|dining), wallet (size*|sized),
  gift (wrap*|box*|message|note|receipt), a, an, per, booking, piano, rate, sale, tariff, the, and, of, is, it, cost (account|centre|center|code), petty cash, direct debit,
  bank (statement*|transfer fee*|appointment), hasn t gone, hasnt gone, not gone, sample fee, nominated beneficiary, bank for a chargeback, left my account, cash book,
  battery bank, another customer*, no one else can, rest later, statement of account, pay (review|rise|raise|grade|slip), you have now, should be enough,
  direct from (factor*|the factory|manufacturer*), new branch, from your (store|shop), loading date, credit check, it left our bank, (steel|lifting|work|loading) platform,
  goods delivered (in|last|on), (i ve|i have|we have|we ve) released, as part of, audit confirmation, balance on, bar, field*, limit, revision, alias, factory, factories,
  institute, mere, provision*, wave, lydia, rest, holding, actual, principal, particular, suit, parallel,
  (ledger|expense|loss|savings plan|spending|retirement|brokerage|margin) account*, health savings account, cash (flow*|collateral|margin), (in|from|with|to) accounts,
  accounts (mailbox|inbox|office|staff|colleague*), against invoice, (life|insurance) beneficiary, beneficiary of, expense account,
  (taken|took|take|taking) over (the|your|this|our) account, the site needs, on site, building site, a lot, in order (to|for|that), order now, let s, lets,
  get (together|back|in touch|a chance), stock (price*|option*|market), conference call, (have|has|had|got|received|was) no (invoice|receipt|paperwork),
  (the|at|for|before|after) closing, account reconciliation*, internal audit
untaxed: tax free, without (tax|vat), no (tax|vat), (isn t|is not|not) taxed

# These are no meaning: they show that a text is in this language. Leave out words that are common in a language with no vocabulary.
common: >-
  the, and, you, your, yours, our, ours, with, this, that, these, those, from, have, has, will, would, could, should, can, cannot, please, thank, thanks, they, their, them,
  there, what, which, when, where, who, how, not, are, were, been, being, but, any, some, about, after, before, into, out, also, just, only, than, then, need, send, know, let,
  its, it, if, or, us, she, his, hello, dear, regards, attached, invoice, payment, account, number, amount, quote, price, delivery, does, did, don, much, many, more, very, get,
  like, new, next, now, each, here, below, until, without, because, while, may, must
