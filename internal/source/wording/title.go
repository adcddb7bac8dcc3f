package wording

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// Role is what a column holds. Those that a policy can name are policy.TitleRoles.
type Role string

// The roles.
const (
	Unknown     Role = ""
	Ignored     Role = policy.Ignore
	Code        Role = "sku"
	Name        Role = "name"
	Variant     Role = "variant"
	Price       Role = "unit_price"
	Least       Role = "min_quantity"
	Most        Role = "max_quantity"
	Currency    Role = "currency"
	Unit        Role = "unit"
	PricePer    Role = "per"
	Minimum     Role = "moq"
	LeadTime    Role = "lead_time_range"
	Incoterm    Role = "incoterm"
	Certificate Role = "certification"
	From        Role = policy.ValidFrom
	Until       Role = policy.ValidUntil
	Remark      Role = "remarks"
	Customer    Role = "customer"
	CustomerID  Role = "customer_number"
	Mail        Role = "mail"
	Discount    Role = "discount"
	PartNumber  Role = "part_number"
	Question    Role = "question"
	Answer      Role = "answer"
	Language    Role = "language"
	Keywords    Role = "keywords"
	Aside       Role = "other" // kept under its own title, and no part of a name

	Private    Role = "private"     // a cost or a margin
	OtherMoney Role = "other money" // a retail price, a total, last year's price
	Model      Role = "model"       // the code, or a family of codes
	Quantity   Role = "quantity"    // may be a break, a pack or what a price is for
	Ledger     Role = "ledger"      // an order's number
)

// RoleOf returns what a title says that its column holds.
func RoleOf(title string) Role {
	words := Words(title)
	if len(words) == 0 || len(words) > 24 {
		return Unknown
	}
	_, isTier := TierIn(title)
	priced := priceWords.in(words)
	money := priced || CurrencyIn(title) != ""
	for _, rule := range []struct {
		role  Role
		holds bool
	}{
		{PartNumber, partNumberWords.in(words)},
		{Private, privateWords.in(words) && (money || !variantWords.in(words) && !minimumWords.in(words) && !quantityWords.in(words) && !slices.Contains(words, "量"))},
		{Code, codeTitles.isAll(words) || codeTitles.in(words) && without(words, codeTitles, modelTitles) == nil},
		{Model, modelTitles.isAll(words)},
		{PricePer, perTitles.isAll(words)},
		{Currency, currencyTitles.isAll(words)},
		{Unit, unitTitles.isAll(words)},
		{Incoterm, incotermWords.in(words)},
		{OtherMoney, otherMoneyWords.in(words) || !priced && taxWords.in(words) && CurrencyIn(title) == ""},
		{Discount, discountWords.in(words) && !priced && !paymentWords.in(words)},
		{Most, upperQtyWords.in(words) && !hasDigit(title) || upperTitles.isAll(words)},
		{Least, lowerQtyWords.in(words) && !isTier && without(words, lowerQtyWords, plainWords, quantityWords) == nil || lowerTitles.isAll(words)},
		{Price, priced},
		{LeadTime, leadTimeWords.in(words)},
		{Minimum, minimumWords.in(words) && (!isTier || IsNumbered(title))},
		{Aside, asideWords.in(words) || paymentWords.in(words)},
		{Price, money || sellingTitles.isAll(words)},
		{Aside, packWords.in(words) && !isTier},
		{Ledger, ledgerWords.in(words)},
		{Certificate, certWords.in(words)},
		{Mail, mailWords.in(words)},
		{Question, questionTitles.isAll(words) && !isLanguage(words)},
		{Answer, answerTitles.isAll(words) && !isLanguage(words) && !plainWords.isAll(words)},
		{CustomerID, customerIDs.in(words)},
		{Aside, familyWords.in(words) && !quantityWords.in(words)},
		{Customer, customerWords.in(words)},
		{Language, languageTitles.isAll(words)},
		{Keywords, keywordTitles.isAll(words)},
		{Remark, remarkWords.in(words)},
		{Least, lowerQtyWords.in(words) && (!isTier || IsNumbered(title))},
		{Quantity, quantityWords.in(words) && (!isTier || IsNumbered(title))},
		{Name, nameWords.in(words)},
		{Variant, variantWords.in(words)},
	} {
		if rule.holds {
			return rule.role
		}
	}
	return Unknown
}

func isLanguage(words []string) bool { return len(words) == 1 && len(words[0]) == 2 }

