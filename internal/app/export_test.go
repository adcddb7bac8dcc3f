package app

import (
	"context"
	"net"
	"net/http"

	"github.com/countersign-project/countersign/internal/store"
)

// The tests stand outside the package, because they ask the doctor, which imports it.

func (s *Server) Mux() *http.ServeMux            { return s.mux }
func (s *Server) Listener() net.Listener         { return s.listener }
func (s *Server) Jobs() map[string]store.Handler { return s.jobs }

// AtLast runs finish once the tasks have ended, while the gate is still open.
func (s *Server) AtLast(finish func(context.Context) error) { s.last = append(s.last, finish) }
