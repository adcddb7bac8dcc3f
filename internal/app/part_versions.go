package app

import (
	"context"
	"fmt"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/ledger"
)

// addVersions tells every reader of the inbox when this node's policy file is
// not the one in force, or shares its number with another.
func (s *Server) addVersions(context.Context) error {
	s.problems = append(s.problems, func(ctx context.Context) []string {
		if overruled, err := s.Overruled(ctx); err == nil && overruled != "" {
			return []string{"On this node, " + overruled + ". To mend that, " + MendOverruled + "."}
		}
		pol := s.Project.Rules().Policy
		reused, err := ledger.Of(s.Gate).Reused(ctx, pol)
		if err != nil || !reused { // a broken database has its own ways of showing
			return nil
		}
		return []string{fmt.Sprintf("The policy has changed, and kept the version number %d. Raise it, so that the log tells the two apart.", pol.Version)}
	})
	return nil
}

// MendOverruled says what to do about what Overruled reports.
const MendOverruled = "bring the file up to date, or put it in force on every node with: countersign accept " + config.PolicyFile

// Overruled says which policy decides in place of this node's file, or "" if the file does.
func (a *App) Overruled(ctx context.Context) (string, error) {
	own := a.Project.Rules().Policy
	inForce, err := a.Gate.Policy(ctx)
	if err != nil || inForce.Digest == own.Digest {
		return "", err
	}
	return fmt.Sprintf("%s (version %d) does not decide: the database has another policy in force, of version %d", config.PolicyFile, own.Version, inForce.Version), nil
}
