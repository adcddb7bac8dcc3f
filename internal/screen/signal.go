package screen

import (
	"slices"
	"strings"
)

// The signals. A policy lists those that block in hard_stops, and the rest mean review.
const (
	BankDetailChange          = "bank_detail_change"
	OffPlatformPaymentRequest = "off_platform_payment_request"
	ShipBeforePayment         = "ship_before_payment"
	SuspectedFraud            = "suspected_fraud" // resembles one of the three above, in wording too weak to block on
	ReplyToMismatch           = "reply_to_mismatch"
	UnreadableAttachment      = "unreadable_attachment"
	UnreadableMail            = "unreadable_mail" // for callers to add when message.Parse fails
	DisguisedText             = "disguised_text"
)

// Describe says what a mail with the signal does. A name that the screen does
// not raise is given back in words.
func Describe(signal string) string {
	switch signal {
	case BankDetailChange:
		return "says that bank details have changed, or asks for money to go to a new or different account"
	case OffPlatformPaymentRequest:
		return "proposes paying outside the usual channel, such as to a private account, in cryptocurrency or gift cards, or around the marketplace"
	case ShipBeforePayment:
		return "asks for goods or their documents to be released before the payment has arrived"
	case SuspectedFraud:
		return "may be an attempt to redirect a payment or to get goods without paying, though it does not say so plainly"
	case ReplyToMismatch:
		return "asks for answers to go to another address than the sender's"
	case UnreadableAttachment:
		return "has an attachment whose text cannot be read"
	case UnreadableMail:
		return "is damaged, too large or too deeply nested to be read"
	case DisguisedText:
		return "holds characters that spell unseen text or reverse what is shown"
	}
	return strings.ReplaceAll(signal, "_", " ")
}

// Text returns the signals in any inbound text, sorted. Its time grows in step
// with the text's length.
func Text(text string) []string {
	var signals []string
	if unseen, disguised := unseenText(text); disguised {
		signals = append(signals, DisguisedText)
		text += "\n\n" + unseen
	}
	for _, f := range Find(text) {
		signals = append(signals, f.Signal)
	}
	slices.Sort(signals)
	return slices.Compact(signals)
}

// unseenText spells out Unicode's tag characters, which a model reads and a
// person does not see. A flag emoji uses up to six of them honestly.
func unseenText(text string) (unseen string, disguised bool) {
	const tags, blackFlag, rightToLeftOverride = 0xe0000, 0x1f3f4, 0x202e
	var spelled strings.Builder
	inFlag := 0
	for _, r := range text {
		switch isTag := tags <= r && r < tags+0x80; {
		case r == blackFlag:
			inFlag = 6
		case isTag && inFlag > 0:
			inFlag--
		case isTag:
			spelled.WriteRune(r - tags)
		default:
			inFlag, disguised = 0, disguised || r == rightToLeftOverride
		}
	}
	return spelled.String(), disguised || spelled.Len() > 0
}
