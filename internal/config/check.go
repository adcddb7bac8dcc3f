package config

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
)

var deskName = regexp.MustCompile(`^[\pL\pN_-]+$`)

// check covers what no section can check by itself.
func (c *Config) check() error {
	var errs []error
	add := func(path string, err error) {
		if err != nil && c.Require(path) == nil {
			errs = append(errs, c.problem(path, err.Error()))
		}
	}
	if u, err := url.Parse(c.URL); c.URL != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || strings.Trim(u.Path, "/") != "") {
		add("url", errors.New("write a scheme and a host with no path, such as https://countersign.example.com"))
	}
	if _, _, err := net.SplitHostPort(c.Listen); c.Listen != "" && err != nil {
		add("listen", errors.New("write a host and a port, such as 127.0.0.1:8470"))
	}
	add("mail.from", c.checkMail())
	if err := c.Model.Validate(); err != nil {
		add("model", errors.New(strings.TrimPrefix(err.Error(), "model: ")))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Desks)) {
		if !deskName.MatchString(name) {
			add("desks."+name, errors.New("a desk's name takes letters, digits, - and _"))
		}
	}
	return errors.Join(errs...)
}

// Check refuses half a key pair.
func (t TLS) Check() error {
	if t.CertFile == "" || t.KeyFile == "" {
		return errors.New("give both cert_file and key_file")
	}
	return nil
}

// Check refuses a desk that could not answer.
func (d *Desk) Check() error {
	switch {
	case d.Real() && d.Folder != "":
		return errors.New("give folder, or imap and smtp, not both")
	case d.Real() && d.From == "":
		return errors.New("from is missing: give the address that this desk answers from")
	case d.OAuth == nil && d.IMAP != nil && d.IMAP.Host == "":
		return errors.New("imap needs a host")
	case d.OAuth == nil && d.SMTP != nil && d.SMTP.Host == "":
		return errors.New("smtp needs a host")
	case d.OAuth == nil && d.IMAP != nil && d.IMAP.Password == "":
		return errors.New(`imap needs a password, such as "${MAIL_PASSWORD}", unless the desk has oauth`)
	}
	for _, address := range append([]string{d.From}, d.Aliases...) {
		if _, err := message.ParseAddress(address); address != "" && err != nil {
			return err
		}
	}
	return nil
}

// Check refuses an executor of no kind, or of two.
func (e *Executor) Check() error {
	given := 0
	for _, member := range reflect.ValueOf(*e).Fields() {
		if !member.IsZero() {
			given++
		}
	}
	if given != 1 {
		return fmt.Errorf("give exactly one of: %s", strings.Join(keysOf(reflect.ValueOf(e).Elem()), ", "))
	}
	return nil
}
