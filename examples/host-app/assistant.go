package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"log"
	"strings"

	"github.com/countersign-project/countersign/client"
)

// callFor stands in for a model. It understands "delete PROJECT" and "invite ADDRESS... to PROJECT".
func callFor(typed string) (action string, args map[string]any) {
	words := strings.Fields(typed)
	switch n := len(words); {
	case n == 2 && words[0] == "delete":
		return "delete_project", map[string]any{"project": words[1]}
	case n > 3 && words[0] == "invite" && words[n-2] == "to":
		var people []map[string]string
		for _, address := range words[1 : n-2] {
			people = append(people, map[string]string{"email": address, "role": "editor"})
		}
		return "invite_people", map[string]any{"project": words[n-1], "people": people}
	}
	return "", nil
}

// assist proposes what the user asked for, and runs it once it is approved.
func (a *app) assist(ctx context.Context, u user, typed string) error {
	action, args := callFor(typed)
	if action == "" {
		a.remember(task{Typed: typed, From: u, Refusal: "I did not understand that."})
		return nil
	}
	// The user and the tenant come from the session. The model has no say in them.
	request := client.Request{
		Action: action, Args: args, Scope: u.Tenant, Intent: &client.Intent{User: u.Address, Text: typed}, IdempotencyKey: rand.Text(),
	}
	p, err := a.agent.Propose(ctx, request)
	if err != nil {
		return err
	}
	t := task{Typed: typed, From: u, Proposal: p.ID}
	for _, people := range p.People {
		t.Asked = append(t.Asked, people...)
	}
	if p.Stop != nil {
		t.Refusal = "I may not do that."
	}
	a.remember(t)
	go func() {
		_, err := client.Run(a.running, a.agent, request, func(_ context.Context, approved json.RawMessage) (string, error) {
			a.act(action, approved)
			return "done", nil
		})
		if err != nil {
			log.Printf("%s did not run: %v", p.ID, err)
		}
	}()
	return nil
}
