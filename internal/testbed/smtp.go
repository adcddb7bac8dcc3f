package testbed

import (
	"io"
	"net"
	"strings"
	"testing"

	"github.com/emersion/go-smtp"
)

// StartSMTP runs a stand-in SMTP server without TLS, and returns its port. It
// calls take after each final dot, and answers when and as take does. It
// refuses a recipient named nobody.
func StartSMTP(t testing.TB, take func(to, raw string) error) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		return &smtpSession{take: take}, nil
	}))
	go server.Serve(listener) //nolint:errcheck // it ends when closed
	t.Cleanup(func() { listener.Close() })
	return listener.Addr().(*net.TCPAddr).Port
}

type smtpSession struct {
	take func(to, raw string) error
	to   string
}

func (s *smtpSession) Reset()                             { s.to = "" }
func (*smtpSession) Logout() error                        { return nil }
func (*smtpSession) Mail(string, *smtp.MailOptions) error { return nil }

func (s *smtpSession) Rcpt(to string, _ *smtp.RcptOptions) error {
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
