package mailbox

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"time"
)

// The values of Server.Security.
const (
	implicitTLS = "tls"
	startTLS    = "starttls"
	plain       = "none"
)

// Server says how to reach an IMAP or SMTP server.
type Server struct {
	Host string `yaml:"host"`
	// Port defaults to 993 for IMAP and 587 for SMTP, or to the usual one for Security.
	Port int `yaml:"port"`
	// Security is tls, starttls or none. It defaults to tls on ports 993 and 465,
	// and to starttls on any other. none is for loopback only.
	Security string `yaml:"security"`
	// CAFile holds the certificates to trust in place of the system's.
	CAFile string `yaml:"ca_file"`
	// Username defaults to the desk's address.
	Username string `yaml:"username"`
	Password string `yaml:"password"`
	// Timeout bounds the wait for each answer; default 1m. Too low, and slow
	// servers look broken; too high, and a dead connection holds up mail that long.
	Timeout time.Duration `yaml:"timeout"`
}

// Check refuses settings that cannot work, or would send a password in the clear.
func (s Server) Check() error {
	_, _, notHostPort := net.SplitHostPort(s.Host)
	switch {
	case notHostPort == nil:
		return errors.New("host takes a name alone, such as mail.example.com; the port goes under port")
	case s.Port < 0 || s.Port > 65535:
		return errors.New("port must be between 1 and 65535")
	case s.Security != "" && s.Security != implicitTLS && s.Security != startTLS && s.Security != plain:
		return errors.New("security must be tls, starttls or none")
	case s.Security == plain && s.Host != "localhost" && !net.ParseIP(s.Host).IsLoopback():
		return errors.New("security: none is only for a server on this machine; use tls or starttls, with ca_file for a private certificate")
	}
	return nil
}

// settled fills in the defaults, given the protocol's ports.
func (s Server) settled(usual, tlsPort, startTLSPort int) Server {
	switch {
	case s.Port != 0:
	case s.Security == "":
		s.Port = usual
	case s.Security == implicitTLS:
		s.Port = tlsPort
	default:
		s.Port = startTLSPort
	}
	if s.Security == "" {
		s.Security = startTLS
		if s.Port == tlsPort {
			s.Security = implicitTLS
		}
	}
	if s.Timeout == 0 {
		s.Timeout = time.Minute
	}
	return s
}

func (s Server) address() string { return net.JoinHostPort(s.Host, strconv.Itoa(s.Port)) }

// dial connects, and closes the connection when ctx ends. Under starttls the
// caller upgrades it with the returned settings.
func (s Server) dial(ctx context.Context) (net.Conn, *tls.Config, error) {
	if err := s.Check(); err != nil {
		return nil, nil, err
	}
	config := &tls.Config{ServerName: s.Host}
	if s.CAFile != "" {
		pem, err := os.ReadFile(s.CAFile)
		if err != nil {
			return nil, nil, fmt.Errorf("ca_file: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, nil, fmt.Errorf("ca_file: %s holds no PEM certificate", s.CAFile)
		}
	}
	dialer := &net.Dialer{Timeout: s.Timeout}
	dial := dialer.DialContext
	if s.Security == implicitTLS {
		dial = (&tls.Dialer{NetDialer: dialer, Config: config}).DialContext
	}
	conn, err := dial(ctx, "tcp", s.address())
	if err != nil {
		return nil, nil, err
	}
	context.AfterFunc(ctx, func() { conn.Close() })
	return conn, config, nil
}

var errSilent = errors.New("the server did not answer in time")

// within runs fn, and if that takes too long closes conn to end it.
func within(limit time.Duration, conn net.Conn, fn func() error) error {
	timer := time.AfterFunc(limit, func() { conn.Close() })
	err := fn()
	if !timer.Stop() && err != nil {
		return errSilent
	}
	return err
}
