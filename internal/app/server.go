package app

import (
	"context"
	"errors"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/inbox"
	"github.com/countersign-project/countersign/internal/notify"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/upstream"
)

// Server is an App with all its parts, bound to its address.
type Server struct {
	*App
	// URL is where people reach it, with no slash at the end.
	URL string
	// Sessions signs people in.
	Sessions *identity.Sessions

	listener  net.Listener
	http      *http.Server
	checklist inbox.Checklist

	// The parts add to these.
	mux       *http.ServeMux
	jobs      map[string]store.Handler     // by queue
	executors map[string]executor.Executor // by action
	upstreams *upstream.Pool
	notifier  *notify.Notifier
	// tasks run until their context ends. One that fails stops the server.
	tasks []func(context.Context) error
	// problems each say what is wrong now, for people to read.
	problems []func(context.Context) []string
	// last run in order once the tasks have ended, while the gate is still open.
	last []func(context.Context) error
}

// Listen opens a project, takes its address and sets up every part. Nothing
// runs until Serve, which must follow.
func Listen(ctx context.Context, c *config.Config, o Options) (*Server, error) {
	if err := c.Require(); err != nil {
		return nil, err
	}
	o.serving = true
	a, err := Open(ctx, c, o)
	if err != nil {
		return nil, err
	}
	s := &Server{App: a, mux: http.NewServeMux(), jobs: map[string]store.Handler{}}
	if o.Checklist != nil {
		s.checklist = o.Checklist(ctx, a)
	}
	if err := s.bind(); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	for _, add := range parts() {
		if err := add(s, ctx); err != nil {
			return nil, errors.Join(err, s.listener.Close(), a.Close())
		}
	}
	return s, nil
}

// Serve runs every part until ctx ends, lets what is running finish, and closes the App.
func (s *Server) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s.Log.Info("serving", "url", s.URL, "policy_version", s.Project.Rules().Policy.Version)
	tasks := append(slices.Clip(s.tasks), s.serveHTTP, untilEnd(s.work))
	errs := make([]error, len(tasks))
	var running sync.WaitGroup
	for i, task := range tasks {
		running.Go(func() {
			if err := task(ctx); err != nil && !errors.Is(err, ctx.Err()) {
				errs[i] = err
				stop()
			}
		})
	}
	<-ctx.Done()
	s.Log.Info("stopping")
	running.Wait()
	for _, finish := range s.last {
		errs = append(errs, finish(context.WithoutCancel(ctx)))
	}
	return errors.Join(append(errs, s.Close())...)
}

// work runs the job queue, which cannot start while the database is away.
func (s *Server) work(ctx context.Context) {
	for wait := time.Second; ; wait = min(2*wait, 30*time.Second) {
		if err := s.Gate.Store().Work(ctx, s.jobs); err != nil {
			s.Log.Error("the job queue did not start", "error", err, "next_try", wait)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

// Problems says what is wrong now with the policy, the records, a mailbox or the model.
func (s *Server) Problems(ctx context.Context) []string {
	var all []string
	for _, problems := range s.problems {
		all = append(all, problems(ctx)...)
	}
	return all
}

// untilEnd makes a task of work that cannot fail.
func untilEnd(work func(context.Context)) func(context.Context) error {
	return func(ctx context.Context) error {
		work(ctx)
		return nil
	}
}
