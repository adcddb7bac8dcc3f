package app_test

import (
	"errors"
	"net/http"
	"os"
	"testing"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/internal/upkeep"
)

func TestANodeWhoseDatabaseFileHasGoneIsUnreadyAndTakesNoWrite(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(t *testing.T, s *app.Server, file string) error{
		"moved":       func(_ *testing.T, _ *app.Server, file string) error { return os.Rename(file, file+".old") },
		"deleted":     func(_ *testing.T, _ *app.Server, file string) error { return os.Remove(file) },
		"log deleted": func(_ *testing.T, _ *app.Server, file string) error { return os.Remove(file + "-wal") },
		"replaced": func(t *testing.T, s *app.Server, file string) error {
			return errors.Join(upkeep.Of(s.Gate).Backup(t.Context(), identity.Operator, file+".new", nil), os.Rename(file+".new", file))
		},
		"moved to PostgreSQL": func(t *testing.T, s *app.Server, _ string) error {
			return upkeep.Of(s.Gate).Move(t.Context(), identity.Operator, testbed.Postgres(t), nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := listenOn(t, projectOf(t, refundPolicy, ""))
			serveUntilStopped(t, s)
			works := func() (ready, written bool) {
				_, _, err := rights.Of(s.Gate).CreateKey(t.Context(), identity.Operator, identity.Key{Name: "bot"})
				return statusAt(http.DefaultClient, s.URL+"/readyz") == http.StatusOK, err == nil
			}
			file := s.Config.DatabaseName()
			check(t, lose(t, s, file))
			if ready, written := works(); ready || written {
				t.Fatalf("ready: %v, written: %v", ready, written)
			}
			if name == "moved" {
				check(t, os.Rename(file+".old", file))
				if ready, written := works(); !ready || !written {
					t.Errorf("once it is back, ready: %v, written: %v", ready, written)
				}
			}
		})
	}
}
