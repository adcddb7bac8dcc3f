package notify

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// signInLinks stands where a channel's name does, in the troubles of sign-in links.
const signInLinks = "sign-in"

// linkTroubleLasts is how long a failed link is shown, since nothing tries it
// again, and how long an admin who has been told of one is left alone.
const linkTroubleLasts = 24 * time.Hour

// alerted holds when each admin was last told, under a keyed hash of their address.
const alerted store.Table[time.Time] = "alerted"

// ReportLink takes how the mail of a sign-in link ended or, with no address, a
// check of the mail server. A failure goes into the banner of every node.
func (n *Notifier) ReportLink(ctx context.Context, to string, cause error) {
	name, what := to, "Sign-in links cannot be mailed"
	if to != "" {
		if who, err := n.gate.Who(ctx, identity.Person(to)); err != nil || !who.Known() {
			name = "a requester" // whose address must stay erasable
		}
		what = "A sign-in link did not reach " + name
	}
	n.report(ctx, signInLinks, name, what, cause)
	if to != "" && cause == nil {
		n.report(ctx, signInLinks, "", "", nil)
	}
}

// alertAdmins tells the admins in Slack that links are failing. They may be
// unable to sign in and see the banner, and mail would not reach them.
func (n *Notifier) alertAdmins(ctx context.Context) error {
	open, err := n.openTroubles(ctx)
	i := slices.IndexFunc(open, func(t trouble) bool { return t.Channel == signInLinks })
	if i < 0 || err != nil {
		return err
	}
	pol, err := n.gate.Policy(ctx)
	if err != nil {
		return err
	}
	m := note{
		heading: "Sign-in links are failing", lead: strings.TrimSuffix(open[i].Message, ".") + ".", open: reader{url: n.opts.URL}.inbox(),
		details: "Run countersign doctor to find the cause. Until it is mended, countersign sign-in ADDRESS prints a link.",
	}
	for _, admin := range pol.Admins {
		err = errors.Join(err, n.alert(ctx, admin, m))
	}
	return err
}

func (n *Notifier) alert(ctx context.Context, admin string, m note) error {
	name, l := n.gate.Key("alerted", admin), n.slack.lane(admin)
	l.Lock()
	defer l.Unlock()
	last, _, err := alerted.Get(n.store.Read(ctx), name)
	if err != nil || n.store.RoughlyNow().Sub(last) < linkTroubleLasts {
		return err
	}
	if _, err := n.slack.post(ctx, admin, m, ""); err != nil && !errors.Is(err, errNobody) {
		return err
	}
	return n.store.Write(ctx, func(tx *store.Tx) error { return alerted.Put(tx, name, tx.Now) })
}
