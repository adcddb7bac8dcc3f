package message

import (
	"fmt"
	"net/mail"
	"regexp"
	"strings"
	"unicode"

	"github.com/jhillyerd/enmime/v2"
	"golang.org/x/net/idna"
)

// An Address is a mailbox and the name shown for it.
type Address struct{ Name, Address string }

// String gives the address as a person writes it, and ParseAddress reads it.
func (a Address) String() string {
	switch {
	case a.Name == "":
		return a.Address
	case strings.ContainsAny(a.Name, `()<>[]:;@\,"`):
		return quote(a.Name) + " <" + a.Address + ">"
	}
	return a.Name + " <" + a.Address + ">"
}

// Domain returns what follows the @, in lower case.
func (a Address) Domain() string {
	at := strings.LastIndexByte(a.Address, '@')
	if at < 0 {
		return ""
	}
	return strings.ToLower(a.Address[at+1:])
}

// ParseAddress reads exactly one address that mail can be sent to, with or
// without a name.
func ParseAddress(text string) (Address, error) {
	list, err := enmime.ParseAddressList(text)
	if err != nil || len(list) != 1 || strings.ContainsAny(text, "\r\n") {
		return Address{}, notAnAddress(text)
	}
	if _, err := deliverable(list[0].Address); err != nil {
		return Address{}, err
	}
	return Address{oneLine(list[0].Name), list[0].Address}, nil
}

func notAnAddress(text string) error {
	return fmt.Errorf("%.100q is not one mail address; write it like kim@example.com or Kim Lee <kim@example.com>", text)
}

// deliverable returns the 7-bit form of a bare address.
func deliverable(address string) (string, error) {
	local, domain, _ := strings.Cut(address, "@")
	domain, err := idna.Lookup.ToASCII(domain)
	ascii := local + "@" + domain
	if err != nil || len(ascii) > 254 || !printable(ascii) || strings.Contains(ascii, "=?") {
		return "", notAnAddress(address)
	}
	if parsed, err := mail.ParseAddress(ascii); err != nil || parsed.Address != ascii {
		return "", notAnAddress(address)
	}
	return ascii, nil
}

var looseAddress = regexp.MustCompile(`[^\s<>()\[\],;:"@]+@[^\s<>()\[\],;:"@]+`)

// addresses reads address headers. From one that breaks the grammar it takes
// everything shaped like an address, so that no second sender goes unseen.
func addresses(values []string) []Address {
	var all []Address
	for _, value := range values {
		value = decodeText([]byte(value), "text/plain")
		list, err := enmime.ParseAddressList(value)
		for _, a := range list {
			all = append(all, Address{oneLine(a.Name), strings.ToValidUTF8(a.Address, "\ufffd")})
		}
		if err == nil {
			continue
		}
		name, _, named := strings.Cut(value, "<")
		if !named {
			name = ""
		}
		name = oneLine(strings.Trim(name, `" `))
		for _, address := range looseAddress.FindAllString(value, -1) {
			if len(all) == 0 || all[len(all)-1].Address != address {
				all = append(all, Address{name, address})
			}
		}
	}
	return all
}

// oneLine turns line breaks and other control characters into spaces.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text))
}

func printable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}
