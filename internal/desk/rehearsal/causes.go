package rehearsal

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/report"
	"github.com/countersign-project/countersign/internal/store"
)

// longestParticular is the most characters in what is said of one cause.
const longestParticular = 160

// A cause is a reason for which mail waits, as the person who can mend it thinks of it.
type cause struct {
	name, title, remedy string
	codes               []string // of the reasons that it stands for
}

// The causes that code names.
const (
	otherCause  = "other"
	unsureCause = "unsure"
)

var causes = []cause{
	{string(policy.NoProduct), "A product is not in the catalogue", "Add the product to the catalogue, or add the name that buyers use for it.", nil},
	{string(policy.NoAnswer), "The FAQ has no answer to a question", "Add an entry to the FAQ for each question that comes often.", nil},
	{string(policy.NoValue), "The records lack a price or another value", "Add the value to the product's record. The Records page shows what could not be read.",
		[]string{policy.CodeUnverified, policy.CodeLookupFailed, policy.CodeNotAllowed, policy.CodeNoAmount, policy.CodePacks, policy.CodeCurrency}},
	{"sender", "The sender is not proven", "If this holds most mail, an admin finds the setting to change on the Go live page, or with countersign doctor. Otherwise a person answers such senders.",
		[]string{policy.CodeUnauthenticated}},
	{"address", "The mail was not addressed to the desk", "If an address is the desk's own, list it under aliases in countersign.yaml.", []string{policy.CodeOnlyCopied}},
	{"forward", "A colleague forwarded the mail", "Ask buyers to write to the desk itself.", []string{policy.CodeForwarded}},
	{"approval", "A price or term needs its owner", "The policy asks for this. After some weeks, Insights shows which of these are never corrected and could go by themselves.",
		[]string{policy.CodeTier, policy.CodeTopic, policy.CodeChannel}},
	{"customer", "The buyer may have terms of their own", "Check the buyer's addresses and terms in the list of customers.", []string{policy.CodeCustomer}},
	{"category", "A person answers this kind of mail", "That is right for complaints, orders and all else that needs judgement. Only a routine kind of mail should get auto_reply and phrases in the policy.", []string{policy.CodeCategory}},
	{"flag", "The mail touches a sensitive matter", "If ordinary mail is caught, narrow the words of the risk flag in the policy.", []string{policy.CodeRiskFlag}},
	{"fraud", "The mail may be fraud", "Nothing needs to change. Check such mail by calling a number that you already have.", []string{policy.CodeHardStop, policy.CodeSignal}},
	{"automated", "A program wrote the mail", "Nothing needs to change. Newsletters, receipts and bounces get no reply.", []string{approval.CodeAutomated}},
	{"unreadable", "The mail or an attachment could not be read", "A person opens such mail. Buyers can help by sending lists as text, CSV or Excel.", []string{desk.CodeUnreadable}},
	{"private", "The mail may be a private matter", "Add routine questions to the FAQ, so that they are recognised.", []string{policy.CodeNotRoutine, policy.CodeNamesReader}},
	{"wording", "The reply has words that nobody approved", "Add the sentences that you want to send to the policy's phrases.",
		[]string{policy.CodeCommitment, policy.CodeStatement, policy.CodeUnapproved, policy.CodeDecision}},
	{"link", "The reply links to a site that the policy does not allow", "Change the link in the phrase or the record, or add its site to links in the policy.", nil},
	{"rule", "A rule or limit of the policy applies", "Change the rule in the policy if it holds too much.", []string{policy.CodeRule, policy.CodeRuleFailed, policy.CodeLimit}},
	{unsureCause, "The desk did not understand all of the mail", "A person answers such mail. A model reads small talk and long letters better than the builtin drafter does.",
		[]string{policy.CodeNotSafe, policy.CodeNotConfident, policy.CodeNoReply, desk.CodeDoubt}},
	{otherCause, "Something else", "Run countersign try on such a mail to see every reason.", nil},
}

func causeWhere(fits func(cause) bool) cause {
	if i := slices.IndexFunc(causes, fits); i >= 0 {
		return causes[i]
	}
	return causes[len(causes)-1]
}

func causeNamed(name string) cause { return causeWhere(func(c cause) bool { return c.name == name }) }

// causesOf says what kept a mail from going by itself. For a blocked one, that is only what blocked it.
func causesOf(pol *policy.Policy, t desk.DryRun) (found []store.RehearsedCause) {
	add := func(name, gist, words string) {
		words = clip(strings.Join(strings.Fields(words), " "), longestParticular)
		if c := (store.RehearsedCause{Cause: name, Gist: cmp.Or(gist, words), Words: words}); !slices.Contains(found, c) {
			found = append(found, c)
		}
	}
	blocked := t.Decision.Verdict == policy.Block
	for _, g := range t.Facts.Gaps {
		switch lack := (report.Gap{Field: g.Field, Currency: g.Currency}).Lack(); {
		case blocked || t.Decision.Verdict == policy.Send:
		case lack != "":
			add(string(g.Kind), "", g.Words+": "+lack)
		default:
			add(string(g.Kind), g.Gist, g.Words)
		}
	}
	for _, reason := range t.Decision.Reasons {
		c := causeWhere(func(c cause) bool { return slices.Contains(c.codes, reason.Code) })
		if !blocked || reason.Tier == policy.Never {
			c.name, reason.Message = particularOf(pol, t, c.name, reason)
			add(c.name, "", reason.Message)
		}
	}
	if t.Decision.Has(desk.CodeUnreadable) && t.Mail.From.Address == "" { // nothing else is known of it
		return []store.RehearsedCause{{Cause: "unreadable"}}
	}
	// A drafter is unsure of any reply that it cannot finish or that waits anyway, which says nothing more.
	explained := slices.ContainsFunc(found, func(c store.RehearsedCause) bool {
		return !slices.Contains([]string{unsureCause, "sender", "address", "forward"}, c.Cause)
	})
	if explained {
		found = slices.DeleteFunc(found, func(c store.RehearsedCause) bool { return c.Cause == unsureCause })
	}
	return found
}

// particularOf returns the cause that a reason counts under, and the words that tell it from others of that cause.
func particularOf(pol *policy.Policy, t desk.DryRun, name string, reason policy.Reason) (string, string) {
	_, quoted, _ := strings.Cut(reason.Message, `"`)
	quoted, _, _ = strings.Cut(quoted, `"`)
	switch field := card.Capital(card.FieldNoun(pol, proposal.Reply, reason.Field)); {
	case name == "approval" && reason.Field == policy.ValidityField && reason.Code == policy.CodeTier, name == unsureCause && reason.Code != desk.CodeDoubt:
		return name, "" // every quotation has the first, and the title says the second
	case name == "approval" && reason.Field != "":
		return name, field + ", for " + card.Words(reason.Owner)
	case name == "wording" && reason.Field == policy.LinkField:
		return "link", quoted
	case name == "sender":
		return name, card.Capital(t.Facts.Unproven)
	case name == "address" && len(t.Mail.To) > 0:
		return name, strings.ToLower(t.Mail.To[0].Address)
	case name == "forward":
		return name, t.Facts.Forwarder
	case name == "category" && t.Category == "":
		return unsureCause, ""
	case name == "category":
		return name, card.Label(t.Category)
	case name == "fraud" && strings.HasPrefix(quoted, "unreadable"):
		return "unreadable", ""
	case name == "flag", name == "fraud":
		return name, card.Label(quoted)
	}
	return name, card.Capital(cmp.Or(reason.Plain, card.InWords(pol, reason.Message)))
}
