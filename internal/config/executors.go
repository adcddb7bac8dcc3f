package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Executes says whether Countersign runs an action itself, so that no agent may redeem it.
func (c *Config) Executes(action string) bool { return c.Executors[action] != nil }

// NewExecutors returns an executor for each action that has one, and for replies.
func (c *Config) NewExecutors(pol *policy.Policy) (map[string]executor.Executor, error) {
	desks := c.DesksUnder(pol)
	replies := executor.Replies{Mailboxes: map[string]mailbox.Mailbox{}, Addresses: map[string][]string{}, Default: FirstDesk(desks)}
	for name, d := range desks {
		replies.Mailboxes[name] = c.OpenMailbox(name, d)
		replies.Addresses[name] = append([]string{d.From}, d.Aliases...)
	}
	executors := map[string]executor.Executor{proposal.Reply: replies}
	for action, e := range c.Executors {
		switch {
		case e.HTTP != nil:
			executors[action] = *e.HTTP
		case e.Mail != nil:
			name, err := pickDesk(desks, e.Mail.Desk)
			if err != nil {
				return nil, c.problem("executors."+action+".mail", err.Error())
			}
			mail := *e.Mail
			mail.From, mail.Mailbox = desks[name].Sender(), replies.Mailboxes[name]
			executors[action] = mail
		}
	}
	return executors, nil
}

// CheckNames refuses settings that name what the policy does not have. Ignoring a
// misspelt executor would leave its action for the agent to redeem.
func (c *Config) CheckNames(pol *policy.Policy) error {
	var errs []error
	misfit := func(path, format string, args ...any) {
		errs = append(errs, c.problem(path, fmt.Sprintf(format, args...)))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Executors)) {
		action := pol.Actions[name]
		switch {
		case action == nil:
			misfit("executors."+name, "the policy has no such action; it has %s", strings.Join(slices.Sorted(maps.Keys(pol.Actions)), ", "))
		case len(action.Steps) > 0:
			misfit("executors."+name, "a composite runs through the executors of its steps; give those one")
		case action.OtherFields == nil:
			for _, field := range c.Executors[name].fields() {
				if action.Fields[field] == nil {
					misfit("executors."+name, "{%s} is no field of %s; its fields are %s", field, name, strings.Join(action.FieldOrder, ", "))
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Sources)) {
		if s := pol.Sources[name]; s == nil || s.URL == "" {
			misfit("sources."+name, "the policy has no source of this name with a url")
		}
	}
	return errors.Join(append(errs, c.checkPreviews(pol))...)
}

func (e *Executor) fields() []string {
	switch {
	case e.HTTP != nil:
		return e.HTTP.Fields()
	case e.Mail != nil:
		return e.Mail.Fields()
	}
	return nil
}
