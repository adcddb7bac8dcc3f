package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/upkeep"
)

// retainEvery is how often a server erases what has outlived the retention.
const retainEvery = 24 * time.Hour

// addRetention erases old content, if a retention is set. It also removes this
// node's copies of what was erased elsewhere.
func (s *Server) addRetention(context.Context) error {
	s.tasks = append(s.tasks, every(retainEvery, func(ctx context.Context) {
		if err := s.retain(ctx); err != nil && ctx.Err() == nil {
			s.Log.Error("erasing old content", "error", err)
		}
	}))
	return nil
}

func (a *App) retain(ctx context.Context) error {
	if a.Config.RetentionDays == 0 {
		return a.removeCopies(ctx)
	}
	now, err := a.Gate.Now(ctx)
	if err != nil {
		return err
	}
	old, err := upkeep.Of(a.Gate).Older(ctx, identity.System, now.AddDate(0, 0, -a.Config.RetentionDays))
	if err != nil {
		return err
	}
	done, err := upkeep.Of(a.Gate).Erase(ctx, identity.System, old)
	if done.Proposals+done.Mails+done.Rehearsed > 0 {
		a.Log.Info("erased old content", "proposals", done.Proposals, "mails", done.Mails, "rehearsed", done.Rehearsed)
		err = errors.Join(err, upkeep.Of(a.Gate).Scrub(ctx, identity.System, true))
	}
	return errors.Join(err, a.removeCopies(ctx))
}

// Concerning selects one person's content. A desk's own address is no person's: every mail holds it.
func (a *App) Concerning(ctx context.Context, address string, progress ledger.Progress) (upkeep.Selection, error) {
	for name, d := range a.Config.Desks {
		for _, own := range append([]string{d.Sender().Address}, d.Aliases...) {
			if own != "" && audit.MentionOf(own).In([]byte(address)) {
				return upkeep.Selection{}, fmt.Errorf("%s is the address of the desk %s, so all its mail would go\nTo erase by age, use --before", own, name)
			}
		}
	}
	return upkeep.Of(a.Gate).Concerning(ctx, identity.Operator, address, progress)
}

// Erase removes the selected content from the database, its files and this
// node's outbox and drafts. It finishes the work of one that was cut off.
func (a *App) Erase(ctx context.Context, s upkeep.Selection) (upkeep.Erasure, error) {
	done, err := upkeep.Of(a.Gate).Erase(ctx, identity.Operator, s)
	if err == nil {
		err = errors.Join(a.removeCopies(ctx), upkeep.Of(a.Gate).Scrub(ctx, identity.Operator, false))
	}
	if err != nil {
		return done, fmt.Errorf("%w\nThe erasure is not finished: run the command again", err)
	}
	return done, nil
}

// removeCopies deletes the erased replies from the folders of a desk with no real mailbox.
func (a *App) removeCopies(ctx context.Context) error {
	for _, folder := range []string{"outbox", "drafts"} {
		files, err := os.ReadDir(a.Config.State(folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, file := range files {
			erased, err := upkeep.Of(a.Gate).IsErased(ctx, identity.System, replyFile.FindString(file.Name()))
			if erased {
				err = os.Remove(a.Config.State(folder, file.Name()))
			}
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

// replyFile finds the proposal's id in the name of its file.
var replyFile = regexp.MustCompile(`^p_[0-9a-f]+`)