// IsNumbered tells "Qty 2" and "Price 2", whose number only counts the columns.
func IsNumbered(title string) bool {
	digits := slices.DeleteFunc(Words(title), func(word string) bool { return !hasDigit(word) })
	return len(digits) == 1 && len(strings.TrimLeft(digits[0], "abcdefghijklmnopqrstuvwxyz")) == 1
}

// PriceTitle is all that the title of a column of prices says.
type PriceTitle struct {
	Tier     Tier
	Tiered   bool
	Currency string
	Per      Per
	Incoterm string
	// Own is the words that are left, such as "dealer" or "2026". They tell one list of prices from another.
	Own string
	// Scaled tells that those words may change what the numbers mean, as "cents" does.
	Scaled bool
}

// ReadPriceTitle reads a title such as "FOB price USD per 100, 500-999 pcs".
func ReadPriceTitle(title string) (t PriceTitle) {
	t.Per, title = cutPer(title, true)
	t.Tier, title, t.Tiered = cutTier(title)
	currencies, title := cutCurrencies(title, true)
	t.Incoterm, title = cutIncoterm(title)
	words := Words(compoundPrice().ReplaceAllString(title, "$1 $2"))
	counts := quantityWords.in(words) || lowerQtyWords.in(words) || !priceWords.in(words)
	own := slices.DeleteFunc(without(words, priceWords, plainWords, quantityWords, minimumWords), func(word string) bool {
		switch {
		case !isGoodsUnit(word):
			return len(word) == 1 && t.Tiered // the A of "Tier A"
		case t.Tiered && counts:
			t.Tier.Unit = cmp.Or(t.Tier.Unit, word)
		case record.IsPack(word): // a pallet price may be for a pallet, or for who buys one
			return false
		case t.Per == Per{} && !IsPieces(word):
			t.Per.Unit = word
		}
		return true
	})
	if t.Currency = one(currencies); len(currencies) > 1 && t.Currency == "" {
		own, t.Scaled = append(own, currencies...), true
	}
	t.Scaled = t.Scaled || scaleWords.in(own) || slices.ContainsFunc(own, func(word string) bool { return hasDigit(word) && Year(word) == 0 || record.IsPack(word) })
	t.Scaled = t.Scaled || perCentSign().MatchString(title)
	t.Own = strings.Join(own, " ")
	return t
}

var (
	compoundPrice = pattern(`(?i)(\pL{2,})(preise?|prijs|prijzen)\b`)
	// After no number, some trades write "per 100" and "per 1,000" so.
	perCentSign = pattern(`(?:^|[^\d\s])\s*[%‰]`)
)

// IsLedgerTitle tells a title such as "Order no.".
func IsLedgerTitle(title string) bool { return ledgerWords.in(Words(title)) }

// IsPartNumber tells a title such as "Part no.", which beside another column of codes stands over the customer's.
func IsPartNumber(title string) bool { return partTitles.isAll(Words(title)) }

// IsOnRequest tells a cell such as "price on request", which is no title.
func IsOnRequest(cell string) bool { return requestWords.in(Words(cell)) }

// IsPrivate tells a sheet's name or a heading that speaks of costs or margins.
func IsPrivate(name string) bool { return privateWords.in(Words(name)) }

// IsLedger tells the name of a sheet of orders, stock or the like.
func IsLedger(name string) bool { return ledgerNames.in(Words(name)) }

// IsFormer tells a name such as "Prices (old)".
func IsFormer(name string) bool { return formerWords.in(Words(name)) }

// IsSpecial tells a name such as "Contract prices".
func IsSpecial(name string) bool { return specialWords.in(Words(name)) }

// Year returns the latest year that a text names, or 0.
func Year(written string) (latest int) {
	for _, m := range years().FindAllStringSubmatch(written, 8) {
		latest = max(latest, 2000+int(m[1][0]-'0')*10+int(m[1][1]-'0'))
	}
	return latest
}

var years = pattern(`(?:^|[^\d.,]|\d\.)20([1-4]\d)\b`)

// IsStaff tells a title such as "Sales rep e-mail", which is about the desk's own people.
func IsStaff(title string) bool { return staffWords.in(Words(title)) }

// IsAboutPrices tells a text that has no words but those with which prices are titled.
func IsAboutPrices(written string) bool {
	_, written = cutCurrencies(written, true)
	return len(slices.DeleteFunc(without(Words(written), priceWords, plainWords, specialWords, listWords, customerWords, fillerWords), hasDigit)) == 0
}

// LanguageCode returns "de" for "German" or "Deutsch", and any other text as it is.
func LanguageCode(name string) string {
	for code, names := range languageNames {
		if names.isAll(Words(name)) {
			return code
		}
	}
	return name
}
