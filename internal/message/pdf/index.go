package pdf

import "bytes"

// An origin is where an object was read: at an offset in the file, or within an
// object stream.
type origin struct {
	at     int
	within reference
}

// An index is a walk through a file's cross-reference sections, the newest first.
type index struct {
	*file
	data    []byte
	start   int // of the header, from which offsets count
	visited map[int]bool
	listed  map[reference]bool
	rooted  bool
}

// checkIndex notes whether a viewer, which follows the index, would take other
// objects than the last of each number, as this package does. Where the index
// leads nowhere, viewers too read the objects in order.
func (f *file) checkIndex(data []byte) {
	const mark = "startxref"
	at := bytes.LastIndex(data, []byte(mark))
	if at < 0 {
		return
	}
	x := index{file: f, data: data, start: bytes.Index(data, []byte("%PDF-")), visited: map[int]bool{}, listed: map[reference]bool{}}
	for pending := (array{x.at(at + len(mark) - x.start).next()}); len(pending) > 0; pending = pending[1:] {
		if offset := int(f.number(pending[0])); offset > 0 && !x.visited[offset] {
			x.visited[offset] = true
			trailer := x.section(offset)
			if root, ok := trailer["Root"].(reference); ok && !x.rooted {
				x.rooted, f.ambiguous = true, f.ambiguous || root != f.root
			}
			pending = append(pending, trailer["XRefStm"], trailer["Prev"])
		}
	}
}

// at returns a parser that stands at an offset.
func (x *index) at(offset int) *parser {
	if offset < 0 || offset > len(x.data)-x.start {
		return &parser{x.file, nil}
	}
	return &parser{x.file, x.data[x.start+offset:]}
}

// next returns the next word or number, and nil at anything else. Offsets may
// point at the same long text again and again, so it charges for what it passes.
func (p *parser) next() (v any) {
	before := len(p.rest)
	if p.more() && isRegular(p.rest[0]) {
		v = p.value(0)
	}
	p.spend(before - len(p.rest))
	return v
}

// header reads "number generation obj", and returns the number or 0.
func (p *parser) header() reference {
	number, _, word := p.next(), p.next(), p.next()
	if word != keyword("obj") || !p.more() {
		return 0
	}
	return reference(p.number(number))
}

// section checks a table or a stream of entries, and returns its trailer.
func (x *index) section(offset int) dict {
	p := x.at(offset)
	if p.next() != keyword("xref") {
		return x.streamSection(x.at(offset))
	}
	for {
		first, ok := p.next().(float64)
		if !ok {
			break
		}
		for i := range int(x.number(p.next())) {
			at, _, state := p.next(), p.next(), p.next()
			if state == keyword("n") {
				x.check(reference(int(first)+i), origin{at: int(x.number(at))})
			} else if state != keyword("f") {
				return nil
			}
		}
	}
	if before := len(p.rest); p.more() {
		trailer := x.dict(p.value(0))
		x.spend(before - len(p.rest))
		return trailer
	}
	return nil
}

func (x *index) streamSection(p *parser) dict {
	if p.header() == 0 {
		return nil
	}
	before := len(p.rest)
	s, ok := p.object().(stream)
	widths := x.matrix(x.array(s.dict["W"]))
	if !x.spend(before-len(p.rest)) || !ok || s.dict["Type"] != name("XRef") {
		return nil
	}
	entries, ranges := x.unpack(s), x.array(s.dict["Index"])
	if ranges == nil {
		ranges = array{0.0, s.dict["Size"]}
	}
	field := func(i int) (n int) {
		for range min(int(widths[i]), len(entries)) {
			n, entries = n<<8|int(entries[0]), entries[1:]
		}
		return n
	}
	for ; len(ranges) >= 2; ranges = ranges[2:] {
		for i := 0; i < int(x.number(ranges[1])) && len(entries) > 0 && x.spend(valueCost); i++ {
			switch id, kind, place, _ := reference(int(x.number(ranges[0]))+i), field(0), field(1), field(2); {
			case kind == 1 || widths[0] == 0:
				x.check(id, origin{at: place})
			case kind == 2:
				x.check(id, origin{within: reference(place)})
			}
		}
	}
	return s.dict
}

// check compares an object's newest entry with where the object was read.
func (x *index) check(id reference, entry origin) {
	if x.listed[id] {
		return
	}
	x.listed[id] = true
	if entry.within == 0 {
		p := x.at(entry.at)
		if id == 0 || p.header() != id {
			return
		}
		entry.at = len(x.data) - len(p.rest)
	}
	x.ambiguous = x.ambiguous || entry != x.origins[id]
}
