package message

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// htmlText returns all the text of a page, the text that its styles leave
// visible, and where it shows pictures that came with it. Hidden text can carry
// a message, or break up the words of a visible one, so both readings matter.
// It reads tokens and builds no tree, which keeps any depth of nesting cheap.
func htmlText(source string) (all, visible string, pictures []placement) {
	var (
		everything, shown page
		hider             string // the element that hides, while inside one
		hiderDepth        int
		code, pre         bool
		link              string
		hiddenBy          = map[string]bool{} // selectors, such as ".preview"
	)
	z := html.NewTokenizer(strings.NewReader(source))
	write := func(text string) {
		everything.write(text, pre)
		if hiderDepth == 0 {
			shown.write(text, pre)
		}
	}
	for {
		token := z.Next()
		switch token {
		case html.ErrorToken:
			return everything.finish(), shown.finish(), pictures
		case html.TextToken:
			text := string(z.Text())
			if code {
				readStyles(text, hiddenBy)
				continue
			}
			if strings.Contains(text, strings.TrimSuffix(link, "/")) {
				link = ""
			}
			write(text)
			continue
		case html.CommentToken, html.DoctypeToken:
			continue
		}
		name, more := z.TagName()
		tag, opens := atom.Lookup(name), token != html.EndTagToken
		var attrs attributes
		if more {
			attrs = readAttributes(z, hiddenBy)
		}
		switch {
		case hiderDepth > 0 && string(name) == hider && opens:
			hiderDepth++
		case hiderDepth > 0 && string(name) == hider:
			hiderDepth--
		case hiderDepth == 0 && attrs.hidden && opens && !void(tag):
			hider, hiderDepth = string(name), 1
		}
		switch tag {
		case atom.Style, atom.Script, atom.Title:
			code = opens
		case atom.Noscript, atom.Iframe, atom.Noembed, atom.Noframes:
			z.NextIsNotRawText()
		case atom.Pre:
			pre = opens
		case atom.Img:
			if attrs.alt != "" {
				everything.write(" "+attrs.alt+" ", false)
			}
			scheme, _, _ := strings.Cut(attrs.src, ":")
			if (strings.EqualFold(scheme, "cid") || strings.EqualFold(scheme, "data")) && len(pictures) <= maxPlacements {
				pictures = append(pictures, placement{attrs.src, attrs.size, string(shown.text[max(0, len(shown.text)-signatureWindow):])})
			}
		case atom.A:
			if !opens && link != "" {
				write(" <" + link + "> ")
			}
			if _, link, _ = strings.Cut(attrs.href, "://"); len(link) > 200 {
				link, _, _ = strings.Cut(link, "?")
			}
		}
		everything.element(tag, opens, attrs)
		if hiderDepth == 0 {
			shown.element(tag, opens, attrs)
		}
	}
}

type attributes struct {
	hidden         bool
	alt, href, src string
	size           size
	columns, rows  int // that a cell spans
}

func readAttributes(z *html.Tokenizer, hiddenBy map[string]bool) (a attributes) {
	for more := true; more; {
		var key, value []byte
		key, value, more = z.TagAttr()
		switch string(key) {
		case "hidden":
			a.hidden = true
		case "style":
			a.hidden = a.hidden || hides(string(value))
		case "id":
			a.hidden = a.hidden || hiddenBy["#"+string(value)]
		case "class":
			for class := range strings.FieldsSeq(string(value)) {
				a.hidden = a.hidden || hiddenBy["."+class]
			}
		case "alt":
			a.alt = string(value)
		case "href":
			a.href = string(value)
		case "src":
			a.src = strings.TrimSpace(string(value))
		case "width":
			a.size.width = number(string(value))
		case "height":
			a.size.height = number(string(value))
		case "colspan":
			a.columns = number(string(value))
		case "rowspan":
			a.rows = number(string(value))
		}
	}
	return a
}

// readStyles notes the classes and ids that a style sheet hides.
func readStyles(sheet string, hiddenBy map[string]bool) {
	for rule := range strings.SplitSeq(sheet, "}") {
		if open := strings.LastIndexByte(rule, '{'); open >= 0 && hides(rule[open+1:]) {
			for selector := range strings.SplitSeq(rule[:open], ",") {
				if at := strings.LastIndexAny(selector, ".#"); at >= 0 {
					hiddenBy[strings.TrimSpace(selector[at:])] = true
				}
			}
		}
	}
}

func hides(style string) bool {
	for declaration := range strings.SplitSeq(strings.ToLower(style), ";") {
		property, value, _ := strings.Cut(declaration, ":")
		value, _, _ = strings.Cut(value, "!")
		switch value = strings.TrimSpace(value); strings.TrimSpace(property) {
		case "display", "visibility", "mso-hide", "color":
			if value == "none" || value == "hidden" || value == "all" || value == "transparent" || value == "white" || value == "#fff" || value == "#ffffff" {
				return true
			}
		case "font-size", "opacity", "max-height", "max-width":
			if strings.HasPrefix(value, "0") && !strings.ContainsAny(value, "123456789") || value == "1px" || value == "1pt" {
				return true
			}
		}
	}
	return false
}

func void(tag atom.Atom) bool {
	return tag == atom.Img || tag == atom.Br || tag == atom.Hr || tag == atom.Input || tag == atom.Meta || tag == atom.Link
}

func (p *page) element(tag atom.Atom, opens bool, attrs attributes) {
	switch tag {
	case atom.Br:
		p.breaks++
	case atom.Table:
		if opens {
			p.openTable()
		} else {
			p.closeTable()
		}
	case atom.Tr:
		p.closeRow()
	case atom.Td, atom.Th:
		if opens {
			p.openCell(attrs.columns, attrs.rows)
		} else {
			p.closeCell()
		}
	case atom.Div, atom.Li, atom.Dt, atom.Dd, atom.Pre, atom.Section, atom.Header, atom.Footer, atom.Article, atom.Center, atom.Address:
		p.endLine()
	case atom.P, atom.Ul, atom.Ol, atom.Hr, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		p.breaks = 2
	case atom.Blockquote:
		p.endLine()
		if opens {
			p.quotes++
		} else if p.quotes > 0 {
			p.quotes--
		}
	}
}
