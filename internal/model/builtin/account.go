package builtin

import (
	"slices"
	"strings"
)

// readBody accounts for every sentence of the sender's new words. A request is
// accounted for if the reply answers it and each of its words is known. A
// statement is, only if it is a courtesy or says who the sender is. A person
// reads all else.
func (r *reading) readBody(sentences []*sentence) {
	listed := false
	var context []token
	for _, s := range sentences {
		listed = listed && (s.item || len(s.mentions) > 0 || !s.tokens[0].is(closing|we|courtesy) && !strings.Contains(s.ending, "."))
		clauses := s.clauses(listed || s.item && !r.acknowledges() || s.listsProducts())
		asks := r.readSentence(s, clauses, slices.Concat(r.title, context))
		r.take(s, clauses)
		listed = asks && (listed || strings.Contains(s.ending, ":"))
		context = s.tokens
	}
}

// listsProducts reports whether a line is a product's code, and no sentence.
func (s *sentence) listsProducts() bool {
	return s.ownLine && len(s.mentions) > 0 && s.mentions[0].by != byDescription && senses(s.tokens)&(we|you|past|ours) == 0 &&
		!slices.ContainsFunc(s.tokens[:s.mentions[0].start], func(t token) bool { return !t.is(amount|stray|article|count|small) || t.is(subject) }) &&
		!strings.Contains(s.ending, ".")
}

// readSentence reports whether the sentence asks for something.
func (r *reading) readSentence(s *sentence, clauses []clause, context []token) (asks bool) {
	var request []token
	for _, c := range clauses {
		tokens := s.tokens[c.start:c.end]
		if !c.request || r.acknowledges() && !s.question() && (senses(tokens)&(applying|courtesy|job) != 0 || senses(tokens)&topic == 0 && !lead(tokens).is(ask|opener)) {
			r.statements = append(r.statements, statement{s, tokens})
			continue
		}
		if asks = true; c.fresh {
			r.readRequest(request, s, context)
			request, context = nil, slices.Concat(r.title, request)
		}
		request = append(request, tokens...)
	}
	if asks {
		r.readRequest(request, s, context)
	}
	return asks
}

func (r *reading) readRequest(tokens []token, s *sentence, context []token) {
	has := senses(tokens)
	onlyProducts := has&(product|amount) != 0 && (has&plain == 0 && !s.question() || s.item && has&(opener|ask) == 0)
	general := r.catalogue != nil && has&(interest|ourGoods) != 0 && (!s.question() || allKnown(tokens, 0))
	met := !onlyProducts && r.lookUp(tokens, context, s.question() && !general && has&amount == 0)
	for i, t := range tokens {
		switch {
		case !t.is(topic):
		case i > 0 && tokens[i-1].is(ours) && r.automatic(t.topic): // "our catalogue" is not the desk's
			tokens[i].sense = 0
		default:
			r.ask(t.topic)
			r.requested, met = append(r.requested, t.topic), true
		}
	}
	r.requests = append(r.requests, spell(tokens))
	if has&(interest|ourGoods) != 0 && r.catalogue != nil && !met {
		r.interested, met = true, true
		if has&product == 0 && has&ask != 0 {
			r.ask(linkField)
		}
	}
	met = met || onlyProducts || strings.Contains(s.ending, ":") || has&courtesy != 0 && has&plain == 0
	switch {
	case s.question() && !met && has&(product|amount) == 0, asksMore(tokens):
		r.doubt("The reply may not answer “%s”.", spell(tokens))
	case !met:
		r.unmet = append(r.unmet, statement{s, tokens})
	case !allKnown(r.withProductsNamed(tokens, s), 0) && (has&interest == 0 || s.question() || has&topic != 0 || !r.describesSender(tokens, true)):
		r.note("The reply may not answer all of “%s”.", spell(tokens))
	}
}

// withProductsNamed counts as part of a product the unit that it is sold in and,
// in a language that the catalogue is not in, what the buyer calls it just before its code.
func (r *reading) withProductsNamed(tokens []token, s *sentence) []token {
	const longestName = 5
	tokens = slices.Clone(tokens)
	if len(s.mentions) != 1 || !s.mentions[0].sure {
		return tokens
	}
	least, _ := r.catalogue.rows[s.mentions[0].ids[0]].Text(leastField)
	units, _ := tokenize(least)
	for i, t := range tokens {
		if t.is(bulk) && len(units) > 0 && sameUnit(t.stem, units[len(units)-1].stem) {
			tokens[i].sense = product
		}
	}
	code := slices.IndexFunc(tokens, func(t token) bool { return t.is(product) })
	if r.language == "en" || s.mentions[0].by != byCode || r.catalogue.languages[r.language] {
		return tokens
	}
	for i, words := code-1, 0; i >= 0 && words < 2*longestName && (tokens[i].sense == 0 && tokens[i].synonym == "" || tokens[i].is(small|article|product)); i-- {
		if tokens[i].sense, words = product, words+1; tokens[i].shape != han {
			words++
		}
	}
	return tokens
}

