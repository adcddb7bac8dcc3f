package app

import (
	"context"
	"fmt"
)

// addVersions tells every reader of the inbox when the policy in force shares its number with another.
func (s *Server) addVersions(context.Context) error {
	s.problems = append(s.problems, func(ctx context.Context) []string {
		pol := s.Project.Rules().Policy
		reused, err := s.Gate.Reused(ctx, pol)
		if err != nil || !reused { // a broken database has its own ways of showing
			return nil
		}
		return []string{fmt.Sprintf("The policy has changed, and kept the version number %d. Raise it, so that the log tells the two apart.", pol.Version)}
	})
	return nil
}
