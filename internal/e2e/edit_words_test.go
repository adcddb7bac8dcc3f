package e2e

import (
	"fmt"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

const (
	salesLead = "lena@export.example"
	finance   = "farid@export.example"
	ops       = "omar@export.example"
	askTerms  = askPrice + " Can we pay net 60?"
)

var (
	markup      = regexp.MustCompile(`<[^>]*>`)
	placeholder = regexp.MustCompile(`\{[a-z_(]+\}|\\n`)
	warning     = regexp.MustCompile(`(?s)class="(?:notice (?:warn|bad)|problem)"[^>]*>(.*?)</(?:div|p)>`)
)

func (r *mailRig) signInLink(address string) string {
	link, _, _ := testbed.Run(r.t, r.Dir, "sign-in", address)
	return r.URL + strings.TrimSpace(link[strings.Index(link, "/sign-in/"):])
}

// reviewers are the template's three owners, signed in.
type reviewers struct {
	*mailRig
	as map[string]*testbed.Visitor
}

func (r *mailRig) reviewers() reviewers {
	all := reviewers{r, map[string]*testbed.Visitor{}}
	for _, address := range []string{salesLead, finance, ops} {
		all.as[address] = testbed.NewVisitor(r.t, r.URL)
		all.as[address].Spend(r.signInLink(address))
	}
	return all
}

func cardOf(p *approval.Proposal) string { return "/proposals/" + p.ID }

func (r *mailRig) latest(p *approval.Proposal) *approval.Proposal {
	p, err := r.app.Gate.Get(r.t.Context(), identity.System, p.ID)
	r.must(err)
	return p
}

// read returns a page's words, which must hold some texts and no placeholder.
func (r reviewers) read(page testbed.Answer, wants ...string) string {
	r.t.Helper()
	words := html.UnescapeString(markup.ReplaceAllString(page.Body, ""))
	for _, want := range wants {
		if !strings.Contains(words, want) {
			r.t.Errorf("no %q in:\n%s", want, words)
		}
	}
	if found := placeholder.FindString(html.UnescapeString(page.Body)); found != "" {
		r.t.Errorf("%s is shown in:\n%s", found, words)
	}
	return words
}

func (r reviewers) expectNoWarning(page testbed.Answer) {
	r.t.Helper()
	for _, found := range warning.FindAllStringSubmatch(page.Body, -1) {
		r.t.Errorf("its writer is warned: %s", found[1])
	}
}

func (r reviewers) save(form *testbed.Form) {
	r.t.Helper()
	if page := form.Press("Save"); page.Status != http.StatusSeeOther {
		r.t.Fatalf("it was not saved:\n%s", r.read(page))
	}
}

// approveOnCards has each owner who is asked approve on the card, and returns the mail that then left.
func (r reviewers) approveOnCards(p *approval.Proposal) string {
	r.t.Helper()
	for _, approver := range r.latest(p).Approvers {
		form := r.as[r.app.Project.Rules().Policy.Owners[approver.Owner][0]].Form(cardOf(p), "approve")
		r.read(form.Page)
		form.Press("Approve")
	}
	return r.awaitProposal("it to leave", func(is *approval.Proposal) bool { return is.ID == p.ID && is.Status == approval.Executed }).Payload.Mail.Body
}

func TestHoweverFinanceWordsItsTermsTheyCanBeSent(t *testing.T) {
	t.Parallel()
	wordings := []string{
		"Net 60, payable in USD", "net 30", "30% deposit, 70% before shipment", "2% discount if paid within 10 days, otherwise net 45",
		"Irrevocable L/C at sight, FOB Ningbo only", "USD 500 up front, the rest on delivery", "T/T in advance. We ship 3 weeks after your payment arrives.",
		"As last time; call Farid on +49 171 555 0142", "We cannot offer net 60 on a first order.\nFrom the second order we can.",
		"Payment by bank transfer to the account on our invoice", "50/50", "Zahlbar innerhalb von 30 Tagen ohne Abzug", "预付30%，发货前付清",
		"Net 45 for orders above 1,000 pcs; samples are free, and this offer holds until 31 March",
		"See https://bank.example/terms or write to credit@export.example", "Cash against documents {D/P}, 1.5% a month when late",
	}
	r := newMailRig(t, "rung: approve", "")
	for i := range wordings {
		r.write(fmt.Sprintf("inbox/%d.eml", i), customerMail(fmt.Sprintf("tom@buyer%d.example", i), fmt.Sprint("terms", i), askTerms))
	}
	r.Start()
	people := r.reviewers()
	for i, words := range wordings {
		t.Log(words)
		p := r.replyTo(fmt.Sprint("terms", i), approval.Pending)
		people.read(people.as[salesLead].Get(cardOf(p) + "/edit"))
		form := people.as[finance].Form(cardOf(p)+"/edit", "editor")
		if i%2 == 0 && !strings.Contains(words, "\n") {
			form.Retype("Closing text", "[payment terms: to be written]", words)
		} else {
			form.Type("Payment terms", words)
		}
		people.read(form.Press("Show changes"))
		people.expectNoWarning(form.Page)
		people.save(form)
		people.expectNoWarning(people.as[finance].Get(cardOf(p)))
		people.read(people.as[salesLead].Get(cardOf(p)), "Written by "+finance, "Yours to approve")
		if body := people.approveOnCards(p); !strings.Contains(body, "Payment terms: "+words+"\n") {
			t.Errorf("it left as:\n%s", body)
		}
	}
}

func TestAnOwnerSetsTheDraftAsideAndIsNotWarnedOfTheirOwnWords(t *testing.T) {
	t.Parallel()
	r := newMailRig(t, "rung: approve", "")
	r.write("inbox/1.eml", customerMail("tom@buyer.example", "plain", askPrice))
	r.write("inbox/2.eml", customerMail("ann@other.example", "terms", askPrice))
	r.Start()
	people := r.reviewers()
	sales := people.as[salesLead]
	for _, c := range []struct {
		name, text string
		owners     []string
	}{
		{"plain", "Dear Tom,\n\nWe no longer make the VLV-20. I will ring you on Monday about another one.\n\nBest, Lena", []string{"sales_lead"}},
		{"terms", "Dear Ann,\n\nYou may pay net 60.\n\nBest, Lena", []string{"finance"}},
	} {
		p := r.replyTo(c.name, approval.Pending)
		form := sales.Form(cardOf(p)+"/edit", "editor").Type("Quantity", "3000")
		form.Press("Write my own reply")
		if form.Press("Back to the draft"); form.Value("Quantity") != "3000" {
			t.Errorf("on the way back the quantity is %q", form.Value("Quantity"))
		}
		if form.Press("Write my own reply"); form.Value("Text") != "" || form.Offers("Save") {
			t.Errorf("the new reply starts as %q, or can be saved empty", form.Value("Text"))
		}
		people.read(form.Type("Text", c.text).Press("Show changes"))
		people.expectNoWarning(form.Page)
		people.save(form)

		card := sales.Get(cardOf(p))
		people.expectNoWarning(card)
		_, committed, _ := strings.Cut(people.read(card, "Written by "+salesLead), "What it commits you to")
		if committed, _, _ = strings.Cut(committed, "What reviewers changed"); strings.Contains(committed, "USD") || strings.Contains(committed, "FOB") {
			t.Errorf("the draft's values are still listed:\n%s", committed)
		}
		if owners := r.latest(p).Revision.Decision.Owners(); !slices.Contains(owners, c.owners[0]) || slices.Contains(owners, "ops") {
			t.Errorf("it asks %q", owners)
		}
		if body := people.approveOnCards(p); !strings.HasPrefix(body, c.text) || strings.Contains(body, "USD") {
			t.Errorf("it left as:\n%s", body)
		}
	}
}

func TestWhateverVoidsAColleaguesApprovalSaysSoFirst(t *testing.T) {
	t.Parallel()
	r := newMailRig(t, "rung: approve", "")
	r.write("inbox/1.eml", customerMail("tom@buyer.example", "terms", askTerms, "Cc: ann@buyer.example"))
	r.Start()
	people, p := r.reviewers(), r.replyTo("terms", approval.Pending)
	form := people.as[finance].Form(cardOf(p)+"/edit", "editor").Type("Payment terms", "net 45 in USD")
	form.Press("Show changes")
	form.Press("Save and approve")

	const voids = "approval by " + finance + " will no longer count."
	card := people.as[salesLead].Get(cardOf(p))
	for _, action := range []string{"/attach", "/cc"} {
		_, rest, _ := strings.Cut(card.Body, cardOf(p)+action)
		if before, _, _ := strings.Cut(rest, "<button"); !strings.Contains(before, voids) {
			t.Errorf("%s does not say so before its button:\n%s", action, before)
		}
	}
	form = people.as[salesLead].Form(cardOf(p)+"/edit", "editor")
	people.read(form.Page, "“net 45 in USD” is for finance to change.")
	people.read(form.Type("Unit price", "3.85").Press("Show changes"), voids)
	form.Press("Write my own reply")
	people.read(form.Type("Text", "We will ring you.").Press("Show changes"), voids, "This discards what "+finance+" wrote: “net 45 in USD”.")
	if own := people.read(people.as[finance].Get(cardOf(p))); strings.Contains(own, "no longer count") || len(r.latest(p).ApprovedBy()) != 1 {
		t.Error("finance is warned of its own approval, or that is gone")
	}
}

func TestAnOwnersAdditionsToAQuotationAreApprovedAndNeverRewritten(t *testing.T) {
	t.Parallel()
	ownLine := func(name string) func(*testbed.Form) {
		return func(form *testbed.Form) {
			form.Type("Add a product", name).Press("Search")
			form.Press(name)
			form.Type("Quantity "+name, "1").Type("Unit price "+name, "250")
		}
	}
	about := func(words string) func(*testbed.Form) {
		return func(form *testbed.Form) { form.Type("Words about this product", words) }
	}
	cases := []struct {
		change      func(*testbed.Form)
		want, asked string
	}{
		{ownLine("Freight"), "Total: USD 8,150.00", "ops"},
		{ownLine("Fee for payment net 60"), "1 × USD 250.00", "finance"},
		{about("These have red handles."), "These have red handles.", "sales_lead"},
		{about("For these you may pay net 60."), "For these you may pay net 60.", "finance"},
		{about("payable net 60"), "payable net 60", "finance"},
	}
	r := newMailRig(t, "rung: approve", "")
	for i := range cases {
		r.write(fmt.Sprintf("inbox/%d.eml", i), customerMail(fmt.Sprintf("tom@buyer%d.example", i), fmt.Sprint("more", i), askPrice))
	}
	r.write("inbox/plain.eml", customerMail("ann@other.example", "plain", askMinimum))
	r.write("inbox/terms.eml", customerMail("bob@third.example", "terms", askTerms))
	r.Start()
	people := r.reviewers()
	for i, c := range cases {
		p := r.replyTo(fmt.Sprint("more", i), approval.Pending)
		form := people.as[salesLead].Form(cardOf(p)+"/edit", "editor")
		c.change(form)
		if words := people.read(form.Press("Show changes")); strings.Contains(words, "to be written") {
			t.Fatalf("%s:\n%s", c.want, words)
		}
		if people.save(form); !slices.Contains(r.latest(p).Revision.Decision.Owners(), c.asked) {
			t.Errorf("%s: %s is not asked", c.want, c.asked)
		}
		if body := people.approveOnCards(p); !strings.Contains(body, c.want) {
			t.Errorf("no %q in:\n%s", c.want, body)
		}
	}

	form := people.as[salesLead].Form(cardOf(r.replyTo("plain", approval.Pending))+"/edit", "editor")
	if form.Type("Add a product", "tee").Press("Search"); !strings.Contains(form.Page.Body, `<div class="products"><button name="do" value="add TEE-20">`) {
		t.Error("the product with that code is not offered first")
	}
	people.read(form.Press("TEE-20"), "TEE-20 × 1000: unit price USD")
	people.expectNoWarning(form.Page)
	people.read(form.Type("Subject", " ").Press("Show changes"), "Write a subject.")

	form = people.as[finance].Form(cardOf(r.replyTo("terms", approval.Pending))+"/edit", "editor")
	form.Press("Write my own reply")
	people.read(form.Type("Text", "You may pay net 30.").Press("Show changes"), "Approve and send")
	people.expectNoWarning(form.Page)
}
