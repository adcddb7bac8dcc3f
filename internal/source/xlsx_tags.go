package source

import (
	"html"
	"regexp"
	"strconv"
	"strings"
)

// tags walks the tags of a worksheet or of its shared strings without
// allocating. These parts hold millions of tags, and encoding/xml would take
// most of a load's time. Only the elements that hold cells need be well formed.
type tags struct {
	rest       string
	name       string // without its prefix
	attributes string
	closes     bool // </name>
	empty      bool // <name/>
}

func (t *tags) next() bool {
	for {
		start := strings.IndexByte(t.rest, '<')
		if start < 0 {
			return false
		}
		if t.rest = t.rest[start+1:]; strings.HasPrefix(t.rest, "!--") {
			_, t.rest, _ = strings.Cut(t.rest, "-->")
			continue
		}
		end := strings.IndexByte(t.rest, '>')
		if end < 0 {
			return false
		}
		tag := t.rest[:end]
		t.rest = t.rest[end+1:]
		tag, t.closes = strings.CutPrefix(tag, "/")
		tag, t.empty = strings.CutSuffix(tag, "/")
		from, to := 0, 0
		for ; to < len(tag) && tag[to] > ' '; to++ {
			if tag[to] == ':' {
				from = to + 1
			}
		}
		t.name, t.attributes = tag[from:to], tag[to:]
		return true
	}
}

// inside moves to the next opening tag before the element of that name closes.
func (t *tags) inside(name string) bool {
	for t.next() {
		if !t.closes {
			return true
		}
		if t.name == name {
			break
		}
	}
	return false
}

func (t *tags) attribute(name string) string {
	for rest := t.attributes; ; {
		key, value, _ := strings.Cut(rest, "=")
		if value = strings.TrimSpace(value); value == "" {
			return ""
		}
		value, rest, _ = strings.Cut(value[1:], value[:1])
		if strings.TrimSpace(key) == name {
			return value
		}
	}
}

// escaped is how a workbook writes the characters that XML cannot hold.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// text returns the text of the element just opened. It may share the part's memory.
func (t *tags) text() string {
	if t.empty {
		return ""
	}
	if data, ok := strings.CutPrefix(t.rest, "<![CDATA["); ok {
		data, t.rest, _ = strings.Cut(data, "]]>")
		return data
	}
	text, _, _ := strings.Cut(t.rest, "<")
	if text = html.UnescapeString(text); !strings.Contains(text, "_x") {
		return text
	}
	return escaped.ReplaceAllStringFunc(text, func(code string) string {
		r, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(r))
	})
}

// richText joins the runs of the string just opened, without their phonetic guides.
func (t *tags) richText() string {
	var joined strings.Builder
	for name, open := t.name, !t.empty; open && t.inside(name); {
		switch {
		case t.name == "t":
			joined.WriteString(t.text())
		case t.name == "rPh" && !t.empty:
			_, t.rest, _ = strings.Cut(t.rest, "rPh>")
		}
	}
	return strings.ReplaceAll(joined.String(), "\r\n", "\n")
}
