package inbox_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

const plainMail = "From: Tom <tom@buyer.example>\r\nSubject: Valves\r\nMessage-ID: <1@buyer.example>\r\n\r\nDo you make valves for boats?\r\n"

func TestGetAndHeadNeverDecide(t *testing.T) {
	s := newSite(t)
	sales := s.as(lena)
	for _, p := range []*approval.Proposal{s.refund("ch_1", "100"), s.No(s.refund("ch_2", "100"), lena, "no"), s.mail(plainMail, "bank_detail_change")} {
		before := s.lastEvent(p)
		for _, form := range []string{"", "/approve", "/decline", "/edit", "/take", "/update", "/attach", "/repropose", "/settle", "/resolve", "/lift"} {
			for _, method := range []string{http.MethodGet, http.MethodHead} {
				values := "digest=" + p.Digest + "&note=x&happened=yes"
				sales.Do(method, path(p)+form+"?"+values, "application/x-www-form-urlencoded", values)
			}
		}
		if s.lastEvent(p).State != before.State {
			t.Errorf("the %s proposal changed", p.Status)
		}
	}
}

func TestAFormFromAnotherSiteDecidesNothing(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "100"), s.as(lena)
	policy := sales.Get(path(p)).Header.Get("Content-Security-Policy")
	if !strings.Contains(policy, "frame-ancestors 'none'") || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe-") {
		t.Errorf("the content policy is %q", policy)
	}
	sales.Header.Set("Sec-Fetch-Site", "same-site")
	expect(t, sales.Post(path(p)+"/approve", "digest", p.Digest), http.StatusForbidden, "another site")
	s.expectStatus(p, approval.Pending)
}

func TestTheLogSaysHowLongTheCardWasOpen(t *testing.T) {
	s := newSite(t)
	sales := s.as(lena)
	honest, forged := s.refund("ch_1", "100"), s.refund("ch_2", "100")
	stamp := find(t, sales.Get(path(honest)), `name="stamp" value="([^"]+)"`)
	s.Advance(42 * time.Second)
	for p, want := range map[*approval.Proposal]int64{honest: 42_000, forged: 0} {
		sales.Post(path(p)+"/approve", "digest", p.Digest, "stamp", stamp)
		if got := s.lastEvent(s.expectStatus(p, approval.Approved)).OpenMS; got != want {
			t.Errorf("open for %d ms, want %d", got, want)
		}
	}
}

func TestACorrectionShowsTheEarlierAnswerAndItsDiff(t *testing.T) {
	s := newSite(t)
	first, sales := s.refund("ch_1", "4900"), s.as(lena)
	expect(t, sales.Post(path(first)+"/decline", "digest", first.Digest), http.StatusBadRequest, "Choose a reason")
	sales.Post(path(first)+"/decline", "digest", first.Digest, "preset", "A value is wrong", "note", "Only the postage.")
	second := s.Ask(s.bot, `{"action": "refund", "args": {"charge": "ch_1", "amount_cents": 600}, "supersedes": {"id": "`+first.ID+`", "reason": "Postage alone"}}`)
	expect(t, sales.Get(path(second)), http.StatusOK,
		"The earlier answer", "Declined by "+lena, "A value is wrong. Only the postage.", "Postage alone", "Amount", "USD 49.006.00")
}

func TestAFinalNoHoldsUntilItsOwnerLiftsIt(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "100"), s.as(lena)
	sales.Post(path(p)+"/decline", "digest", p.Digest, "note", "Never", "final", "on")
	s.Advance(30 * 24 * time.Hour)
	sales = s.as(lena)
	expect(t, sales.Get(path(s.expectStatus(s.refund("ch_1", "99"), approval.Blocked))), http.StatusOK, "An earlier no still holds", "Declined for good")
	expect(t, sales.Get(path(p)), http.StatusOK, "until the stop is lifted", "Lift the stop")
	expect(t, s.as(farid).Post(path(p)+"/lift"), http.StatusForbidden)
	sales.Post(path(p) + "/lift")
	s.expectStatus(s.refund("ch_1", "98"), approval.Pending)
}

func TestAPersonResolvesAnUnknownOutcome(t *testing.T) {
	s := newSite(t)
	p := s.Yes(s.refund("ch_1", "100"), lena)
	s.Must(s.Redeem(t.Context(), s.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args()}))
	s.Advance(24 * time.Hour)
	s.check(s.Sweep(t.Context(), identity.System))
	sales := s.as(lena)
	expect(t, sales.Get("/unknown"), http.StatusOK, "ch_1")
	expect(t, sales.Get(path(p)), http.StatusOK, "may or may not have happened", "Say what happened")
	expect(t, sales.Post(path(p)+"/resolve"), http.StatusBadRequest)
	sales.Post(path(p)+"/resolve", "happened", "no", "note", "Not at the bank")
	s.expectStatus(p, approval.Failed)
	expect(t, sales.Get("/unknown"), http.StatusOK, "Every outcome is known")
}

