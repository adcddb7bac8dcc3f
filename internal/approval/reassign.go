package approval

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// Reassign fits a pending proposal to the people whom pol names, where now is
// pol's decision on it. It never approves: if the yeses in hand would be enough
// by now, the last of them is asked for again.
func (p *Proposal) Reassign(pol *policy.Policy, now policy.Decision, ownersChanged bool) {
	for _, a := range now.Approvers {
		// Whoever is asked must be able to read it, so a restricted one gains nobody.
		if ownersChanged && len(p.Members(pol, a.Owner)) > 0 && (len(p.Restricted) == 0 || slices.Contains(p.Restricted, a.Owner)) {
			p.ask(a)
		}
		i := slices.IndexFunc(p.Approvers, func(old policy.Approver) bool { return old.Owner == a.Owner })
		if i >= 0 && p.Approvers[i].Quorum > p.voices(pol, a.Owner, "") {
			p.Approvers[i].Quorum = a.Quorum
		}
	}
	maps.DeleteFunc(p.Backups, func(owner, backup string) bool { return pol.Backups[owner] != backup })
	for _, a := range p.Approvers {
		if backup := p.backupOf(pol, a.Owner); backup != "" && a.Quorum > p.voices(pol, a.Owner, "") {
			if p.Backups == nil {
				p.Backups = map[string]string{}
			}
			p.Backups[a.Owner] = backup
		}
	}
	p.DropVoidAnswers(pol)
	for len(p.Answers) > 0 && len(p.Missing(pol)) == 0 {
		p.Answers = p.Answers[:len(p.Answers)-1]
	}
}

// Short returns the owners who have too few people to approve, even with their backup.
func (p *Proposal) Short(pol *policy.Policy) (owners []string) {
	for _, a := range p.Approvers {
		if max(a.Quorum, 1) > p.voices(pol, a.Owner, p.backupOf(pol, a.Owner)) {
			owners = append(owners, a.Owner)
		}
	}
	return owners
}

func (p *Proposal) backupOf(pol *policy.Policy, owner string) string {
	if len(p.Restricted) > 0 {
		return ""
	}
	return pol.Backups[owner]
}

// voices counts the people in an owner, and in its backup if one is given, who may approve.
func (p *Proposal) voices(pol *policy.Policy, owner, backup string) int {
	people, barred := slices.Concat(p.Members(pol, owner), p.Members(pol, backup)), p.barred(pol)
	slices.Sort(people)
	return len(slices.DeleteFunc(slices.Compact(people), func(address string) bool { return slices.Contains(barred, address) }))
}

// ask adds an approver, or raises their quorum.
func (p *Proposal) ask(a policy.Approver) {
	if i := slices.IndexFunc(p.Approvers, func(old policy.Approver) bool { return old.Owner == a.Owner }); i >= 0 {
		p.Approvers[i].Quorum = max(p.Approvers[i].Quorum, a.Quorum)
	} else {
		p.Approvers = append(p.Approvers, a)
	}
}
