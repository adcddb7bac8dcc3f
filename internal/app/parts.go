package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/upkeep"
)

// parts lists what makes up a server, in the order that it is set up. Each part
// is a file of its own, and adds routes, jobs, tasks and problems to the Server.
func parts() []func(*Server, context.Context) error {
	return []func(*Server, context.Context) error{
		(*Server).recoverDatabase,
		(*Server).addHealth,
		(*Server).addMetrics,
		(*Server).addTracing,
		(*Server).addProject,
		(*Server).addVersions,
		(*Server).addSealer,
		(*Server).addRetention,
		(*Server).addMCP,
		(*Server).addWorker,
		(*Server).addAPI,
		(*Server).addDesk,
		(*Server).addReaders,
		(*Server).addNotices,
		(*Server).addPeople,
		(*Server).addInbox,
	}
}

// recoverDatabase comes first: nothing may run from a database that was moved, or from a backup as it is.
func (s *Server) recoverDatabase(ctx context.Context) error {
	_, err := upkeep.Of(s.Gate).Recover(ctx)
	return err
}
