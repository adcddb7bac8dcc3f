package notify

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

// The names of the channels. Stored notices bear them.
const (
	byMail    = "mail"
	bySlack   = "slack"
	byWebhook = "webhook"
)

// Config is the notices section of countersign.yaml.
type Config struct {
	// Mail, if false, keeps the mail account for sign-in links alone.
	Mail *bool `yaml:"mail"`
	// DailyDigest is a time of day in the policy's zone, or "off"; default 08:00.
	DailyDigest string              `yaml:"daily_digest"`
	Slack       *Slack              `yaml:"slack"`
	Webhooks    map[string]*Webhook `yaml:"webhooks"` // by name
}

// Slack is an app that is installed in one workspace.
type Slack struct {
	BotToken string `yaml:"bot_token"`
	// AppToken opens the connection over which clicks arrive. Without it,
	// messages carry a link and no buttons.
	AppToken string `yaml:"app_token"`
	// Members gives, by address, the member id of each person whose address Slack
	// has not confirmed, as happens under single sign-on.
	Members map[string]string `yaml:"members"`
	// APIURL defaults to https://slack.com/api.
	APIURL string `yaml:"api_url"`
}

// Webhook is an endpoint that is told what becomes of proposals.
type Webhook struct {
	URL string `yaml:"url"`
	// Secret holds two while one replaces the other. Each signs every request.
	Secret []string `yaml:"secret"`
	// Events and Agents, if any, are the only ones that it hears of.
	Events []string `yaml:"events"`
	Agents []string `yaml:"agents"`
}

// Channels names those that reach people, given whether there is a mail account.
func (c Config) Channels(account bool) []string {
	var names []string
	if account && (c.Mail == nil || *c.Mail) {
		names = append(names, byMail)
	}
	if c.Slack != nil {
		names = append(names, bySlack)
	}
	return names
}

// digestAt returns the time of day of the daily digest, and whether there is one.
func (c Config) digestAt() (time.Time, bool) {
	if c.DailyDigest == "" {
		return time.Date(0, 1, 1, 8, 0, 0, 0, time.UTC), true
	}
	at, err := time.Parse("15:04", c.DailyDigest)
	return at, err == nil
}

// A webhook's name is part of the name of its queue.
var webhookName = regexp.MustCompile(`^[a-z0-9]+([_-][a-z0-9]+)*$`)

// Check refuses a time or a name that cannot be used.
func (c *Config) Check() error {
	if _, on := c.digestAt(); !on && c.DailyDigest != "off" && c.DailyDigest != "false" {
		return errors.New(`daily_digest takes a time of day such as "17:30", or off`)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Webhooks)) {
		if !webhookName.MatchString(name) || len(name) > 40 {
			return fmt.Errorf("the webhook %q needs a name of at most 40 small letters and digits, with single - or _ between them", name)
		}
	}
	return nil
}

var memberID = regexp.MustCompile(`^[UW][A-Z0-9]+$`)

// Check tells the two tokens apart, which are easily swapped.
func (s *Slack) Check() error {
	switch {
	case !strings.HasPrefix(s.BotToken, "xoxb-"):
		return errors.New("bot_token must be the app's Bot User OAuth Token, which starts with xoxb-")
	case s.AppToken != "" && !strings.HasPrefix(s.AppToken, "xapp-"):
		return errors.New("app_token must be an app-level token, which starts with xapp-")
	case s.APIURL != "" && !isURL(s.APIURL):
		return errors.New("api_url must start with https://")
	}
	for _, address := range slices.Sorted(maps.Keys(s.Members)) {
		if !strings.Contains(address, "@") || !memberID.MatchString(s.Members[address]) {
			return errors.New("members takes an address and a member id, such as sam@example.com: U0123ABCD")
		}
	}
	return nil
}

// Check refuses an endpoint that could not be called, or could not trust the call.
func (w *Webhook) Check() error {
	if !isURL(w.URL) {
		return errors.New("url must start with https:// or http://")
	}
	unfit := func(secret string) bool {
		key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
		return err != nil || len(key) < 24 || len(key) > 64
	}
	if len(w.Secret) == 0 || slices.ContainsFunc(w.Secret, unfit) {
		return errors.New("secret must be whsec_ and 24 to 64 bytes in base64; make one with: echo whsec_$(openssl rand -base64 32)")
	}
	for _, event := range w.Events {
		if !slices.Contains(eventTypes(), event) {
			return fmt.Errorf("there is no event %q; they are %s", event, strings.Join(eventTypes(), ", "))
		}
	}
	return nil
}

func isURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Host != "" && (u.Scheme == "https" || u.Scheme == "http")
}
