package doctor

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/checklist"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/message"
)

const probeWait = 2 * time.Minute

// probes are a desk's latest results, by address. They hold only while its mail takes that route.
type probes struct {
	Route   string                     `json:"route"`
	Senders map[string]mailbox.Sending `json:"senders"`
}

// Probe sends each desk's own mailbox one mail from each of the desk's addresses,
// and nobody else any. It notes which sender arrived, and Examine judges that.
func Probe(ctx context.Context, c *config.Config) (found []Finding) {
	for _, name := range slices.Sorted(maps.Keys(c.Desks)) {
		given := c.Desks[name]
		if !given.Real() || c.Require("desks."+name) != nil {
			continue
		}
		d := doctor{checker: &checker{Config: c}, step: checklist.Mailbox, desk: name, found: &found}
		check, account := "desk "+name+": probe", c.Account(name, given)
		if !account.Sends() || !account.Receives() {
			d.warn(check, "none was sent, since the desk cannot both send and read mail", "give it imap and smtp, or oauth")
		} else if err := account.CheckIMAP(ctx); err != nil {
			d.fail(check, "none was sent, since the inbox cannot be read", "mend the desk's IMAP first")
		} else if err := d.probe(ctx, check, name, given, account); err != nil {
			d.fail(check, err.Error(), runProbe)
		}
	}
	return found
}

func (d doctor) probe(ctx context.Context, check, name string, given *config.Desk, account *mailbox.Account) error {
	known, marks, sentFrom := d.probed(name, account), []string(nil), map[string]string{}
	for _, address := range addressesOf(given) {
		mark, err := sendProbe(ctx, account, address)
		if err != nil {
			delete(known, address)
			d.fail(check, "the mail from "+address+" failed: "+err.Error(), allowSender)
			continue
		}
		marks, sentFrom[mark] = append(marks, mark), address
	}
	waiting, cancel := context.WithTimeout(ctx, probeWait)
	defer cancel()
	came, err := account.AwaitProbes(waiting, marks)
	if err != nil {
		return err
	}
	for _, mark := range marks {
		s, arrived := came[mark]
		if s.Wrote = sentFrom[mark]; arrived {
			known[s.Wrote] = s
			d.ok(check, "the mail from %s reached %s", s.Wrote, account.Own())
		} else {
			delete(known, s.Wrote)
			d.warn(check, "the mail from "+s.Wrote+" has not reached the inbox", "look for it in the spam folder, or for a bounce")
		}
	}
	text, err := json.Marshal(probes{account.Route(), known})
	if err == nil {
		err = os.MkdirAll(filepath.Dir(d.probeFile(name)), 0o700)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(d.probeFile(name), text, 0o600)
}

// sendProbe returns the mark in the mail's subject, which unlike its Message-ID no provider replaces.
func sendProbe(ctx context.Context, account *mailbox.Account, address string) (mark string, _ error) {
	mark, from := strings.ToLower(rand.Text()), message.Address{Address: address}
	raw, err := message.Compose(message.Outgoing{
		From: from, To: message.Address{Address: account.Own()}, Date: time.Now(), Automatic: true,
		Subject: "Countersign sender check " + mark, MessageID: mark + "@countersign.invalid",
		Body: "countersign doctor --probe sent this mail from " + address + ", to see which sender arrives. You can delete it.\n",
	})
	if err != nil {
		return "", err
	}
	return mark, account.Send(ctx, mailbox.Letter{Name: mark, From: address, To: account.Own(), Raw: raw})
}

func (d doctor) probeFile(name string) string { return d.State("probes", name+".json") }

// probed returns nothing from a file that is missing or damaged, so the probe is asked for again.
func (d doctor) probed(name string, account *mailbox.Account) map[string]mailbox.Sending {
	var stored probes
	text, err := os.ReadFile(d.probeFile(name))
	if err != nil || json.Unmarshal(text, &stored) != nil || stored.Route != account.Route() || stored.Senders == nil {
		return map[string]mailbox.Sending{}
	}
	return stored.Senders
}
