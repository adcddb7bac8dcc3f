package mailbox

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// ErrSignIn is the error when a server does not accept the account's password or token.
var ErrSignIn = errors.New("the sign-in was refused")

// IMAP says where an account's mail is kept.
type IMAP struct {
	Server `yaml:",inline"`
	// Inbox defaults to INBOX. Sent and Drafts default to the folders that the
	// server marks as such, or that have the usual names.
	Inbox  string `yaml:"inbox"`
	Sent   string `yaml:"sent"`
	Drafts string `yaml:"drafts"`
}

// SMTP says how an account sends.
type SMTP struct {
	Server `yaml:",inline"`
	// FilesSent says that the server itself keeps a copy in Sent, as Gmail and
	// Microsoft 365 are known to.
	FilesSent bool `yaml:"files_sent"`
}

// Account is a mailbox on real servers.
type Account struct {
	imap   IMAP
	smtp   SMTP
	tokens *Tokens
}

// NewAccount returns the mailbox of that address. With tokens it signs in by
// XOAUTH2, and the provider's servers are the default ones.
func NewAccount(address string, in IMAP, out SMTP, tokens *Tokens) *Account {
	if tokens != nil {
		provider := providers[tokens.settings.Provider]
		in.Host, out.Host = cmp.Or(in.Host, provider.imap), cmp.Or(out.Host, provider.smtp)
		out.FilesSent = true
	}
	in.Inbox = cmp.Or(in.Inbox, "INBOX")
	in.Username, out.Username = cmp.Or(in.Username, address), cmp.Or(out.Username, address)
	in.Server, out.Server = in.settled(993, 993, 143), out.settled(587, 465, 587)
	out.FilesSent = out.FilesSent || slices.Contains(filingServers, strings.ToLower(out.Host))
	return &Account{imap: in, smtp: out, tokens: tokens}
}

var filingServers = []string{"smtp.gmail.com", "smtp.googlemail.com", "smtp.office365.com", "smtp-mail.outlook.com"}

// Receives says whether the account has an IMAP server. One without only sends.
func (a *Account) Receives() bool { return a.imap.Host != "" }

// Sends says whether the account has an SMTP server. One without only files drafts.
func (a *Account) Sends() bool { return a.smtp.Host != "" }
