package builtin

import (
	"slices"
	"strings"
)

// readBody accounts for every sentence. A request counts as understood only if
// each of its words is known and the reply answers it; a statement, if it is
// recognisably background. All else is left to a person.
func (r *reading) readBody(sentences []*sentence) {
	closed, listed := false, false
	for _, s := range sentences {
		has := senses(s.tokens)
		if has&notice != 0 && !s.question() && has&topic == 0 && len(s.mentions) == 0 {
			continue
		}
		farewell := s.tokens[0].is(closing) && !s.question()
		listed = listed && !farewell
		if !listed && s.nameplate(closed || farewell) {
			closed = closed || farewell
			continue
		}
		asked := r.readSentence(s, listed)
		unfinished := !strings.ContainsAny(s.ending, ".?!。")
		listed = asked && (strings.Contains(s.ending, ":") || listed && (s.item || unfinished && strings.Count(s.ending, "\n") < 2))
		closed = closed || farewell
	}
}

// readSentence reports whether the sentence asks for something.
func (r *reading) readSentence(s *sentence, listed bool) (asks bool) {
	clauses := s.clauses(listed || s.item && !r.acknowledges())
	var request []token
	for _, c := range clauses {
		tokens := s.tokens[c.start:c.end]
		if !c.request {
			r.readStatement(tokens)
			continue
		}
		if asks = true; c.fresh {
			r.readRequest(request, s)
			request = nil
		}
		request = append(request, tokens...)
	}
	if asks {
		r.readRequest(request, s)
	}
	r.take(s, func(m mention) bool {
		return !m.byName || slices.ContainsFunc(clauses, func(c clause) bool {
			return c.start <= m.start && m.start < c.end && (c.request || senses(s.tokens[c.start:c.end])&topic != 0)
		})
	})
	return asks
}

func (r *reading) readRequest(tokens []token, s *sentence) {
	has := senses(tokens)
	if r.acknowledges() && !s.question() && (has&ask == 0 && !lead(s.tokens).is(opener) || has&(courtesy|applying) != 0) {
		r.readStatement(tokens) // "I would like to apply for the post"
		return
	}
	answered := r.lookUp(tokens)
	r.words.readInflected(tokens)
	has = senses(tokens)
	r.noteTopics(tokens)
	allowed := 0
	if !answered && r.catalogue != nil {
		excusePlaces(tokens)
		if has&interest != 0 && has&(topic|product|amount) == 0 && !s.question() {
			r.words.excuse(tokens, false)
			allowed = 2 // "we are interested in fittings for building sites"
		}
		if has&(interest|ourGoods) != 0 {
			r.interested, answered = true, true
			if has&(topic|product) == 0 && has&ask != 0 {
				r.ask(linkField)
			}
		}
		r.noteVague(tokens)
	}
	onlyProducts := has&(product|amount) != 0 && has&plain == 0
	leadsIn := strings.Contains(s.ending, ":") || has&courtesy != 0
	if uneasy(tokens) || unknown(tokens, fragment) > allowed || asksMore(tokens) || !answered && has&topic == 0 && !onlyProducts && !leadsIn {
		r.unanswered(tokens, "The reply may not answer “%s”.")
	}
}

func (r *reading) readStatement(tokens []token) {
	has := senses(tokens)
	if has&topic != 0 {
		inPassing := has&(greeting|closing) != 0
		for _, t := range tokens {
			if t.topic != "" && (!inPassing || !r.automatic(t.topic)) {
				r.ask(t.topic)
			}
		}
		if !inPassing && has&intro == 0 {
			r.noteVague(tokens)
		}
	}
	if has&ourGoods != 0 && has&intro != 0 && r.catalogue != nil {
		r.interested = true
	}
	if !r.harmless(tokens) || uneasy(tokens) {
		r.unanswered(tokens, "A person should read “%s”.")
	}
}

// unanswered leaves a clause to the owner of its topic, or else to whoever answers for the mail.
func (r *reading) unanswered(tokens []token, format string) {
	if slices.ContainsFunc(tokens, func(t token) bool { return t.topic != "" && !r.automatic(t.topic) }) {
		r.note(format, spell(tokens))
	} else {
		r.doubt(format, spell(tokens))
	}
}

// readAttached takes a line of an attachment, which may only list products.
func (r *reading) readAttached(s *sentence) {
	r.noteTopics(s.tokens)
	r.noteVague(s.tokens)
	r.take(s, func(mention) bool { return true })
	if s.question() || requests(s.tokens) || uneasy(s.tokens) || unknown(s.tokens, 0) > 0 && !s.nameplate(false) {
		r.doubt("An attachment says more than the reply answers.")
	}
}

// readSubject lets the subject of a first mail ask, and any subject name the
// product. Buyers head any enquiry "RFQ", so that alone asks for no price.
func (r *reading) readSubject(s *sentence, isReply bool) {
	if isReply {
		for _, m := range s.mentions {
			if len(r.background) == 0 || !m.byName {
				r.item(&r.background, m.id)
			}
		}
		return
	}
	silent := len(r.asked) == 0 && !r.interested
	if s.question() && (silent || unknown(s.tokens, 0) > 1) {
		r.readSentence(s, false)
		return
	}
	if silent && len(r.unsure) == 0 && !r.acknowledges() {
		r.lookUp(slices.Clone(s.tokens))
	}
	for _, t := range s.tokens {
		if t.topic != "" && (silent || !r.automatic(t.topic) && t.text != "rfq") {
			r.ask(t.topic)
		}
	}
	if len(r.items) == 0 && len(s.mentions) == 0 && len(r.background) == 0 {
		r.noteVague(s.tokens)
	}
	unnamed := len(r.items) == 0
	r.take(s, func(m mention) bool { return !m.byName || unnamed && !s.qualifies(m) })
	if uneasy(s.tokens) && len(r.answers) == 0 {
		r.doubt("A person should read the subject “%s”.", spell(s.tokens))
	}
}

// lookUp reports whether the FAQ answers the request.
func (r *reading) lookUp(tokens []token) bool {
	if r.faq == nil {
		return false
	}
	around := r.around
	if senses(tokens)&(topic|courtesy) != 0 {
		around = nil
	}
	e := r.faq.answer(tokens, around, r.language)
	if e != nil && !slices.Contains(r.answers, e) {
		r.answers = append(r.answers, e)
		r.ask(r.faqField.Name)
	}
	return e != nil
}

func (r *reading) noteTopics(tokens []token) {
	for _, t := range tokens {
		r.ask(t.topic)
	}
}

func (r *reading) noteVague(tokens []token) {
	start := slices.IndexFunc(tokens, func(t token) bool { return t.is(goods) })
	if has := senses(tokens); start < 0 || has&(topic|amount) == 0 && len(r.items) > 0 {
		return
	}
	end := start
	for end < len(tokens) && tokens[end].is(goods) {
		end++
	}
	if senses(tokens)&(topic|amount) != 0 {
		r.vague = tokens[start:end]
	} else {
		r.general = tokens[start:end]
	}
}
