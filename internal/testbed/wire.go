package testbed

import (
	"bytes"
	"io"
	"net"
	"sync"
	"testing"
)

// Wire forwards connections to a port on loopback, until a test cuts them.
type Wire struct {
	Port int

	mu    sync.Mutex
	conns []net.Conn
}

// StartWire forwards to that port until the test ends.
func StartWire(t testing.TB, to int) *Wire {
	t.Helper()
	return StartRewritingWire(t, to, "", "")
}

// StartRewritingWire is StartWire, but the first time that a client sends old, the server gets changed.
func StartRewritingWire(t testing.TB, to int, old, changed string) *Wire {
	t.Helper()
	var once sync.Once
	rewrite := func(sent []byte) []byte {
		if bytes.Contains(sent, []byte(old)) {
			once.Do(func() { sent = bytes.Replace(sent, []byte(old), []byte(changed), 1) })
		}
		return sent
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	w := &Wire{Port: listener.Addr().(*net.TCPAddr).Port}
	t.Cleanup(func() {
		listener.Close()
		w.Cut()
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", loopback(to))
			if err != nil {
				near.Close()
				continue
			}
			w.mu.Lock()
			w.conns = append(w.conns, near, far)
			w.mu.Unlock()
			go forward(near, far)
			go forward(rewriter{far, rewrite}, near)
		}
	}()
	return w
}

type rewriter struct {
	net.Conn
	rewrite func([]byte) []byte
}

func (r rewriter) Write(data []byte) (int, error) {
	_, err := r.Conn.Write(r.rewrite(data))
	return len(data), err
}

func forward(to, from net.Conn) {
	_, _ = io.Copy(to, from) // either way, the connection is over
	to.Close()
}

// Cut drops every open connection. New ones work.
func (w *Wire) Cut() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, conn := range w.conns {
		conn.Close()
	}
	w.conns = nil
}