// A statement is a clause that asks nothing, or nothing that a record answers.
type statement struct {
	in     *sentence
	tokens []token
}

// readStatements runs after all requests are read, since a statement may only
// give the subject of one: "I have a new address. Where do I change it?"
func (r *reading) readStatements() {
	silent := len(r.asked) == 0
	for _, said := range r.statements {
		if !r.isCourtesy(said.tokens) {
			r.askFrom(said.tokens, silent)
		}
	}
	for _, unmet := range r.unmet {
		if len(r.asked) == 0 && !r.interested && senses(unmet.tokens)&amount == 0 {
			r.lookUp(unmet.tokens, r.title, true)
		}
	}
	var describing *sentence // in which a clause began to say who the sender is
	for _, said := range slices.Concat(r.statements, r.unmet) {
		if r.describesSender(said.tokens, said.in == describing) {
			describing = said.in
		} else if describing = nil; !r.isCourtesy(said.tokens) && !r.leadsToAnswer(said.tokens) {
			r.note("A person should read “%s”.", spell(said.in.tokens))
			r.narrates = true
		}
	}
}

// askFrom drafts for a request that was not recognised as one: "I could do with
// your catalogue". If the mail asks nothing else, any topic that a record answers will do.
// Such words send the mail to a person in any case.
func (r *reading) askFrom(tokens []token, silent bool) {
	if len(r.named) > 0 && !r.named[0].AutoReply {
		return
	}
	wishes := senses(tokens)&we != 0 && senses(tokens)&(past|unease|closing) == 0
	for i, t := range tokens {
		if t.is(topic) && (r.perProduct(t.topic) || r.automatic(t.topic)) && (silent || wishes && i > 0 && tokens[i-1].is(you)) {
			r.ask(t.topic)
		}
	}
}

// leadsToAnswer reports whether the sender says only that they have or want what an answer of the FAQ is about.
func (r *reading) leadsToAnswer(tokens []token) bool {
	tokens = slices.Clone(tokens)
	for _, e := range r.answers {
		r.cover(tokens, e)
	}
	about := slices.ContainsFunc(tokens, func(t token) bool { return t.is(answered) && tells(t) == 1 })
	return about && lead(tokens).is(we|ask) && senses(tokens)&(you|ours|product|topic|amount) == 0 && allKnown(tokens, 0)
}

// allKnown reports whether each word is understood, or has one of the senses given.
func allKnown(tokens []token, also sense) bool {
	return !uneasy(tokens) && !slices.ContainsFunc(tokens, func(t token) bool { return !t.is(understood|also) || t.is(past) && !t.is(also) })
}

// isCourtesy reports whether a statement is a greeting, thanks or the like, with
// nothing in it but names. For mail that is only acknowledged, so is "I apply for the post".
func (r *reading) isCourtesy(tokens []token) bool {
	has, formulas := senses(tokens), greeting|closing|courtesy|intro|pleasantry
	if r.acknowledges() {
		formulas |= applying | job
	}
	named := slices.Clone(tokens)
	for i, t := range named {
		const longestTitle = 4
		afterFormula := i > 0 && (named[i-1].is(greeting|closing|courtesy|intro|pleasantry) || named[i-1].sense == small|plain|answered)
		inTitle := r.acknowledges() && (senses(tokens[max(0, i-longestTitle):min(len(tokens), i+longestTitle)])&job != 0 && has&applying != 0 || t.capital && i > 0 && has&(applying|job) != 0)
		if !t.is(unease|past|topic) && (t.capital && (afterFormula || r.names[t.text]) && (r.language != "de" || has&(greeting|closing) != 0 || r.names[t.text]) || inTitle) {
			named[i].sense = small | plain | answered
		}
	}
	if has&formulas&^pleasantry == 0 && (has&pleasantry == 0 || has&we != 0) {
		// What is left must be a name, or words that only lead on: "Also," or "First,".
		return len(tokens) <= 3 && has&we == 0 && !slices.ContainsFunc(named, func(t token) bool {
			return !t.is(and|plain|small|answered) || t.is(product|topic|subject|past|unease) && !t.is(answered)
		})
	}
	thanked := has&closing != 0 && !slices.ContainsFunc(tokens, func(t token) bool { return t.is(topic) && !r.automatic(t.topic) })
	return allKnown(named, formulas) && has&(product|amount) == 0 && (has&topic == 0 || thanked)
}

