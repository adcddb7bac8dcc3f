// Package hook answers a coding agent's question before it uses a tool, by
// proposing the call to a Countersign server.
//
// These agents run the tool when a hook fails. The one refusal that all of them
// obey is exit status 2 with words on standard error, so every error here must
// end the program that way.
package hook

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sync/atomic"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/proposal"
)

// maxInput is the server's limit on a request.
const maxInput = 1 << 20

// A call is one use of a tool that the agent asks about.
type call struct {
	event, tool string
	input       json.RawMessage
}

// Answer reads one call and returns what to print, if it may run. An error
// denies it, in words for the model. Answer returns as soon as ctx ends, even
// if reading blocks.
func (a Agent) Answer(ctx context.Context, server *client.Client, in io.Reader) (output []byte, err error) {
	type answer struct {
		output []byte
		err    error
	}
	var waiting atomic.Pointer[client.Proposal]
	answered := make(chan answer, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				answered <- answer{err: fmt.Errorf("the hook failed: %v", fault)}
			}
		}()
		output, err := a.ask(ctx, server, in, &waiting)
		answered <- answer{output, err}
	}()
	select {
	case got := <-answered:
		if got.err == nil || ctx.Err() == nil {
			return got.output, got.err
		}
	case <-ctx.Done():
	}
	if p := waiting.Load(); p != nil {
		return nil, fmt.Errorf("it is still waiting for a person at %s. Tell the user. "+
			"To go on waiting, make exactly the same call again, with every argument unchanged; do not reword it", p.URL)
	}
	return nil, fmt.Errorf("the hook had no answer from the server before it had to stop: %w", context.Cause(ctx))
}

func (a Agent) ask(ctx context.Context, server *client.Client, in io.Reader, waiting *atomic.Pointer[client.Proposal]) ([]byte, error) {
	c, err := readCall(in)
	if err != nil {
		return nil, err
	}
	if server.Key == "" {
		return nil, errors.New("COUNTERSIGN_KEY is not set in the agent's environment")
	}
	// A new key joins a proposal that waits or is approved, and never one that has been used.
	p, err := server.ProposeUnreported(ctx, client.Request{Action: c.tool, Args: c.input, IdempotencyKey: rand.Text()})
	if err == nil && p.Status == client.Pending {
		waiting.Store(p)
		p, err = server.Wait(ctx, p.ID)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("the server could not be asked: %w", err)
	case p.Redeemed:
		return nil, nil
	case p.Status != client.Approved:
		return nil, refusal(p)
	}
	return a.redeem(ctx, server, c, p)
}

// redeem spends an approval on this call, or on the edit of it.
func (a Agent) redeem(ctx context.Context, server *client.Client, c call, p *client.Proposal) ([]byte, error) {
	edited := p.Edited && !proposal.Same(proposal.Value(p.Args), proposal.Value(c.input))
	ownEvent := c.event == "" || c.event == a.event // another agent would ignore the edit, and run the original
	runs := c.input
	if edited {
		if !a.takesEdits || !ownEvent {
			return nil, fmt.Errorf("a person changed it and approved their version. To run that, call %s again with exactly these arguments: %s", c.tool, p.Args)
		}
		runs = p.Args
	}
	spent, err := server.RedeemUnreported(ctx, p.Grant, runs)
	if problem, ok := errors.AsType[*client.Problem](err); ok && problem.Proposal != nil && problem.Proposal.Status != client.Approved {
		return nil, refusal(problem.Proposal)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("its approval could not be used: %w", err)
	case !spent.Redeemed:
		return nil, refusal(spent)
	case !a.takesEdits || !edited && len(p.Grant.ApprovedBy) == 0:
		return nil, nil
	}
	return allow(p, edited)
}

// offerToSupersede is the part of a stop that a coding agent cannot act on: its tools have no place for a citation.
var offerToSupersede = regexp.MustCompile(` If the facts have changed, [^.]* under "supersedes"[^.]*\.`)

func refusal(p *client.Proposal) error {
	switch {
	case p.Stop != nil:
		return errors.New(offerToSupersede.ReplaceAllString(p.Stop.Message, " Only a person can lift this."))
	case p.Status == client.Redeemed:
		return errors.New("another call has used this approval. One approval lets one call through")
	}
	return fmt.Errorf("the server did not approve it (status %q)", p.Status)
}

func readCall(in io.Reader) (c call, err error) {
	data, err := io.ReadAll(io.LimitReader(in, maxInput+1))
	if err != nil {
		return c, fmt.Errorf("reading the hook's input: %w", err)
	}
	if len(data) > maxInput {
		return c, errors.New("it is larger than 1 MiB, which is the most that can be proposed")
	}
	var members map[string]json.RawMessage
	if err := json.Unmarshal(data, &members); err != nil {
		return c, fmt.Errorf("the hook's input is not a JSON object: %w", err)
	}
	if c.input = members["tool_input"]; json.Unmarshal(members["tool_name"], &c.tool) != nil || c.tool == "" || len(c.input) == 0 || c.input[0] != '{' {
		return c, errors.New("the hook's input needs a tool_name, and an object as tool_input")
	}
	_ = json.Unmarshal(members["hook_event_name"], &c.event) // it is optional
	return c, nil
}
