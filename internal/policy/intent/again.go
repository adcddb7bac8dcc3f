package intent

// AsksAgain reports whether the user ordered a value that was used before: "the same again", "send them the usual",
// "pay them again". A question orders nothing, and "send the contract again" is about something else.
func (t *Text) AsksAgain(r Role) bool {
	t.searched += wordCost * len(t.words)
	again, order := false, ""
	for i, w := range t.words {
		switch {
		case w.is(aVerb) && t.opensClause(i):
			order = w.verb
		case w.text == "again":
			again = again || order == "pay" && t.meant(stretch{i, i}, isAnyVerb)
		case w.text == "same" || w.text == "usual":
			next := t.word(i + 1)
			ordered := order == "pay" || order == "send" || t.opensClause(i) || t.word(i-1).text == "the" && t.opensClause(i-1)
			again = again || ordered && (mention{Text: t}.closes(i) || r.hasNoun(next)) && t.meant(stretch{i, i}, isAnyVerb)
		case t.endsSentence(i):
			if again && w.text != "?" {
				return t.searched < maxSearched
			}
			again, order = false, ""
		}
	}
	return again && t.searched < maxSearched
}

func (t *Text) opensClause(i int) bool {
	before := t.word(i - 1)
	return t.endsSentence(i-1) || before.is(anAnd|aTurn) || before.text == "please" || before.text == "pls" || before.text == "do"
}
