package intent

// longestList bounds, in words, a list of names and the phrase around one.
const longestList = 200

// isAddressed reports whether the sentence's shape makes the name someone whom the user's own
// order is addressed to or for. In any shape that is not known here, it counts for nothing.
func (n naming) isAddressed() bool {
	if n.alone() {
		return true
	}
	s := n.phrase()
	f, before, after := n.frameAt(s.first), n.at(s.first-1), n.at(s.last+1)
	switch {
	case f.doubted || n.takenBack(s.last) || before.text == "or" || after.text == "or" || after.text == "nothing" || n.isSetApart(s.last) || n.isReplaced(s):
		return false
	case before.text == "mean" && n.retracted == s.first-2: // "mail Tom, I mean Tom Becker"
		return n.reaches(f.order) && n.frameAt(s.first-2).addressee == f.order+1 && !n.frameAt(s.first-2).told && after.in("\n.,!")
	case f.told:
		return n.at(f.order).does(embedding) && n.isCalledBack(s, f)
	case n.ownsObject(s, f):
		return true
	case after.text != "" && after.in("'’") && n.touches(s.last+1):
		return false
	}
	return n.isObject(s, f) || n.headsEntry(s, f) || n.isCopied(s) || n.isExchanged(s, f) || n.isCalledBack(s, f)
}

// phrase returns the name with its title, its detail and its quotes. Only a common noun, as in
// "my landlord" or "the design channel", takes a determiner.
func (n naming) phrase() stretch {
	s := stretch{n.first, n.end()}
	if n.quoted(s) {
		s.first, s.last = s.first-1, s.last+1
	}
	if before := n.at(s.first - 1); before.is(aTitle) || before.text == "@" || before.text == "#" {
		s.first--
	} else if before.text == "." && n.at(s.first-2).is(aTitle) {
		s.first -= 2
	}
	kind := n.hasNoun(n.at(s.last+1)) && n.at(s.last+1).noun != "message"
	if before := n.at(s.first - 1).text; (kind || n.plain[n.terms[n.from].Folded] || n.lead < n.from) && (before == "the" || before == "my" || before == "our") {
		s.first--
	}
	return s
}

// end returns the last word of the name with its detail or its initial.
func (n naming) end() int {
	if _, to, ok := n.detail(); ok {
		return n.terms[to].last
	} else if n.initial() != "" {
		return n.terms[n.to+1].last
	}
	return n.last
}

// isSetApart reports whether words such as ", the new one" pick among namesakes, of whom the record may be another.
func (t *Text) isSetApart(last int) bool {
	return t.at(last+1).in(",(-–—") && t.at(last+2).text == "the" && (t.at(last+3).text == "one" || t.at(last+4).text == "one" || t.at(last+3).text == "other")
}

// isReplaced reports whether a stray word and another name follow, as in "Sarah, er, Priya".
func (t *Text) isReplaced(s stretch) bool {
	stray := t.at(s.last + 2)
	return t.isProper(s.first) && t.at(s.last+1).in(",-–—") && stray.isLetters() && stray.class == 0 && !t.isProper(s.last+2) && t.at(s.last+3).in(",-–—") && t.isProper(s.last+4)
}

// reaches reports whether an order does to a person what the field does.
func (m mention) reaches(order int) bool {
	verb := m.at(order)
	switch {
	case m.removes:
		return verb.verb == "delete" || verb.text == "take" || verb.text == "uninvite" || m.hasVerb(verb) && verb.verb != "update"
	case m.pays:
		return m.hasVerb(verb) || verb.verb == "pay" || verb.verb == "refund" || verb.text == "send" || verb.text == "give"
	}
	return m.hasVerb(verb) || m.named(verb.text) && !verb.is(aSmall) || verb.is(aTelling) || verb.verb == "send" || verb.does(reaching) ||
		m.gathers && verb.does(adding)
}

