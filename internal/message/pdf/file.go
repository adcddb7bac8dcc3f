package pdf

import "bytes"

// A file is the objects of a PDF. After its first error, spend refuses, and
// that ends every loop.
type file struct {
	objects   map[reference]any
	origins   map[reference]origin
	ambiguous bool // its index names other objects than those that were read
	catalog   dict
	root      reference // the catalogue's number
	lock      *lock     // nil unless the file is encrypted
	left      int
	err       error
}

func (f *file) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *file) spend(cost int) bool {
	if f.left -= cost; f.left < 0 {
		f.fail(ErrTooMuch)
	}
	return f.err == nil
}

// readFile lets a later object replace an earlier one, as an update does.
func readFile(data []byte) *file {
	type definition struct {
		id         reference
		generation int
		value      any
		at         int
	}
	var (
		f              = &file{objects: map[reference]any{}, origins: map[reference]origin{}, left: budget}
		defined        []definition
		trailer        dict // the one that says how the file is encrypted
		before, latest any
	)
	for p := (parser{f, data}); p.more(); {
		v := p.value(0)
		if d, _ := v.(dict); d["Encrypt"] != nil {
			trailer = d
		}
		if number, ok := before.(float64); ok && v == keyword("obj") && p.more() {
			at := len(data) - len(p.rest)
			next := definition{reference(number), int(f.number(latest)), p.object(), at}
			if s, _ := next.value.(stream); s.dict["Encrypt"] != nil {
				trailer = s.dict
			}
			f.objects[next.id], defined = next.value, append(defined, next)
		}
		before, latest = latest, v
	}
	if trailer != nil {
		f.unlock(trailer)
	}
	for _, d := range defined {
		if f.lock != nil {
			d.value = f.lock.open(d.value, f.lock.keyOf(d.id, d.generation))
		}
		f.define(d.id, d.value, origin{at: d.at})
	}
	f.checkIndex(data)
	return f
}

func (p *parser) object() any {
	v := p.value(0)
	d, ok := v.(dict)
	if !ok || !p.more() || !p.take("stream") {
		return v
	}
	p.take("\r")
	p.take("\n")
	// The stated length may be wrong, or in an object that is not read yet.
	const end = "endstream"
	size := int(p.number(d["Length"]))
	if size < 0 || size > len(p.rest) || !bytes.Contains(p.rest[size:min(size+len(end)+4, len(p.rest))], []byte(end)) {
		if size = bytes.Index(p.rest, []byte(end)); size < 0 {
			p.fail(errCutOff)
			return nil
		}
	}
	s := stream{dict: d, packed: p.rest[:size]}
	p.rest = p.rest[size:]
	return s
}

func (f *file) define(id reference, v any, from origin) {
	f.objects[id], f.origins[id] = v, from
	if d := f.dict(v); d["Type"] == name("Catalog") {
		f.catalog, f.root = d, id
	}
	s, ok := v.(stream)
	if !ok || s.dict["Type"] != name("ObjStm") {
		return
	}
	// An object stream lists its objects' numbers and offsets, then the objects in that order.
	p := parser{f, f.unpack(s)}
	var ids []reference
	for len(ids) < int(f.number(s.dict["N"])) && p.more() {
		if ids = append(ids, reference(f.number(p.value(0)))); p.more() {
			p.value(0)
		}
	}
	for _, packed := range ids {
		if p.more() {
			f.define(packed, p.value(0), origin{within: id})
		}
	}
}

func (f *file) resolve(v any) any {
	if id, ok := v.(reference); ok {
		return f.objects[id]
	}
	return v
}

func (f *file) dict(v any) dict {
	d, _ := f.resolve(v).(dict)
	return d
}

func (f *file) array(v any) array {
	a, _ := f.resolve(v).(array)
	return a
}

func (f *file) number(v any) float64 {
	n, _ := f.resolve(v).(float64)
	return n
}
