package builtin

import (
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/message"
)

// recall returns the products of the desk's last reply, or else of the newest earlier message that names any.
func (r *reading) recall(req model.Request) []wish {
	if r.offer != nil && len(r.offer.Since) == 0 {
		if wishes := r.offeredWishes(); wishes != nil {
			return wishes
		}
	}
	var earlier []string
	for _, turn := range slices.Backward(req.Thread) {
		earlier = append(earlier, turn.Text)
	}
	for _, part := range req.Parts.Quoted() {
		if part.Kind == message.NewWords {
			earlier = append(earlier, part.Text)
		}
	}
	for _, text := range earlier {
		then := &reading{Drafter: r.Drafter, language: r.language, words: r.words, basket: basket{searches: r.searches, mistyped: maxMistyped}}
		sentences := then.parse(text)
		then.findProducts(sentences)
		for _, s := range sentences {
			then.take(s, []clause{{end: len(s.tokens), request: true}})
		}
		if r.searches = then.searches; slices.ContainsFunc(then.wishes, r.isPlain) {
			return then.wishes
		}
	}
	return nil
}

// checkHistory sends a mail to a person if it quotes words that its thread does not have.
func (r *reading) checkHistory(req model.Request) {
	if req.Parts.Text(message.History) == "" {
		return
	}
	seen := []string{req.Mail.Subject}
	for _, turn := range req.Thread {
		if seen = append(seen, turn.Text); turn.Ours {
			seen = append(seen, turn.OtherText...)
		}
	}
	if len(req.Thread) == 0 || len(r.beyond(req.Parts.Quoted().Text(message.NewWords), strings.Join(seen, "\n"))) > 0 {
		r.note("The mail quotes earlier words that this desk has not seen.")
	}
}

// forwarded returns what a forwarded message says. A person always reads such a mail.
func (r *reading) forwarded(req model.Request) []*sentence {
	m := req.Parts.Forwarded()
	if m == nil {
		return nil
	}
	r.note("The mail forwards another.")
	return r.parse(m.Parts().Text(message.NewWords))
}

var struckOut = regexp.MustCompile(`(?i)<(?:s|del|strike)[ >]|style="[^"]*line-through`)

// otherReadings returns the sentences that only another reading of the body has,
// such as the HTML beside a plain text.
func (r *reading) otherReadings(req model.Request) (extra []*sentence) {
	if struckOut.MatchString(req.Mail.HTML) {
		r.doubt("Some of the mail is struck out, and the draft may take it as meant.")
	}
	for _, text := range req.Mail.OtherText {
		extra = append(extra, r.beyond(message.Split(req.Mail.Subject, text).Text(message.NewWords), req.Mail.Text)...)
	}
	return extra
}

// beyond returns the sentences of text that have a word which known lacks.
func (r *reading) beyond(text, known string) []*sentence {
	said := map[string]bool{}
	tokens, _ := tokenize(known[:min(len(known), maxText)])
	for _, t := range tokens {
		said[t.text] = true
	}
	if len(text) > maxText {
		r.doubt(tooLong)
	}
	return slices.DeleteFunc(r.parse(text), func(s *sentence) bool {
		return !slices.ContainsFunc(s.tokens, func(t token) bool { return t.shape != link && !said[t.text] && t.text != "sku" && t.text != "qty" })
	})
}

// ownSubject returns a subject without "Re:" and a gateway's tag.
func ownSubject(subject string) string {
	for {
		if tag, rest, ok := strings.Cut(subject, "]"); ok && strings.HasPrefix(strings.ToLower(strings.TrimSpace(tag)), "[ext") && len(tag) <= len(" [external email") {
			subject = rest
		}
		prefix, rest, _ := strings.Cut(strings.Replace(subject, "：", ":", 1), ":")
		if !slices.Contains([]string{"re", "aw", "fw", "fwd", "wg", "回复", "答复"}, strings.ToLower(strings.TrimSpace(prefix))) {
			return subject
		}
		subject = rest
	}
}
