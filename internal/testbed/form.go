package testbed

import (
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/html"
)

// Form is one form of a page, filled in and sent as a browser without scripts
// would do it. Boxes and buttons are found by the words that they start with.
type Form struct {
	// Page is the last answer, to which the form belongs.
	Page Answer

	v  *Visitor
	id string
	// own are the page's elements that belong to the form.
	own    []*html.Node
	action string
}

// Form opens a page, and returns its form with that id.
func (v *Visitor) Form(page, id string) *Form {
	v.t.Helper()
	f := &Form{v: v, id: id}
	f.show(v.Get(page))
	return f
}

func (f *Form) show(page Answer) {
	root, err := html.Parse(strings.NewReader(page.Body))
	must(f.v.t, err)
	f.Page, f.own = page, nil
	for n := range root.Descendants() {
		if n.Data == "form" && attribute(n, "id") == f.id {
			f.action = attribute(n, "action")
			for inner := range n.Descendants() {
				f.own = append(f.own, inner)
			}
		} else if attribute(n, "form") == f.id {
			f.own = append(f.own, n)
		}
	}
}

func attribute(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func has(n *html.Node, name string) bool {
	for _, a := range n.Attr {
		if a.Key == name {
			return true
		}
	}
	return false
}

func textIn(n *html.Node) string {
	var b strings.Builder
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			b.WriteString(inner.Data)
		}
	}
	return b.String()
}

func (f *Form) saying(tag, words string) *html.Node {
	for _, n := range f.own {
		if n.Type == html.ElementNode && n.Data == tag && !has(n, "disabled") && strings.HasPrefix(strings.Join(strings.Fields(textIn(n)), " "), words) {
			return n
		}
	}
	return nil
}

func (f *Form) box(label string) *html.Node {
	f.v.t.Helper()
	if l := f.saying("label", label); l != nil {
		for _, n := range f.own {
			if n.Parent == l && n.Data == "input" || has(l, "for") && attribute(n, "id") == attribute(l, "for") {
				return n
			}
		}
	}
	f.v.t.Fatalf("no box %q in:\n%s", label, f.Page.Body)
	return nil
}

func valueOf(box *html.Node) string {
	if box.Data == "textarea" && !has(box, "value") {
		return textIn(box)
	}
	return attribute(box, "value")
}

// Value returns what stands in a box.
func (f *Form) Value(label string) string {
	f.v.t.Helper()
	return valueOf(f.box(label))
}

// Locked reports whether a box takes no typing.
func (f *Form) Locked(label string) bool {
	f.v.t.Helper()
	return has(f.box(label), "disabled")
}

// Type replaces what stands in a box, or ticks it.
func (f *Form) Type(label, text string) *Form {
	f.v.t.Helper()
	if f.Locked(label) {
		f.v.t.Fatalf("the box %q is locked", label)
	}
	box := f.box(label)
	box.Attr = append([]html.Attribute{{Key: "value", Val: text}, {Key: "checked"}}, box.Attr...)
	return f
}

// Retype replaces some words in a box.
func (f *Form) Retype(label, old, text string) *Form {
	f.v.t.Helper()
	if !strings.Contains(f.Value(label), old) {
		f.v.t.Fatalf("no %q in %q", old, f.Value(label))
	}
	return f.Type(label, strings.Replace(f.Value(label), old, text, 1))
}

// Offers reports whether a button can be pressed.
func (f *Form) Offers(words string) bool { return f.saying("button", words) != nil }

// Press sends the form by a button, and returns the answer.
func (f *Form) Press(words string) Answer {
	f.v.t.Helper()
	button, values := f.saying("button", words), url.Values{}
	if button == nil {
		f.v.t.Fatalf("no button %q in:\n%s", words, f.Page.Body)
	}
	for _, n := range f.own {
		filled := n.Data == "textarea" || n.Data == "input" && (attribute(n, "type") != "checkbox" || has(n, "checked"))
		if (filled || n == button) && has(n, "name") && !has(n, "disabled") {
			values.Add(attribute(n, "name"), strings.ReplaceAll(valueOf(n), "\n", "\r\n"))
		}
	}
	f.show(f.v.Do(http.MethodPost, f.action, "application/x-www-form-urlencoded", values.Encode()))
	return f.Page
}
