package tnef

// Compressed RTF refers back into a window of 4 KB, which the format starts
// off with this text (MS-OXRTFCP, 2.1.2.1).
const (
	window  = 4096
	preface = `{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript \fdecor MS Sans SerifSymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0` +
		"\r\n" + `\par \pard\plain\f0\fs20\b\i\u\tab\tx`
)

func (d *decoder) decompress(packed []byte) ([]byte, error) {
	r := &reader{rest: packed}
	r.take(4) // the packed size
	size, method := r.uint32(), string(r.take(4))
	r.take(4) // a checksum; the attribute has its own
	switch {
	case method == "MELA": // stored as it is
		return r.rest, d.spend(len(r.rest))
	case method != "LZFu" || size < 0:
		return nil, errDamaged
	}
	if err := d.spend(size); err != nil {
		return nil, err
	}
	out := []byte(preface)
	for flags := 1; len(out) < len(preface)+size; flags >>= 1 {
		if flags == 1 && len(r.rest) > 0 {
			flags = 0x100 | int(r.take(1)[0]) // one bit for each of the next eight items
		}
		item := r.take(1 + flags&1)
		if item == nil {
			return nil, errDamaged
		}
		if len(item) == 1 {
			out = append(out, item[0])
			continue
		}
		back := (len(out) - (int(item[0])<<4 | int(item[1])>>4)) & (window - 1)
		if back == 0 || back > len(out) { // the mark of the end, too early
			return nil, errDamaged
		}
		for range 2 + item[1]&0xf {
			out = append(out, out[len(out)-back])
		}
	}
	return out[len(preface):], nil
}
