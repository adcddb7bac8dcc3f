package builtin

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/model"
)

// recall takes the products from the newest earlier message that names any.
func (r *reading) recall(req model.Request, latest string) {
	earlier := []string{strings.TrimPrefix(strings.TrimSpace(req.Mail.Text), unquoted(latest))}
	for _, turn := range req.Thread {
		earlier = append(earlier, turn.Text)
	}
	for _, text := range slices.Backward(earlier) {
		sentences := r.parse(text)
		r.findProducts(sentences)
		for _, s := range sentences {
			if !s.nameplate(false) {
				past := &reading{Drafter: r.Drafter, items: r.items}
				past.take(s, func(m mention) bool { return !m.byName || !s.qualifies(m) })
				r.items, r.unsure = past.items, append(r.unsure, past.unsure...)
			}
		}
		if len(r.items) == 1 && len(r.unplaced) > 0 {
			r.items[0].quantity = nil // the latest message gives a new one
		}
		if len(r.items) > 0 {
			return
		}
	}
}

// otherwise returns the sentences that only another reading of the body has,
// such as the HTML beside a plain text.
func (r *reading) otherwise(m *message.Mail) (extra []*sentence) {
	if len(m.OtherText) == 0 {
		return nil
	}
	said := map[string]bool{}
	tokens, _ := tokenize(m.Text[:min(len(m.Text), maxText)])
	for _, t := range tokens {
		said[t.text] = true
	}
	for _, text := range m.OtherText {
		other := message.Mail{Subject: m.Subject, Text: text}
		for _, s := range r.parse(unquoted(other.Parts().Text(message.NewWords, message.Signature, message.Boilerplate, message.Forward))) {
			if slices.ContainsFunc(s.tokens, func(t token) bool { return t.shape != link && !said[t.text] }) {
				extra = append(extra, s)
			}
		}
	}
	return extra
}

// ownSubject returns a subject without "Re:", and whether it had one.
func ownSubject(subject string) (string, bool) {
	isReply := false
	for {
		prefix, rest, _ := strings.Cut(strings.Replace(subject, "：", ":", 1), ":")
		if !slices.Contains([]string{"re", "aw", "回复", "答复"}, strings.ToLower(strings.TrimSpace(prefix))) {
			return subject, isReply
		}
		subject, isReply = rest, true
	}
}

// unquoted drops the quoted lines that answers stand between.
func unquoted(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(strings.TrimSpace(line), ">") {
			b.WriteString(line)
		}
	}
	return b.String()
}
