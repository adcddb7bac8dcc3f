package tnef

// The MAPI properties that are read (MS-OXPROPS).
const (
	propSubject     = 0x0037
	propBody        = 0x1000
	propRTF         = 0x1009
	propHTML        = 0x1013
	propDisplayName = 0x3001
	propFileData    = 0x3701
	propLongName    = 0x3707
	propMediaType   = 0x370e
	propContentID   = 0x3712
	propCodePage    = 0x3fde
	firstNamedProp  = 0x8000
)

const (
	typeObject  = 0x000d
	typeString  = 0x001e
	typeUnicode = 0x001f
	typeBinary  = 0x0102
	typeList    = 0x1000 // a flag on any other type
	guidSize    = 16
)

// fixedSizes holds the room that each type of number takes, padding included.
var fixedSizes = map[int]int{0x01: 4, 0x02: 4, 0x03: 4, 0x04: 4, 0x05: 8, 0x06: 8, 0x07: 8, 0x0a: 4, 0x0b: 4, 0x14: 8, 0x40: 8, 0x48: guidSize}

type property struct {
	kind  int
	value []byte
}

func (p property) text(codePage int) string {
	if p.kind == typeUnicode {
		codePage = 1200
	}
	if len(p.value) == 0 {
		return ""
	}
	return decode(p.value, codePage)
}

// properties reads a list of properties, and keeps the last value of each.
func properties(list []byte) (map[int]property, error) {
	r, found := &reader{rest: list}, map[int]property{}
	for count := r.uint32(); count > 0 && !r.short; count-- {
		kind, id := r.uint16(), r.uint16()
		if id >= firstNamedProp {
			r.take(guidSize)
			if byName, size := r.uint32() != 0, r.uint32(); byName {
				r.padded(size)
			}
		}
		single := kind &^ typeList
		size, fixed := fixedSizes[single]
		if !fixed && single != typeObject && single != typeString && single != typeUnicode && single != typeBinary {
			return nil, errDamaged
		}
		values := 1
		if !fixed || kind != single {
			values = r.uint32()
		}
		for ; values > 0 && !r.short; values-- {
			if !fixed {
				size = r.uint32()
			}
			found[id] = property{kind, r.padded(size)}
		}
	}
	if r.short {
		return nil, errDamaged
	}
	return found, nil
}

func (r *reader) padded(size int) []byte {
	value := r.take(size)
	r.take(min(-size&3, len(r.rest)))
	return value
}
