package model

import (
	"slices"

	"github.com/countersign-project/countersign/internal/message"
)

// NewWords returns what the sender newly wrote, forwarded or attached, in each way that the mail can be read.
func (r Request) NewWords() []string { return r.texts(message.NewWords, message.Forward) }

// Written returns the parts of some kinds, of this mail and of the sender's earlier ones in its thread.
func (r Request) Written(kinds ...message.Kind) []string {
	texts := r.texts(append(kinds, message.Forward)...)
	for _, turn := range r.Thread {
		if !turn.Ours {
			texts = append(texts, message.Split("", turn.Text).Text(append(kinds, message.Forward)...))
		}
	}
	return texts
}

// Everything returns all of the sender's that a reviewer could read, but for recognised boilerplate.
func (r Request) Everything() []string {
	return r.Written(message.NewWords, message.Signature, message.History)
}

// texts takes quoted and forwarded mail apart in its turn, so that its footers count no more than the sender's own.
func (r Request) texts(kinds ...message.Kind) []string {
	texts, readings := []string{r.Mail.Subject, r.AttachmentText}, []message.Parts{r.Parts}
	for _, text := range r.Mail.OtherText {
		readings = append(readings, message.Split(r.Mail.Subject, text))
	}
	own := slices.DeleteFunc(slices.Clone(kinds), func(kind message.Kind) bool { return kind == message.History || kind == message.Forward })
	for _, parts := range readings {
		wanted := slices.DeleteFunc(slices.Clone(parts), func(p message.Part) bool { return !slices.Contains(kinds, p.Kind) })
		texts = append(texts, parts.Text(own...), wanted.Quoted().Text(own...))
	}
	return texts
}
