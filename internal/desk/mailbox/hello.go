package mailbox

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/textproto"
	"slices"
	"strings"

	"github.com/emersion/go-smtp"
	"golang.org/x/net/idna"

	"github.com/countersign-project/countersign/internal/message"
)

// Check refuses settings that cannot work, or would send a password in the clear.
func (s SMTP) Check() error {
	if strings.ContainsFunc(s.Hello, func(r rune) bool { return r <= ' ' || r > '~' || r == '@' }) {
		return errors.New("hello takes a host's name, such as countersign.example.com")
	}
	return s.Server.Check()
}

// helloOf returns the domain of an address. Google's relay hangs up on
// localhost, and tells by this name whose mail it is given.
func helloOf(address string) string {
	domain, err := idna.Lookup.ToASCII(message.Address{Address: address}.Domain())
	if err != nil || !strings.Contains(domain, ".") {
		return "countersign.invalid"
	}
	return domain
}

// greet returns a client that has said hello, over TLS unless the settings say none.
func (s SMTP) greet(conn net.Conn, config *tls.Config) (*smtp.Client, error) {
	if s.Security == startTLS {
		// smtp.NewClientStartTLS cannot be given a name, and would greet as localhost.
		if err := s.askForTLS(textproto.NewConn(conn)); err != nil {
			return nil, err
		}
		secured := tls.Client(conn, config)
		conn = welcomed{secured, io.MultiReader(strings.NewReader("220 ready\r\n"), secured)}
	}
	client := smtp.NewClient(conn)
	return client, client.Hello(s.Hello)
}

// askForTLS speaks in the clear. Whatever text has read ahead is dropped with it.
func (s SMTP) askForTLS(text *textproto.Conn) error {
	ask := func(command string, want int) (string, error) {
		if err := text.PrintfLine("%s", command); err != nil {
			return "", err
		}
		_, answer, err := text.ReadResponse(want)
		return answer, err
	}
	if _, _, err := text.ReadResponse(220); err != nil {
		return err
	}
	offers, err := ask("EHLO "+s.Hello, 250)
	if err != nil {
		return err
	}
	if !slices.Contains(strings.Fields(strings.ToUpper(offers)), "STARTTLS") {
		return errors.New("the server does not offer STARTTLS")
	}
	_, err = ask("STARTTLS", 220)
	return err
}

// welcomed begins with the welcome that a new client waits for, and that a
// server does not repeat after STARTTLS.
type welcomed struct {
	net.Conn
	in io.Reader
}

func (w welcomed) Read(p []byte) (int, error) { return w.in.Read(p) }
