package view

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/policy"
)

// Card returns the public form of p's card, as one person finds it. Its Text is the caller's to add.
func Card(c card.Card, p *approval.Proposal, pol *policy.Policy, who approval.Person) client.Card {
	answersFor := who.AnswersFor(p, p.Responsible(pol))
	v := client.Card{
		Digest: p.Digest, ID: p.ID, Status: client.Status(p.Status), Title: c.Title, About: c.About, Amount: c.Amount,
		State:     client.CardState{Label: c.State.Label, Sentence: strings.TrimSpace(c.State.Sentence + " " + c.Lowered), Tone: string(c.State.Tone), Note: c.State.Note},
		Requester: c.Requester, Intent: c.Intent, Mail: mailOf(c.Mail), WillNot: c.WillNot, WaitingFor: c.WaitingFor(), Deadline: c.Deadline,
		MayDecline: p.Status.Open() && len(answersFor) > 0,
	}
	if p.Status == approval.Pending {
		why := c.WhyFor(answersFor)
		v.Warnings, v.Why = why.Warnings, slices.DeleteFunc(append([]string{why.Line}, why.Rest...), func(line string) bool { return line == "" })
		v.MayApprove = p.Asks(pol, who) && len(p.Unwritten()) == 0 && !p.HasNoReply() && !p.Erased && !p.Tampered
	}
	if v.MayDecline {
		v.DeclineReasons = c.DeclineReasons()
	}
	for _, label := range c.Metadata {
		v.Metadata = append(v.Metadata, client.CardValue{Name: label.Name, Text: label.Value})
	}
	for _, found := range c.Previews {
		preview := client.CardPreview{Title: found.Title, Warning: found.Warning, Sentence: found.Sentence}
		if found.Layout != nil {
			preview.Value = new(valueOf(*found.Layout))
		}
		v.Previews = append(v.Previews, preview)
	}
	for _, part := range c.Parts {
		v.Parts = append(v.Parts, client.CardPart{Title: part.Title, State: part.State.Label, Risks: part.Risks, Fields: fieldsOf(part.Fields)})
	}
	return v
}

func mailOf(m *card.Mail) *client.CardMail {
	if m == nil {
		return nil
	}
	v := &client.CardMail{From: m.From, To: m.To, Cc: m.Cc, Subject: m.Subject, Body: card.Join(m.Body)}
	if m.PDF != "" {
		v.Files = []string{m.PDF}
	}
	for _, f := range m.Files {
		v.Files = append(v.Files, f.Name+" ("+f.Size+")")
	}
	return v
}

func fieldsOf(fields []card.Field) []client.CardField {
	all := []client.CardField{}
	for _, f := range fields {
		value := card.Layout{Text: f.Value}
		switch {
		case f.InDiff:
			continue
		case len(f.Members) > 0:
			all = append(all, fieldsOf(f.Members)...)
			continue
		case len(f.Diff) > 0:
			value = card.Layout{Diff: f.Diff}
		case f.Layout != nil:
			value = *f.Layout
		}
		if f.Of != "" {
			f.Label += " (" + f.Of + ")"
		}
		all = append(all, client.CardField{Label: f.Label, Value: valueOf(value), Key: f.Key, Origin: f.Origin, Record: f.Record, Problems: f.Problems})
	}
	return all
}

func valueOf(l card.Layout) client.CardValue {
	v := client.CardValue{Name: l.Name, Columns: l.Columns, Rows: l.Rows, Text: l.Text}
	for _, line := range l.Diff {
		v.Diff = append(v.Diff, client.CardLine{Text: line.Text, Change: string(line.Change)})
	}
	for _, entry := range l.Entries {
		v.Entries = append(v.Entries, valueOf(entry))
	}
	return v
}
