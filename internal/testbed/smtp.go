package testbed

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// StartSMTP runs a stand-in SMTP server without TLS, and returns its port. It
// calls take after each final dot, and answers when and as take does. It knows
// no recipient named nobody, relays nothing for a sender named barred, and takes
// MailPassword as an OAuth token.
func StartSMTP(t testing.TB, take func(to, raw string) error) int {
	t.Helper()
	return serveSMTP(t, nil, func(string) {}, take)
}

// Relay is a stand-in for Google's SMTP relay, with STARTTLS.
type Relay struct {
	Port   int
	CAFile string

	mu        sync.Mutex
	greetings []string
}

// StartRelay runs the stand-in until the test ends.
func StartRelay(t testing.TB) *Relay {
	t.Helper()
	cert, key := Certificate(t)
	pair, err := tls.LoadX509KeyPair(cert, key)
	must(t, err)
	r := &Relay{CAFile: cert}
	r.Port = serveSMTP(t, &tls.Config{Certificates: []tls.Certificate{pair}}, func(name string) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.greetings = append(r.greetings, name)
	}, func(string, string) error { return nil })
	return r
}

// Greetings returns the name in each EHLO so far.
func (r *Relay) Greetings() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.greetings)
}

// serveSMTP refuses a greeting from localhost, as Google's relay does.
func serveSMTP(t testing.TB, config *tls.Config, greeted func(name string), take func(to, raw string) error) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) {
		if greeted(c.Hostname()); c.Hostname() == "localhost" {
			return nil, &smtp.SMTPError{Code: 421, EnhancedCode: smtp.EnhancedCode{4, 7, 0}, Message: "Try again later"}
		}
		return &smtpSession{take: take}, nil
	}))
	server.TLSConfig, server.AllowInsecureAuth = config, true
	go server.Serve(listener) //nolint:errcheck // it ends when closed
	t.Cleanup(func() { listener.Close() })
	return listener.Addr().(*net.TCPAddr).Port
}

type tokenCheck struct{}

func (tokenCheck) Next(response []byte) (challenge []byte, done bool, err error) {
	if !strings.Contains(string(response), "auth=Bearer "+MailPassword+"\x01") {
		err = errors.New("no such token")
	}
	return nil, true, err
}

type smtpSession struct {
	take     func(to, raw string) error
	from, to string
}

func (s *smtpSession) Reset()                         { s.to = "" }
func (*smtpSession) Logout() error                    { return nil }
func (*smtpSession) AuthMechanisms() []string         { return []string{"XOAUTH2"} }
func (*smtpSession) Auth(string) (sasl.Server, error) { return tokenCheck{}, nil }

func (s *smtpSession) Mail(from string, _ *smtp.MailOptions) error {
	s.from = from
	return nil
}

func (s *smtpSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	if strings.HasPrefix(s.from, "barred@") {
		return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 7, 1}, Message: "no relaying"}
	}
	if strings.HasPrefix(to, "nobody@") {
		return &smtp.SMTPError{Code: 550, Message: "no such user"}
	}
	s.to = strings.TrimPrefix(s.to+", "+to, ", ")
	return nil
}

func (s *smtpSession) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	return s.take(s.to, string(raw))
}
