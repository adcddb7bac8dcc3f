package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/api"
)

func (s *Server) addAPI(context.Context) error {
	(&api.API{Gate: s.Gate, URL: s.URL, Log: s.Log}).Mount(s.mux)
	return nil
}
