package prose

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/publicsuffix"

	"github.com/countersign-project/countersign/internal/text"
)

// A Link is the address of a web page in a text.
type Link struct {
	Span
	Written, Host string
	Allowed       bool
}

// Links returns those of a text, wherever they stand. Mail addresses, telephone numbers and keys are none.
func (s *Scanner) Links(body string, keys []string) (links []Link) {
	p := read(body, nil)
	p.markKeys(keys)
	for i, t := range p.tokens {
		if t.class != address {
			continue
		}
		written := p.original(p.tokens[i : i+1])
		host := strings.ToLower(written)
		if _, rest, hasScheme := strings.Cut(host, "://"); hasScheme {
			host = rest
		} else if !strings.Contains(host, "/") && (t.keyed >= codeStart || strings.Contains(host, "@") || strings.HasPrefix(host, "tel:")) {
			continue
		}
		host = host[:strings.IndexAny(host+"/", "/?#:")]
		links = append(links, Link{p.span(p.tokens[i : i+1]), written, host, allowed(written, s.links)})
	}
	return links
}

// addressEnd returns the end of the link or mail address that starts at i, or
// i if none does.
func (p *page) addressEnd(s string, i int) int {
	if i < p.plainUpTo {
		return i
	}
	end, marked := i, false
	for ; end < len(s); end++ {
		if b := s[end]; b == '.' || b == '@' {
			marked = true
		} else if !isLetter(b) && !isDigit(b) && b != '-' && b != '_' && b != '+' {
			break
		}
	}
	p.plainUpTo = end
	head, rest := strings.TrimRight(s[i:end], ".-_"), s[end:]
	switch {
	case strings.HasPrefix(rest, "://"),
		len(rest) > 1 && rest[0] == ':' && rest[1] > ' ' && slices.Contains([]string{"http", "https", "mailto", "tel", "javascript", "data", "file"}, head),
		marked && namesHost(head, rest):
		return i + addressLength(s[i:])
	}
	return i
}

// namesHost tells "shop.example" from "e.g" and "drawing.pdf".
func namesHost(head, rest string) bool {
	dot := strings.LastIndexByte(head, '.')
	if dot < 0 {
		return false
	}
	last := head[dot+1:]
	if len(last) < 2 || !isLetter(last[0]) {
		return strings.Count(head, ".") == 3 && strings.HasPrefix(rest, "/") && isDigit(head[0])
	}
	if strings.Contains(head, "@") || strings.HasPrefix(head, "www.") || strings.HasPrefix(rest, "/") {
		return true
	}
	_, known := publicsuffix.PublicSuffix("a." + last)
	return known && head != "co.ltd" || last == "example" || last == "test" || last == "invalid"
}

// addressLength takes everything that a mail program might, so that an allowed
// host cannot be the mere beginning of another.
func addressLength(s string) int {
	end, chinese := len(s), -1
	for i, r := range s {
		stops := r == '。' && (i+3 == len(s) || !isLetter(s[i+3]))
		if stops || unicode.IsSpace(r) || r == '<' || r == '>' || r == '"' {
			end = i
			break
		}
		if chinese < 0 && (text.ClassOf(r) == text.Han || r == '、') {
			chinese = i
		}
	}
	if chinese >= 0 && !strings.ContainsAny(s[chinese:end], ".@") {
		end = chinese
	}
	return len(strings.TrimRight(s[:end], ".,;:!?)]}'*_("))
}

// allowed reports whether an address, as it was written, leads to one of the
// hosts or a subdomain. Nothing is folded here: a look-alike is another host.
func allowed(written string, hosts []string) bool {
	written = strings.ToLower(written)
	if strings.ContainsAny(written, `\[]()`) || strings.ContainsFunc(written, text.IsInvisible) {
		return false
	}
	scheme, rest, ok := strings.Cut(written, "://")
	if !ok {
		scheme, rest = "https", strings.TrimPrefix(written, "mailto:")
		if user, host, mail := strings.Cut(rest, "@"); mail && !strings.ContainsAny(user, "/?#:,;") && !strings.ContainsAny(host, "/?") {
			rest = host
		}
	}
	link, err := url.Parse(scheme + "://" + rest)
	if err != nil || link.User != nil || scheme != "https" && scheme != "http" {
		return false
	}
	if inner, err := url.PathUnescape(rest); err != nil || strings.Contains(inner, "://") || strings.Contains(inner, "=//") {
		return false // a link inside a link
	}
	host := link.Hostname()
	return !strings.ContainsAny(host, ",;!'*=&+$") && slices.ContainsFunc(hosts, func(h string) bool {
		return host == h || strings.HasSuffix(host, "."+h)
	})
}
