package mailbox

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/oauth2"
)

// The values of OAuth.Provider.
const (
	Google    = "google"
	Microsoft = "microsoft"
)

// OAuth names the application under which an account signs in.
type OAuth struct {
	Provider     string `yaml:"provider"`
	ClientID     string `yaml:"client_id"`
	ClientSecret string `yaml:"client_secret"`
	// Tenant is the Microsoft 365 directory; default organizations.
	Tenant string `yaml:"tenant"`
	// Application signs in to Microsoft 365 with the secret alone, and no person.
	Application bool `yaml:"application"`
	// AuthURL, TokenURL and APIURL default to the provider's.
	AuthURL  string `yaml:"auth_url"`
	TokenURL string `yaml:"token_url"`
	APIURL   string `yaml:"api_url"`
}

type provider struct {
	imap, smtp       string // Microsoft has no default smtp, since it sends through its api
	auth, token, api string
	loopback         string // the host that it redirects a desktop application to
	// read and send are the scopes for IMAP and for SMTP.
	read, send []string
	options    []oauth2.AuthCodeOption
}

var providers = map[string]provider{
	Google: {
		imap: "imap.gmail.com", smtp: "smtp.gmail.com", api: "https://gmail.googleapis.com", loopback: "127.0.0.1",
		auth: "https://accounts.google.com/o/oauth2/auth", token: "https://oauth2.googleapis.com/token",
		read:    []string{"https://mail.google.com/"},
		options: []oauth2.AuthCodeOption{oauth2.AccessTypeOffline, oauth2.ApprovalForce},
	},
	Microsoft: {
		imap: "outlook.office365.com", api: "https://graph.microsoft.com", loopback: "localhost",
		auth:  "https://login.microsoftonline.com/TENANT/oauth2/v2.0/authorize",
		token: "https://login.microsoftonline.com/TENANT/oauth2/v2.0/token",
		read:  []string{"https://outlook.office.com/IMAP.AccessAsUser.All", "offline_access"},
		send:  []string{"https://outlook.office.com/SMTP.Send"},
	},
}

// Check refuses settings that cannot work, or would send a token in the clear.
func (o OAuth) Check() error {
	switch _, known := providers[o.Provider]; {
	case !known:
		return errors.New("provider must be google or microsoft")
	case o.ClientID == "":
		return errors.New("client_id is missing")
	case o.Application && o.Provider != Microsoft:
		return errors.New("application is only for the provider microsoft")
	case o.Application && o.ClientSecret == "":
		return errors.New("an application signs in with its client_secret, which is missing")
	case o.Application && slices.Contains([]string{"", "common", "organizations", "consumers"}, strings.ToLower(o.Tenant)):
		return errors.New("an application needs tenant: give your directory's id or domain")
	}
	for _, address := range []string{o.AuthURL, o.TokenURL, o.APIURL} {
		u, err := url.Parse(address)
		if address != "" && (err != nil || u.Scheme != "https" && !net.ParseIP(u.Hostname()).IsLoopback()) {
			return errors.New("auth_url, token_url and api_url must start with https://")
		}
	}
	return nil
}

func (t *Tokens) endpoint() oauth2.Endpoint {
	tenant := strings.NewReplacer("TENANT", url.PathEscape(cmp.Or(t.settings.Tenant, "organizations")))
	return oauth2.Endpoint{
		AuthURL:   cmp.Or(t.settings.AuthURL, tenant.Replace(t.provider.auth)),
		TokenURL:  cmp.Or(t.settings.TokenURL, tenant.Replace(t.provider.token)),
		AuthStyle: oauth2.AuthStyleInParams,
	}
}

// serverScopes are those of the token for IMAP and, unless Graph sends, for SMTP.
func (a *Account) serverScopes() []string {
	switch t := a.tokens; {
	case t.settings.Application:
		return []string{"https://outlook.office365.com/.default"}
	case a.usesGraph():
		return t.provider.read
	default:
		return slices.Concat(t.provider.read, t.provider.send)
	}
}

// graphScopes start with Graph's address, which each of Microsoft's clouds has its own of.
func (t *Tokens) graphScopes() []string {
	graph := t.api()
	if !strings.HasPrefix(graph, "https://") { // a relay on this machine
		graph = t.provider.api
	}
	if t.settings.Application {
		return []string{graph + "/.default"}
	}
	return []string{graph + "/Mail.Send", graph + "/Mail.Send.Shared"}
}

// xoauth2 is the SASL mechanism of Gmail and Microsoft 365.
type xoauth2 struct{ user, token string }

func (x xoauth2) Start() (string, []byte, error) {
	return "XOAUTH2", []byte("user=" + x.user + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next answers a refusal's details with the empty line that makes the server finish it.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