// isObject reports whether words are the object of an order that reaches them, or an item in a list that is.
func (m mention) isObject(s stretch, f frame) bool {
	before, after := m.at(s.first-1), m.at(s.last+1)
	if m.leadsTo(s.first-1, s.last, f.order) {
		return !m.goesElsewhere(s.last, f.order)
	}
	if before.text == "and" && after.is(anObject) && !after.is(aStating) && f.addressee == f.order+1 && m.isProper(f.addressee) && m.at(s.first-2).isLetters() && m.reaches(f.order) {
		return true // "mail Will the notes and Sarah the slides"
	}
	// A later item could as well be the subject of a new clause.
	ends := !after.isLetters() || after.is(anAnd) || m.isKinds(after) && m.endsItem(s.last+1)
	follows := after.is(anObject|aTopic|aSaying) || after.does(embedding) || after.is(aSmall|aFollower) && !after.is(aStating|aModal) && after.text != "up" || after.text == "with" || after.weekday > 0
	if !m.partsClauses(s.first-1) || !ends && (before.text == "," || !follows) {
		return false
	}
	for i, plain := s.first-1, 0; i >= f.order && i > s.first-longestList; i-- {
		switch w := m.at(i); {
		case m.leadsTo(i, s.last, f.order):
			return true
		case m.remarkBefore(i) < i:
			i, plain = m.remarkBefore(i), 0
		case w.is(anAnd) || !w.isLetters() && !w.isNumber() && !w.in("'’"):
			plain = 0
		case m.isProper(i) || w.month > 0 || m.inCode(i) || goesOnBefore(m.lower, w.start) || w.is(aParticle) || w.is(aBelonging) && m.isProper(i+1):
		case plain < 2 && (!m.isProper(i-1) || i-1 == f.order) && (w.class == 0 || w.text == "will" || w.text == "me"):
			plain++
		default:
			return false
		}
	}
	return false
}

// leadsTo reports whether a word is the verb or the preposition that brings in those whom an order is for.
func (m mention) leadsTo(i, last, order int) bool {
	if i < order {
		return false
	}
	w, verb, free := m.at(i), m.at(order), m.frameAt(i).addressee == 0
	switch {
	case i == order:
		next, beyond := m.at(last+1), m.at(last+2)
		copied := verb.does(adding) && next.is(aSmall) && (beyond.text == "copy" || beyond.text == "cc" || beyond.text == "bcc")
		noted := next.text == "a" && (beyond.noun == "message" || beyond.text == "note" || beyond.text == "line") // "drop Bill a note"
		return m.reaches(order) || !m.pays && !m.removes && (copied || noted)
	case w.text == ":":
		return (m.at(i-1).is(aPointer) || m.at(i-1).text == "to" || i == order+1) && m.reaches(order)
	case m.removes:
		return false
	case w.text == "to":
		return free && (m.reaches(order) || m.pays && !verb.is(aTelling|aVerb) && !verb.does(reaching))
	case w.text == "with" || w.text == "/" && m.at(i-1).text == "w":
		listed := m.at(i-1).text == "," && !verb.is(aVerb|aTelling) && !verb.does(reaching) // "Friday, 2pm, with Sarah"
		return !m.pays && (verb.does(gathering) || listed || m.gathers && (verb.text == "invite" || !verb.is(aTelling) && verb.verb != "send"))
	case w.text == "for":
		return m.gathers && verb.does(gathering)
	case w.text == "in" || w.text == "on":
		return m.reaches(order) && (m.named("channel", "room", "group") || i == order+1 && verb.text == "loop" || free && !m.isProper(i+1) && verb.does(reaching))
	}
	return (w.text == "cc" || w.text == "bcc" || w.text == "copying") && !m.pays && m.reaches(order)
}

// goesElsewhere reports whether the name only describes what is sent, as in "send Chase statements to Priya".
func (m mention) goesElsewhere(last, order int) bool {
	verb, after := m.at(order), m.at(last+1)
	if verb.is(aTelling) && !verb.is(aNoun) || m.gathers || after.is(anObject|aFollower|aTopic|aSaying) || after.does(embedding) {
		return false
	}
	for i := last + 1; i < last+5 && m.at(i).isLetters() && !m.at(i).is(anAnd); i++ {
		if m.at(i).text == "to" && (i > last+1 || m.isProper(i+1)) {
			return true
		}
	}
	return false
}
