package builtin

import "slices"

// An entry is surely the one meant if the question has this share of the entry's
// own, and no other entry's score comes this close.
const sureShare, closeRival = 0.45, 0.85

// lookUp finds the entries of the FAQ that answer a request, and marks the words
// that they account for. It reports whether there is one. With guess set, the
// best entry will do even if it is not surely the one.
func (r *reading) lookUp(request, context []token, guess bool) (found bool) {
	if r.faq == nil {
		return false
	}
	for range 2 { // one request may ask two things
		open := slices.DeleteFunc(slices.Clone(request), func(t token) bool { return t.is(answered) })
		ranked := r.faq.rank(open, context, r.language)
		if len(ranked) == 0 {
			break
		}
		best := ranked[0]
		sure := best.byKeyword || best.askedIn(slices.Concat(request, context)) >= sureShare
		if !sure && !guess || !r.fits(best, open, sure, found) {
			break
		}
		rival := slices.IndexFunc(ranked[1:], func(m match) bool { return m.language == best.language })
		personal := senses(request)&ours != 0 && !best.personal && r.catalogue == nil
		if !slices.Contains(r.answers, best.entry) {
			if !sure || personal || rival >= 0 && ranked[1+rival].score > closeRival*best.score {
				r.doubt("The FAQ's answer to “%s” may not be the one for “%s”.", spell(best.question), spell(request))
			}
			r.answers = append(r.answers, best.entry)
			r.ask(r.faqField.Name)
		}
		r.cover(request, best.entry)
		found, context = true, nil
	}
	return found
}

// fits reports whether an entry is about what a request asks. If something else
// answers the request too, such as a field, the entry must be a sure one.
func (r *reading) fits(m match, request []token, sure, alreadyAnswered bool) bool {
	var own, inItsQuestion float64
	asksField := false
	for i, weight := range m.covers(request) {
		switch t := request[i]; {
		case t.is(topic) && !r.takesOver(m.entry, request, i):
			asksField = true
		case !t.is(product|currency|date) && t.shape != digits:
			own += weight * tells(t)
			if weight == inQuestion {
				inItsQuestion = max(inItsQuestion, tells(t))
			}
		}
	}
	if asksField || alreadyAnswered {
		return sure && inItsQuestion == 1
	}
	// A question that follows another often asks more about the same thing.
	return m.byKeyword || own >= inAnswer*inAnswer && (inItsQuestion > 0 || own >= inAnswer || slices.Contains(r.answers, m.entry))
}

// takesOver reports whether an entry answers the field that request[i] asks
// about, as "Can I get samples?" does sample_terms. A product's own value comes
// first, if the mail names a product.
func (r *reading) takesOver(e *entry, request []token, i int) bool {
	start, end := phraseAround(request, i)
	covered := e.covers(request)[start:end]
	if !r.perProduct(request[i].topic) {
		return slices.Max(covered) == inQuestion || slices.Max(covered) > 0 && !r.automatic(request[i].topic)
	}
	return !r.namesProduct && slices.Min(covered) == inQuestion || !r.automatic(request[i].topic) && !r.namesProduct && slices.Min(covered) > 0
}

func phraseAround(tokens []token, i int) (start, end int) {
	for start = i; start > 0 && tokens[start].inner; {
		start--
	}
	for end = i + 1; end < len(tokens) && tokens[end].inner; {
		end++
	}
	return start, end
}

// cover marks the words of a request that an entry accounts for.
func (r *reading) cover(request []token, e *entry) {
	covered := e.covers(request)
	var taken []int
	for i, t := range request {
		start, end := phraseAround(request, i)
		switch {
		case t.is(topic) && r.takesOver(e, request, i), t.is(unease|past) && slices.Min(covered[start:end]) == inQuestion:
			taken = append(taken, i)
		case covered[i] > 0 && !t.is(topic|unease|past|amount):
			request[i].sense |= answered
		}
	}
	for _, i := range taken {
		request[i].sense, request[i].topic = answered, ""
	}
}
