package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/countersign-project/countersign/internal/proposal"
)

// eachProposal calls fn as each proposal arrives. They may stand one after
// another, on one line each or many, or in an array. Errors name file and line.
func eachProposal(file string, r io.Reader, fn func(proposal.Request) error) error {
	in := &lineTracker{r: transform.NewReader(r, unicode.BOMOverride(transform.Nop)), line: 1}
	dec := json.NewDecoder(in)
	count := 0
	fail := func(err error) error {
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("the JSON ends too early")
		}
		if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
			return fmt.Errorf("%s:%d: this is not valid JSON: %w", file, in.faultLine(), err)
		}
		return fmt.Errorf("%s:%d: %w", file, in.nextLine(), err)
	}
	for inArray := false; ; {
		more := dec.More()
		in.advance(dec.InputOffset())
		if !more || !inArray && bytes.HasPrefix(bytes.TrimSpace(in.unread), []byte("[")) {
			switch _, err := dec.Token(); {
			case errors.Is(err, io.EOF) && !inArray && count == 0:
				return fmt.Errorf("%s holds no proposal", file)
			case errors.Is(err, io.EOF) && !inArray:
				return nil
			case err != nil:
				return fail(err)
			}
			inArray = !inArray
			continue
		}
		var raw json.RawMessage
		if err := dec.Decode(&raw); err != nil {
			return fail(err)
		}
		request, err := proposal.Parse(raw)
		if err != nil {
			return fail(err)
		}
		count++
		if err := fn(request); err != nil {
			return err
		}
	}
}

// A lineTracker keeps what a decoder has read and not yet used, to tell its
// line and to refuse a proposal that would fill memory.
type lineTracker struct {
	r      io.Reader
	unread []byte
	offset int64 // of unread[0]
	line   int   // likewise
}

func (t *lineTracker) Read(p []byte) (int, error) {
	const chunk = 32 << 10
	if len(t.unread) > proposal.MaxBytes+chunk {
		return 0, proposal.ErrTooLarge
	}
	n, err := t.r.Read(p[:min(len(p), chunk)])
	t.unread = append(t.unread, p[:n]...)
	return n, err
}

func (t *lineTracker) advance(offset int64) {
	used := t.unread[:offset-t.offset]
	t.line += bytes.Count(used, []byte("\n"))
	t.unread, t.offset = t.unread[len(used):], offset
}

// next returns the unread text from the start of the next value.
func (t *lineTracker) next() []byte { return bytes.TrimLeft(t.unread, ", \t\r\n") }

func (t *lineTracker) nextLine() int {
	return t.line + bytes.Count(t.unread[:len(t.unread)-len(t.next())], []byte("\n"))
}

// faultLine returns the line of the next value's syntax error. It reads the
// value again, because a decoder's offset leaves out what Token has skipped.
func (t *lineTracker) faultLine() int {
	syntax := new(json.SyntaxError)
	if !errors.As(json.NewDecoder(bytes.NewReader(t.next())).Decode(new(json.RawMessage)), &syntax) {
		return t.nextLine()
	}
	return t.nextLine() + bytes.Count(t.next()[:max(syntax.Offset-1, 0)], []byte("\n"))
}
