package intent

import "slices"

// ownsObject reports whether the order answers something of the name's, and so goes back
// to them: "reply to Sarah's mail", "pay the Inkwell bill", "pay the invoice from Metro".
func (n naming) ownsObject(s stretch, f frame) bool {
	verb := n.at(f.order)
	picksEvent := n.gathers && n.named("id")
	picks := verb.does(answering) || picksEvent && (verb.does(gathering) || n.hasVerb(verb))
	if !picks || !picksEvent && n.pays != (verb.is(aVerb) || verb.text == "settle") || s.first > f.order+7 {
		return false
	}
	isThing := func(w word) bool { return w.isAnswered() || picksEvent && (w.noun == "event" || w.does(working)) }
	for i := f.order + 1; i < s.first; i++ {
		w := n.at(i)
		if w.text == "from" && i == s.first-1 {
			return isThing(n.at(i-1)) && n.closes(s.last)
		} else if !w.isLetters() || n.isProper(i) || w.is(aTopic|anAnd|aLink) || w.text == "for" || w.text == "to" && i > f.order+1 || i == f.order+1 && w.class == 0 {
			return false
		}
	}
	i := s.last + 1
	if n.at(i).in("'’") {
		i += 2
	}
	return isThing(n.at(i)) || n.at(i).isLetters() && n.at(i).class == 0 && isThing(n.at(i+1))
}

func (w word) isAnswered() bool {
	return w.does(answered) || w.noun == "message" || w.noun == "invoice"
}

// isCopied reports whether a clause with no verb puts the name in this very field: "Sarah in bcc".
func (n naming) isCopied(s stretch) bool {
	link, field := n.at(s.last+1).text, n.at(s.last+2).text
	starts := n.opensSentence(s.first) || n.at(s.first-1).text == ","
	return starts && (link == "in" || link == "on") && n.named("cc", "bcc") && (n.named(field) || field == "copy") && n.at(s.last+3).in("\n.,;!")
}

// isExchanged reports whether the name is on this field's side of "swap Tom for Sarah".
func (n naming) isExchanged(s stretch, f frame) bool {
	if !n.gathers || !n.at(f.order).does(exchanging) {
		return false
	}
	link := f.order + 2
	for link < f.order+6 && n.at(link).isLetters() && !n.at(link).is(aSmall|aLink|anAnd) && n.at(link).text != "in" {
		link++
	}
	if w := n.at(link).text; w != "for" && w != "with" {
		return false
	}
	if n.removes {
		return s.first == f.order+1 && (s.last+1 == link || n.at(s.last+1).text == "out")
	}
	return s.first == link+1 && n.closes(s.last)
}

// headsEntry reports whether the name stands in a list with no verb: "Friday, 2pm, Sarah + Will", "Will 20, Sarah 30", "Will gets €20".
func (n naming) headsEntry(s stretch, f frame) bool {
	verb, i := n.at(f.order), s.last+1
	if s.first != f.order && (!n.partsClauses(s.first-1) || !n.reaches(f.order) && (verb.is(aVerb|aTelling) || verb.does(reaching))) {
		return false
	}
	if !n.pays {
		return n.gathers && !n.removes && !n.reaches(f.order) && (n.at(i).in("\n.") || n.at(i).is(anAnd)) && (n.at(s.first-1).text != "and" || n.at(s.first-3).text == ",")
	}
	for i < s.last+longestList && (n.at(i).text == "and" || n.isProper(i)) {
		i++
	}
	for i < s.last+longestList && slices.Contains([]string{"each", "get", "gets", ":"}, n.at(i).text) {
		i++
	}
	return n.at(i).isNumber() || n.signAt(i) != ""
}

// leadsClause reports whether the name is the subject of a condition, or the one whom an earlier order pays or adds.
func (n naming) leadsClause(s stretch, f frame) bool {
	w := n.at(f.order)
	return s.first == f.order+1 && (w.text == "if" || w.text == "when" || !n.pays && (w.verb == "pay" || w.verb == "refund" || w.does(adding)))
}

// bringsInAnother reports whether a word may start to speak of someone else, as in "found a plumber" or "Will's driver".
func (t *Text) bringsInAnother(i int) bool {
	w := t.at(i)
	return slices.Contains([]string{"a", "an", "his", "my", "our", "someone", "somebody", "who"}, w.text) || w.text == "s" && t.at(i-1).in("'’") || w.text == "and" && t.at(i+1).text == "the"
}

// isCalledBack reports whether the name opens the first statement about anybody, and an order then goes to "him" or "her".
func (n naming) isCalledBack(s stretch, f frame) bool {
	if s.first != f.order && !n.leadsClause(s, f) {
		return false
	}
	for i := range min(len(n.words), s.last+longestList) {
		w, at := n.at(i), n.frameAt(i)
		switch {
		case i >= s.first && i <= s.last:
		case n.isProper(i) && !n.inCapitals(i) && !n.opensSentence(i), i < s.first && at.addressee > 0:
			return false
		case i > s.last && s.first != f.order && (n.bringsInAnother(i) || at.told && !f.told):
			return false
		case i < s.first || !w.is(aPerson):
		case n.gathers && n.named("id"):
			return true
		case (w.text == "him" || w.text == "her" && (n.closes(i) || n.at(i+1).text == "know")) && !at.told && !at.doubted && n.leadsTo(i-1, i, at.order):
			return n.meant(stretch{i, i}, isAnyVerb) && !n.takenBack(i)
		}
	}
	return false
}
