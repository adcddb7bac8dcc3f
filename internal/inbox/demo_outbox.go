package inbox

import (
	"io/fs"
	"slices"

	"github.com/countersign-project/countersign/internal/message"
)

// showOutbox reads back the files that the worker wrote, newest first.
func (in *Inbox) showOutbox(v *visit) error {
	names, err := fs.Glob(in.Demo.Outbox, "*.eml")
	if err != nil {
		return err
	}
	type sent struct {
		shownMail
		File, Text, Raw string
	}
	var all []sent
	for _, name := range names {
		info, err := fs.Stat(in.Demo.Outbox, name)
		if err != nil {
			return err
		}
		all = append(all, sent{shownMail: shownMail{At: info.ModTime()}, File: name})
	}
	slices.SortFunc(all, func(a, b sent) int { return b.At.Compare(a.At) })
	all = all[:min(len(all), pageSize)]
	for i, s := range all {
		raw, err := fs.ReadFile(in.Demo.Outbox, s.File)
		if err != nil {
			return err
		}
		all[i].shownMail = showMail(raw, s.At, nil, mostOfOthers)
		m, _ := message.Parse(raw) // the gate wrote it
		all[i].Text, all[i].Raw = excerpt(m.Text, mostOfOthers), excerpt(string(raw), mostOfOthers)
	}
	return v.render(page{Name: "demo-outbox", Title: "Outbox", Section: "/demo/outbox", Data: all})
}
