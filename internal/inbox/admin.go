package inbox

import (
	"maps"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
)

func (in *Inbox) adminPage(v *visit, form refused) (page, error) {
	who, err := in.Gate.Who(v.ctx(), v.caller)
	if err != nil {
		return page{}, err
	}
	if !who.Admin && !who.Auditor {
		return page{}, refuse(gate.Forbidden, "This page is for admins and auditors.")
	}
	pol, err := in.Gate.Policy(v.ctx())
	if err != nil {
		return page{}, err
	}
	data := struct {
		refused
		keyTable
		Actions  []choice
		People   []approval.Person
		Version  int
		HeldBack *heldBack
	}{refused: form, People: peopleOf(pol), Version: pol.Version}
	for _, name := range slices.Sorted(maps.Keys(pol.Actions)) {
		data.Actions = append(data.Actions, choice{name, slices.Contains(form.Typed["action"], name)})
	}
	if who.Admin {
		data.Under = "/admin"
	}
	if data.HeldBack, err = v.heldBack(pol, who); err != nil {
		return page{}, err
	}
	data.Keys, err = v.keysInUse()
	return page{Name: "admin", Title: "Admin", Section: "/admin", Data: data}, err
}

type choice struct {
	Name   string
	Chosen bool
}

func (in *Inbox) createAgentKey(v *visit) error {
	return v.createKey(identity.Key{Intent: v.form("intent") != "", Actions: v.r.PostForm["action"]}, "/admin")
}

func (in *Inbox) pause(v *visit) error {
	if err := in.Gate.Pause(v.ctx(), v.caller, v.form("reason")); err != nil {
		return err
	}
	return v.redirect("/admin", "")
}

func (in *Inbox) resume(v *visit) error {
	if err := in.Gate.Resume(v.ctx(), v.caller); err != nil {
		return err
	}
	return v.redirect("/admin", "Resumed. What is approved and still in time runs now.")
}

// peopleOf returns everyone whom the policy names, by address.
func peopleOf(pol *policy.Policy) (people []approval.Person) {
	addresses := slices.Concat(append(slices.Collect(maps.Values(pol.Owners)), pol.Admins, pol.Auditors)...)
	slices.Sort(addresses)
	for _, address := range slices.Compact(addresses) {
		people = append(people, approval.Who(pol, address, nil, time.Time{}))
	}
	return people
}
