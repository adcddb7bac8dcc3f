package prose

import "slices"

// inValue takes one item of a field's own value. The field's kind of commitment
// belongs there, with its amounts and a few words for a unit or a place.
func (w *walk) inValue(it item) {
	own := w.own
	switch it.role {
	case term, topic, given:
		if slices.Contains(own.kinds, it.kind) || it.role == topic && own.names(it.kind) {
			w.valued = true
		} else if it.kind == kindPromise && own.worded {
			w.verb = true
		} else {
			w.hold(it)
		}
	case measure:
		if !slices.Contains(own.measures, it.kind) {
			w.hold(it)
		}
	case we, states, binds, question:
		w.verb = true
	case unknown:
		weight := w.weight(w.tokens, it)
		if t := w.tokens[it.from]; t.class == hanWord || t.class == latinWord && w.page.capital(int(t.start)) {
			w.unknownWords += weight
		} else {
			w.unknownWords += 2 * weight
		}
	}
}

// endValue fails a clause of a value that says more than the value, unless it
// is about the field's own kind and such values are sentences.
func (w *walk) endValue() {
	w.failed = (w.verb || w.unknownWords > 8) && (!w.own.worded || !w.valued)
}
