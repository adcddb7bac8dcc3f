package mailbox

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/oauth2"
)

// OAuth names the application under which an account signs in.
type OAuth struct {
	Provider     string `yaml:"provider"` // google or microsoft
	ClientID     string `yaml:"client_id"`
	ClientSecret string `yaml:"client_secret"`
	// Tenant is the Microsoft 365 directory; default organizations.
	Tenant string `yaml:"tenant"`
	// AuthURL and TokenURL default to the provider's.
	AuthURL  string `yaml:"auth_url"`
	TokenURL string `yaml:"token_url"`
}

var providers = map[string]struct {
	imap, smtp, auth, token string
	loopback                string // the host that it redirects a desktop application to
	scopes                  []string
	options                 []oauth2.AuthCodeOption
}{
	"google": {
		imap: "imap.gmail.com", smtp: "smtp.gmail.com", loopback: "127.0.0.1",
		auth: "https://accounts.google.com/o/oauth2/auth", token: "https://oauth2.googleapis.com/token",
		scopes:  []string{"https://mail.google.com/"},
		options: []oauth2.AuthCodeOption{oauth2.AccessTypeOffline, oauth2.ApprovalForce},
	},
	"microsoft": {
		imap: "outlook.office365.com", smtp: "smtp.office365.com", loopback: "localhost",
		auth:   "https://login.microsoftonline.com/TENANT/oauth2/v2.0/authorize",
		token:  "https://login.microsoftonline.com/TENANT/oauth2/v2.0/token",
		scopes: []string{"https://outlook.office.com/IMAP.AccessAsUser.All", "https://outlook.office.com/SMTP.Send", "offline_access"},
	},
}

// Check refuses settings that cannot work, or would send a token in the clear.
func (o OAuth) Check() error {
	if _, known := providers[o.Provider]; !known {
		return errors.New("provider must be google or microsoft")
	}
	if o.ClientID == "" {
		return errors.New("client_id is missing")
	}
	for _, address := range []string{o.AuthURL, o.TokenURL} {
		u, err := url.Parse(address)
		if address != "" && (err != nil || u.Scheme != "https" && !net.ParseIP(u.Hostname()).IsLoopback()) {
			return errors.New("auth_url and token_url must start with https://")
		}
	}
	return nil
}

// Tokens keeps an account's OAuth token in a file, and renews it when it runs out.
type Tokens struct {
	settings OAuth
	file     string
	mu       sync.Mutex
}

// NewTokens returns the keeper of the token in that file, which need not exist yet.
func NewTokens(settings OAuth, file string) *Tokens {
	return &Tokens{settings: settings, file: file}
}

func (t *Tokens) config() *oauth2.Config {
	s := t.settings
	provider := providers[s.Provider]
	tenant := strings.NewReplacer("TENANT", url.PathEscape(cmp.Or(s.Tenant, "organizations")))
	return &oauth2.Config{ClientID: s.ClientID, ClientSecret: s.ClientSecret, Scopes: provider.scopes, Endpoint: oauth2.Endpoint{
		AuthURL:   cmp.Or(s.AuthURL, tenant.Replace(provider.auth)),
		TokenURL:  cmp.Or(s.TokenURL, tenant.Replace(provider.token)),
		AuthStyle: oauth2.AuthStyleInParams,
	}}
}

const signInHint = "run countersign mailbox sign-in"

// access returns a token that is good now. It reads the file each time, so
// that a running server takes up a new sign-in.
func (t *Tokens) access(ctx context.Context) (string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	data, err := os.ReadFile(t.file)
	if errors.Is(err, fs.ErrNotExist) {
		return "", errors.New("nobody has signed in to this mailbox yet; " + signInHint)
	} else if err != nil {
		return "", err
	}
	var stored oauth2.Token
	if json.Unmarshal(data, &stored) != nil {
		return "", fmt.Errorf("%s is damaged; %s", t.file, signInHint)
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	fresh, err := t.config().TokenSource(ctx, &stored).Token()
	if err != nil {
		return "", explainToken(err)
	}
	if fresh.AccessToken != stored.AccessToken {
		err = t.save(fresh) // Microsoft replaces the refresh token too
	}
	return fresh.AccessToken, err
}

func (t *Tokens) save(token *oauth2.Token) error {
	data, err := json.Marshal(token)
	if err != nil {
		return err
	}
	if err := writeFile(t.file, data); err != nil {
		return fmt.Errorf("the token cannot be saved: %v", err) //nolint:errorlint // no mail is in doubt
	}
	return nil
}

// explainToken leaves out the provider's raw answer, which may repeat a secret.
func explainToken(err error) error {
	answer, ok := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case !ok:
		return fmt.Errorf("the provider gave no token: %w", err)
	case answer.ErrorCode == "" || answer.Response.StatusCode >= 500:
		return fmt.Errorf("the provider gave no token: it answered %s", answer.Response.Status)
	}
	return fmt.Errorf("%w (%s: %s); %s", ErrSignIn, answer.ErrorCode, answer.ErrorDescription, signInHint)
}

// xoauth2 is the SASL mechanism of Gmail and Microsoft 365.
type xoauth2 struct{ user, token string }

func (x xoauth2) Start() (string, []byte, error) {
	return "XOAUTH2", []byte("user=" + x.user + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next answers a refusal's details with the empty line that makes the server finish it.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
