package pdf

import (
	"bytes"
	"compress/zlib"
	"encoding/ascii85"
	"errors"
	"fmt"
	"io"
)

var errFilter = errors.New("it is packed in a way that is not read")

// Starting a decompressor costs about as much as this many bytes of output.
const filterCost = 8 << 10

func (f *file) unpack(v any) []byte {
	s, ok := f.resolve(v).(stream)
	if !ok {
		f.fail(errors.New("it is damaged: a part is missing"))
	}
	filters := f.array(s.dict["Filter"])
	if filters == nil && s.dict["Filter"] != nil {
		filters = array{s.dict["Filter"]}
	}
	data := s.packed
	if s.key != nil && f.spend(filterCost+len(data)) {
		data = f.lock.decrypt(data, s.key)
	}
	for _, filter := range filters {
		if len(data) == 0 || !f.spend(filterCost+len(data)) {
			return nil
		}
		var r io.Reader
		var err error
		switch f.resolve(filter) {
		case name("FlateDecode"):
			r, err = zlib.NewReader(bytes.NewReader(data))
		case name("ASCII85Decode"):
			data, _, _ = bytes.Cut(data, []byte("~>"))
			r = ascii85.NewDecoder(bytes.NewReader(data))
		default:
			f.fail(errFilter)
			return nil
		}
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(r, int64(f.left/unpackedCost)+1))
		}
		if err != nil {
			f.fail(fmt.Errorf("it is damaged: %w", err))
		}
	}
	if !f.spend(valueCost + len(data)*unpackedCost) {
		return nil
	}
	settings := f.dict(s.dict["DecodeParms"])
	if each := f.array(s.dict["DecodeParms"]); len(each) > 0 {
		settings = f.dict(each[len(each)-1])
	}
	if f.number(settings["Predictor"]) > 1 {
		return f.unpredict(data, max(1, int(f.number(settings["Columns"]))))
	}
	return data
}

// unpredict reads rows that start with the number of a PNG filter. Outside
// pictures, programs use only 0, which does nothing, and 2, which adds the row above.
func (f *file) unpredict(data []byte, columns int) (plain []byte) {
	for ; len(data) > columns && (data[0] == 0 || data[0] == 2); data = data[1+columns:] {
		for _, b := range data[1 : 1+columns] {
			if data[0] == 2 && len(plain) >= columns {
				b += plain[len(plain)-columns]
			}
			plain = append(plain, b)
		}
	}
	if len(data) > 0 {
		f.fail(errFilter)
	}
	return plain
}