func TestAFalseHardStopIsDismissedAndAnsweredInOnesOwnWords(t *testing.T) {
	s := newSite(t)
	p, sales := s.mail(plainMail, "bank_detail_change"), s.as(lena)
	expect(t, sales.Get("/hard-stops"), http.StatusOK, "Mail from Tom")
	expect(t, sales.Get(path(p)), http.StatusOK, "bank detail change", "valves for boats", "It is a false alarm")
	expect(t, sales.Post(path(p)+"/repropose"), http.StatusBadRequest, "Say why")
	to := sales.Post(path(p)+"/repropose", "note", "I rang Tom").Location

	next := s.Must(s.Get(t.Context(), identity.System, s.Latest(p).Next))
	if to != path(next)+"/edit" {
		t.Errorf("it leads to %q", to)
	}
	expect(t, sales.Get("/needs-a-person"), http.StatusOK, "Mail from Tom")
	expect(t, sales.Post(path(next)+"/approve", "digest", next.Digest), http.StatusConflict, "no reply to send")
	next = s.save(sales, next, "Text", "Hello Tom,\n\nWe do.")
	sales.Post(path(next)+"/approve", "digest", next.Digest)
	if body := s.expectStatus(next, approval.Approved).Payload.Mail.Body; body != "Hello Tom,\n\nWe do.\n" {
		t.Errorf("the reply is %q", body)
	}
}

func TestAMailThatNeedsNoReplyLeavesTheList(t *testing.T) {
	s := newSite(t)
	p, sales := s.mail(plainMail), s.as(lena)
	expect(t, sales.Get(path(p)), http.StatusOK, "No reply needed", "Write a reply")
	sales.Post(path(p)+"/settle", "note", "Answered by phone")
	expect(t, sales.Get("/needs-a-person"), http.StatusOK, "Nobody is left waiting")
	expect(t, sales.Get(path(p)), http.StatusOK, "Answered by phone")
}

func TestMarkupAndHiddenCharactersStayVisibleText(t *testing.T) {
	const (
		hostile = "<img src=x>\"'</textarea>\u202e\u200b"
		shown   = "<img src=x>\"'</textarea>⟨U+202E⟩⟨U+200B⟩"
	)
	s := newSite(t)
	places := []string{"charge", "note", "name", "value", "rationale", "typed", "inbound", "subject", "body", "sku", "quantity", "line", "price", "ref"}
	var pairs []string
	for _, place := range places {
		quoted, _ := json.Marshal(place + hostile)
		pairs = append(pairs, "$"+place, string(quoted))
	}
	fill := strings.NewReplacer(pairs...).Replace
	action := s.Ask(s.bot, fill(`{"action": "refund", "args": {"charge": $charge, "amount_cents": 1, "note": $note, $name: $value},
		"rationale": $rationale, "intent": {"user": "`+kim+`", "text": $typed}, "inbound": $inbound}`))
	reply := s.Ask(s.bot, fill(`{"subject": $subject, "body_template": $body,
		"lines": [{"sku": $sku, "quantity": $quantity, "template": $line, "fields": {"unit_price": {"value": $price, "source_ref": $ref}}}]}`))
	declined := s.No(s.refund("ch_2", "1"), lena, "reason"+hostile)
	mail := s.mail("From: \"from<img src=x>\u202e\" <tom@buyer.example>\r\nSubject: title" + hostile + "\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n" +
		"--b\r\nContent-Type: text/html; charset=utf-8\r\n\r\n<p>Hello\u200b<img src=x><p style='display:none'>unseen words\r\n" +
		"--b\r\nContent-Disposition: attachment; filename=\"file<img>\u202e.pdf\"\r\n\r\ndata\r\n--b--\r\n")
	s.problems = []string{"problem" + hostile}

	sales := s.as(lena)
	for page, wants := range map[string][]string{
		path(action): {"charge", "note", "name", "value", "rationale", "typed", "inbound"}, path(action) + "/edit": {"name", "value"},
		path(reply): {"subject", "body", "sku", "quantity", "line", "price"}, path(reply) + "/edit": {"sku", "price"},
		path(declined): {"reason"}, path(mail): {"title"}, path(mail) + "/edit": {"title"},
		"/": {"charge", "subject", "problem"}, "/history?q=%3Cimg+src%3Dx%3E%E2%80%AE": nil,
	} {
		got := sales.Get(page)
		for _, want := range wants {
			expect(t, got, http.StatusOK, want+shown)
		}
		if strings.Contains(got.Body, "<img") || strings.ContainsAny(got.Body, "\u202e\u200b") {
			t.Errorf("%s holds markup or a hidden character", page)
		}
	}
	expect(t, sales.Get(path(mail)), http.StatusOK, "from<img src=x>⟨U+202E⟩", "unseen words", "file<img>⟨U+202E⟩.pdf")
	expect(t, s.as(kim).Get(path(action)), http.StatusOK, "typed"+shown, "note"+shown)
}

func TestALongPayloadIsShownToItsEnd(t *testing.T) {
	s := newSite(t)
	p := s.Ask(s.bot, `{"action": "refund", "args": {"charge": "ch_1", "amount_cents": 1, "note": "`+strings.Repeat("word ", 50_000)+strings.Repeat(`\n`, 500)+`the end"}}`)
	expect(t, s.as(lena).Get(path(p)), http.StatusOK, "word\n⟨499 blank lines⟩\nthe end", "Approve")
}