// describesSender reports whether a clause says who a buyer is or what they do,
// or carries on from one that did. Its words need not be known, so it may not
// speak of us, of particular goods, of terms or of anything that happened. What
// staff say about themselves never counts: any of it may be private.
func (r *reading) describesSender(tokens []token, carriesOn bool) bool {
	first := lead(tokens)
	begins := first.is(intro) || first.is(aside) && r.requests != nil || slices.ContainsFunc(tokens[:min(len(tokens), 6)], func(t token) bool { return t.is(intro) && !t.inner }) && !first.is(subject|ours)
	if r.acknowledges() { // an applicant's work and training
		return (carriesOn && !first.is(we|ours) && !tokens[0].is(and) || first.is(we|intro) && senses(tokens)&career != 0) && senses(tokens)&(you|past) == 0 && !uneasy(tokens)
	}
	if !r.sellsOnly || !begins && (!carriesOn || first.is(subject|ours|we) && !first.is(interest)) || uneasy(tokens) {
		return false
	}
	further := !begins && !first.is(interest)
	for i, t := range tokens {
		// Goods may be named as the sender's trade, but not as "the valves" or in a further clause.
		further = further || i > 0 && t.is(and) && !tokens[i-1].is(product)
		particular := t.is(product) && (further || t.shape == digits || i > 0 && tokens[i-1].is(subject))
		if particular || t.is(you) && !t.is(ourGoods) || t.is(past|amount|currency) || t.is(topic) {
			return false
		}
	}
	r.interested = r.interested || senses(tokens)&ourGoods != 0
	return true
}

// asksMore finds everyday words joined to a topic: "the catalogue and your company details".
func asksMore(tokens []token) bool {
	for i, t := range tokens {
		if t.is(and) && senses(tokens[:i])&topic != 0 {
			if rest := senses(tokens[i:]); rest&plain != 0 && rest&(topic|interest|ourGoods|courtesy|product|amount|answered) == 0 {
				return true
			}
		}
	}
	return false
}

// uneasy finds a word that a person should read, a sum of money, a percentage or a deadline.
func uneasy(tokens []token) bool {
	const reach = 5 // "by the end of March"
	for i, t := range tokens {
		if t.is(unease|outsider) || strings.ContainsAny(t.gap, "$€£¥%") && (t.shape == digits || i > 0 && tokens[i-1].shape == digits) ||
			t.is(deadline) && senses(tokens[i+1:min(len(tokens), i+reach)])&date != 0 {
			return true
		}
	}
	return false
}

// readAttached takes a line of an attachment, which may only list products.
func (r *reading) readAttached(s *sentence) {
	clauses := []clause{{end: len(s.tokens), request: s.item || len(s.quantities) > 0 || s.listsProducts()}}
	r.take(s, clauses)
	r.attached = append(r.attached, s.tokens...)
	if s.question() || requests(s.tokens) || !allKnown(s.tokens, heading|label) || slices.ContainsFunc(s.tokens, r.asksAnew) {
		r.note("An attachment says more than the reply answers.")
	}
}

func (r *reading) asksAnew(t token) bool { return t.is(topic) && !slices.Contains(r.asked, t.topic) }

// readSubject lets the subject ask, if nothing else does. Otherwise it may say no
// more than the mail does. Buyers head any enquiry "RFQ", so that asks for no price.
func (r *reading) readSubject(s *sentence) {
	if len(r.asked) == 0 && !r.interested && !r.acknowledges() {
		r.lookUp(s.tokens, nil, r.notes != nil || r.doubts != nil)
		for _, t := range s.tokens {
			if t.is(topic) {
				r.ask(t.topic)
			}
		}
	}
	tokens := slices.Clone(s.tokens)
	for _, e := range r.answers {
		r.cover(tokens, e)
	}
	for i, t := range tokens {
		origin := i > 0 && t.capital && tokens[i-1].text == "from" && senses(tokens)&product == 0
		if origin || r.said[verbStem(t.stem)] || r.names[t.text] || t.text == "rfq" || t.shape == digits && t.is(stray) {
			tokens[i].sense = plain
		}
	}
	if r.acknowledges() && !uneasy(tokens) && senses(tokens)&(past|we|ours) == 0 && !s.question() {
		return // it is the title of a job
	}
	if !allKnown(tokens, pleasantry|label) || senses(s.tokens)&amount != 0 && !slices.ContainsFunc(r.asked, r.perProduct) || slices.ContainsFunc(tokens, func(t token) bool { return r.asksAnew(t) && !r.automatic(t.topic) }) {
		r.note("A person should read the subject “%s”.", spell(s.tokens))
	}
}
