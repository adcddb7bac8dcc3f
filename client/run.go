package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// ErrUnknown says that an action may or may not have happened, and that a
// person will be asked to find out. Do not try it again.
var ErrUnknown = errors.New("nobody knows whether the action happened")

// ErrNothingHappened is what a function that Run calls wraps in its error, to say
// that it surely had no effect. Any other error leaves that open.
var ErrNothingHappened = errors.New("nothing happened")

// ErrRanForAnotherCall says that an equal call used the approval that this one waited for.
var ErrRanForAnotherCall = errors.New("this call did not run: an equal request was approved once, and ran for another call")

// reportFor is how long Run keeps trying to hand in a result.
const reportFor = 10 * time.Second

// Run proposes a request, waits for the answer, and calls act at most once, with
// the approved arguments, which a person may have edited. If Countersign runs the
// action itself, or the call is a retry with an IdempotencyKey, the stored output
// is returned and act is not called.
//
// A no comes back as a *[Stop]. After an error from act a person must find out
// what happened, and the error comes back joined with [ErrUnknown], unless it
// wraps [ErrNothingHappened] or the action is reversible.
func Run[Args, Output any](ctx context.Context, c *Client, r Request, act func(context.Context, Args) (Output, error)) (output Output, err error) {
	c = c.ForCall(cmp.Or(r.IdempotencyKey, c.callKey, rand.Text()))
	p, err := call[Proposal](ctx, c, http.MethodPost, "/proposals?redeem=true", r)
	if err == nil && p.Status == Pending {
		p, err = c.Wait(ctx, p.ID)
	}
	if err == nil && p.Status == Approved && !p.Executor {
		p, err = c.Redeem(ctx, p.Grant, p.Args)
		if problem, ok := errors.AsType[*Problem](err); ok && problem.Proposal != nil && problem.Proposal.Status != Approved {
			p, err = c.Get(ctx, problem.Proposal.ID) // another caller was first, or it has died since
		}
	}
	if err != nil {
		return output, err
	}
	if !p.Redeemed {
		return stored[Output](ctx, c, p)
	}

	var args Args
	if err = decode(p.Args, &args); err != nil {
		err = fmt.Errorf("%w: reading the approved arguments: %w", ErrNothingHappened, err)
	} else {
		output, err = act(ctx, args)
	}
	inDoubt := errors.Is(err, ErrUnknown) || err != nil && !p.Reversible && !errors.Is(err, ErrNothingHappened)
	result, unwritable := json.Marshal(output)
	if err != nil {
		result, unwritable = json.Marshal(err.Error())
	}
	if unwritable != nil || len(result) > maxOutput {
		result = nil
	}
	reporting, stop := context.WithTimeout(context.WithoutCancel(ctx), reportFor)
	defer stop()
	// The caller must hear what act did. A lost report only makes the proposal unknown.
	_, _ = patiently(reporting, func() (*Proposal, error) {
		if inDoubt {
			return c.ReportUnknown(reporting, p.ID, err)
		}
		return c.Report(reporting, p.ID, err == nil, json.RawMessage(result))
	})
	if inDoubt {
		return output, errors.Join(ErrUnknown, err)
	}
	return output, err
}

// maxOutput keeps a report under the server's limit of 1 MiB.
const maxOutput = 1<<20 - 100

// stored returns the outcome of a proposal that is not this caller's to run.
func stored[Output any](ctx context.Context, c *Client, p *Proposal) (output Output, err error) {
	if (p.Status == Approved || p.Status == Executing) && !p.RanForAnotherCall {
		if p, err = c.WaitEnded(ctx, p.ID); err != nil {
			return output, err
		}
	}
	switch {
	case p.Stop != nil:
		return output, p.Stop
	case p.RanForAnotherCall:
		return output, fmt.Errorf("%w: see %s", ErrRanForAnotherCall, p.URL)
	case p.Status == Redeemed:
		return output, nil
	case p.Result == nil:
		return output, fmt.Errorf("%w: see %s", ErrUnknown, p.URL)
	case !p.Result.OK:
		return output, fmt.Errorf("the action failed: %s", bytes.TrimSpace(append([]byte(p.Result.Message+" "), p.Result.Output...)))
	case len(p.Result.Output) > 0:
		err = decode(p.Result.Output, &output)
	}
	return output, err
}

// decode keeps a number that lands in an interface as it was written.
func decode(data []byte, v any) error {
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.UseNumber()
	return dec.Decode(v)
}
