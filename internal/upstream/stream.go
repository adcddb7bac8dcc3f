package upstream

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"net/http"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// EventStream is the media type in which a server sends several messages.
const EventStream = "text/event-stream"

// IsStream reports whether a response is a stream of events.
func IsStream(resp *http.Response) bool {
	return resp.StatusCode == http.StatusOK && strings.HasPrefix(strings.ToLower(resp.Header.Get("Content-Type")), EventStream)
}

// Events yields the data of each whole event in a stream, until it ends or breaks.
func Events(stream io.Reader) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		lines := bufio.NewScanner(stream)
		lines.Buffer(nil, maxMessage)
		var data []byte
		for lines.Scan() {
			if more, isData := bytes.CutPrefix(lines.Bytes(), []byte("data:")); isData {
				data = append(append(data, more...), '\n')
			} else if len(lines.Bytes()) == 0 {
				if data = bytes.TrimSpace(data); len(data) > 0 && !yield(data) {
					return
				}
				data = nil
			}
		}
	}
}

// listen reads the stream on which a server with sessions announces changes, and
// reports whether it has one. Later revisions are sent subscriptions/listen by the SDK.
func (e *endpoint) listen() (offered bool) {
	resp, err := e.ask(e.life, http.MethodGet)
	if err != nil {
		return true
	}
	defer resp.Body.Close()
	if IsStream(resp) {
		for data := range Events(resp.Body) {
			if message, err := jsonrpc.DecodeMessage(data); err == nil {
				e.deliver(message)
			}
		}
	}
	return resp.StatusCode != http.StatusMethodNotAllowed
}

// keepOpen reads a stream of notices, and again whenever it ends, until read returns false.
func (e *endpoint) keepOpen(read func() bool) {
	for wait := firstRestart; ; wait = min(2*wait, browseEvery) {
		began := time.Now()
		if !read() {
			return
		}
		if time.Since(began) > lastRestart {
			wait = firstRestart
		}
		select {
		case <-e.life.Done():
			return
		case <-time.After(wait):
			e.missed()
		}
	}
}
