package notify

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
)

// fallPrefix and a desk's name stand in a notice in place of a proposal's id.
const fallPrefix = "fall_"

// queueForAdmins notes that the admins must hear that a desk has fallen back from auto.
func queueForAdmins(tx *gate.Tx, channels []string, e audit.Event) error {
	e.Proposal = fallPrefix + audit.Member(e.Data, "subject")
	for _, address := range tx.Policy.Admins {
		for _, channel := range channels {
			if err := tx.Store.AddNotice(channel, address, e); err != nil {
				return err
			}
		}
	}
	return tx.Store.TouchNotices(e)
}

// sendFall tells an admin of a fall, unless the desk has recovered in the meantime.
func (d *delivery) sendFall(ctx context.Context, notice store.Notice) error {
	name := strings.TrimPrefix(notice.Proposal, fallPrefix)
	fall, err := desk.LastingFall(ctx, d.gate, name)
	if err != nil {
		return err
	}
	if fall != nil && d.who.Admin {
		m := note{
			heading: "A desk has fallen back from auto", title: name, key: fmt.Sprint("fall ", notice.Event), open: link{"See what to do", d.url + "/go-live"},
			lead: fmt.Sprintf("The desk %s no longer sends replies by itself, because %s Until that is mended, each reply waits for a person.", name, fall.Why),
		}
		if _, err = d.post(ctx, m, ""); err != nil && !errors.Is(err, errNobody) {
			return err
		}
	}
	d.told = append(d.told, store.Told{Notice: notice, Last: true})
	return d.unlessReachedElsewhere(err)
}
