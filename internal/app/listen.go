package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"syscall"
	"time"

	"github.com/countersign-project/countersign/internal/config"
)

// bind takes the server's address, and learns its URL from it.
func (s *Server) bind() error {
	secure, err := s.Config.TLSConfig()
	if err != nil {
		return err
	}
	host, _, err := net.SplitHostPort(s.Config.ListenAddress())
	if err != nil {
		return fmt.Errorf("%q is no address to listen on: write a host and a port, such as %s", s.Config.ListenAddress(), config.DefaultListen)
	}
	if s.listener, err = net.Listen("tcp", s.Config.ListenAddress()); errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%w\nIs Countersign running already? Choose another address with --listen", err)
	} else if err != nil {
		return err
	}
	bound := s.listener.Addr().(*net.TCPAddr)
	if bound.IP.IsUnspecified() {
		host = "localhost"
	}
	scheme := "http"
	if secure != nil {
		scheme = "https"
	}
	s.URL = strings.TrimRight(cmp.Or(s.Config.URL, scheme+"://"+net.JoinHostPort(host, fmt.Sprint(bound.Port))), "/")
	if !bound.IP.IsLoopback() && !strings.HasPrefix(s.URL, "https://") {
		s.Log.Warn("listening beyond this machine without TLS: keys and sessions travel in the clear", "address", bound.String())
	}
	// There is no limit on writing: callers wait for a person's answer.
	s.http = &http.Server{
		Handler: s.mux, TLSConfig: secure, ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 5 * time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	return nil
}

// When the server stops, requests get requestGrace to finish before their
// contexts end, which is what ends a long poll, and as long again to answer.
const requestGrace = 2 * time.Second

func (s *Server) serveHTTP(ctx context.Context) error {
	requests, endRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer endRequests()
	s.http.BaseContext = func(net.Listener) context.Context { return requests }
	failed := make(chan error, 1)
	go func() {
		if s.http.TLSConfig != nil {
			failed <- s.http.ServeTLS(s.listener, "", "")
		} else {
			failed <- s.http.Serve(s.listener)
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	defer time.AfterFunc(requestGrace, endRequests).Stop()
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*requestGrace)
	defer cancel()
	if s.http.Shutdown(draining) != nil {
		return s.http.Close()
	}
	return nil
}
