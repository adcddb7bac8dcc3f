package pdf

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// A value is one of these types, a float64, a string of raw bytes, or nil.
type (
	name      string
	keyword   string
	reference int
	array     []any
	dict      map[name]any
	stream    struct {
		dict
		packed []byte
		key    []byte // nil unless it is encrypted
	}
)

var errCutOff = errors.New("it is damaged: its end is cut off")

// A parser reads values (ISO 32000, 7.3) off the front of rest.
type parser struct {
	*file
	rest []byte
}

func isSpace(c byte) bool   { return c <= ' ' }
func isRegular(c byte) bool { return !isSpace(c) && strings.IndexByte("()<>[]{}/%", c) < 0 }

// more skips space and comments, and reports whether a value can be read.
func (p *parser) more() bool {
	for comment := false; len(p.rest) > 0; p.rest = p.rest[1:] {
		c := p.rest[0]
		if comment = c == '%' || comment && c != '\n' && c != '\r'; !comment && !isSpace(c) {
			return p.err == nil
		}
	}
	return false
}

func (p *parser) take(prefix string) (found bool) {
	p.rest, found = bytes.CutPrefix(p.rest, []byte(prefix))
	return found
}

func (p *parser) word() []byte {
	n := 0
	for n < len(p.rest) && isRegular(p.rest[n]) {
		n++
	}
	word := p.rest[:n]
	p.rest = p.rest[n:]
	return word
}

// value must follow a call of more that returned true.
func (p *parser) value(depth int) any {
	if depth > maxDepth {
		p.fail(errNested)
	}
	switch {
	case !p.spend(valueCost):
		return nil
	case p.take("/"):
		return p.name()
	case p.take("("):
		return p.literal()
	case p.take("["):
		return p.list("]", depth)
	case p.take("<<"):
		d := dict{}
		for pairs := p.list(">>", depth); len(pairs) >= 2 && p.spend(4*valueCost); pairs = pairs[2:] {
			key, _ := pairs[0].(name)
			d[key] = pairs[1]
		}
		return d
	case p.take("<"):
		var digits []byte
		var closed bool
		if digits, p.rest, closed = bytes.Cut(p.rest, []byte(">")); !closed {
			p.fail(errCutOff)
		}
		digits = append(bytes.Join(bytes.Fields(digits), nil), '0') // an odd last digit is the high half of a byte
		raw, err := hex.AppendDecode(nil, digits[:len(digits)&^1])
		if err != nil {
			p.fail(fmt.Errorf("it is damaged: %w", err))
		}
		return string(raw)
	}
	word := p.word()
	if len(word) == 0 { // a stray delimiter
		p.rest = p.rest[1:]
		return nil
	}
	if word[0] <= '9' {
		if number, err := strconv.ParseFloat(string(word), 64); err == nil {
			return number
		}
	}
	return keyword(word)
}

// name reads a name, in which #20 stands for a space.
func (p *parser) name() name {
	word := string(p.word())
	if plain, err := url.PathUnescape(strings.ReplaceAll(word, "#", "%")); err == nil {
		return name(plain)
	}
	return name(word)
}

func (p *parser) list(end string, depth int) array {
	list := array{}
	for p.more() {
		if p.take(end) {
			return list
		}
		v := p.value(depth + 1)
		if n := len(list); v == keyword("R") && n >= 2 {
			id, _ := list[n-2].(float64)
			list, v = list[:n-2], reference(id)
		}
		list = append(list, v)
	}
	p.fail(errCutOff)
	return list
}

// skipPicture passes over an inline picture's bytes, up to the word EI.
func (p *parser) skipPicture() {
	for found := true; found; {
		if _, p.rest, found = bytes.Cut(p.rest, []byte("EI")); !found {
			p.fail(errCutOff)
		}
		found = found && len(p.rest) > 0 && !isSpace(p.rest[0])
	}
}

func (p *parser) literal() string {
	var text []byte
	for open := 1; len(p.rest) > 0; {
		c := p.rest[0]
		p.rest = p.rest[1:]
		switch c {
		case '(':
			open++
		case ')':
			if open--; open == 0 {
				return string(text)
			}
		case '\\':
			if len(p.rest) == 0 || p.take("\r\n") || p.take("\n") || p.take("\r") {
				continue
			}
			c = p.escaped()
		}
		text = append(text, c)
	}
	p.fail(errCutOff)
	return ""
}

func (p *parser) escaped() (c byte) {
	n := 0
	for ; n < min(3, len(p.rest)) && '0' <= p.rest[n] && p.rest[n] <= '7'; n++ {
		c = c<<3 | (p.rest[n] - '0')
	}
	if n == 0 {
		c, n = p.rest[0], 1
		if i := strings.IndexByte("nrtbf", c); i >= 0 {
			c = "\n\r\t\b\f"[i]
		}
	}
	p.rest = p.rest[n:]
	return c
}
