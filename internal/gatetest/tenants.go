package gatetest

import (
	"fmt"
	"strings"
)

// Tenants returns the files of a product whose customers' own people approve.
func Tenants() map[string]string {
	return map[string]string{
		"policy.yaml": `
version: 1
owners: { ops: olu@host.example, finance: ana@host.example }
sources:
  accounts: { file: accounts.csv, key: account }
actions:
  close:
    tier: review
    approver: requester
    target: account
    fields: { account: { source: accounts, by: account }, note: {} }
  credit:
    tier: review
    approver: records.accounts.manager
    target: account
    amount: cents
    fields:
      account: { source: accounts, by: account }
      cents:   { type: integer, currency: USD, minor_units: true }
      reason:  { allowed: [outage] }
      ledger:  { approver: finance }
    rules:
      - { when: "args.cents > 20000", tier: review, approver: finance }
  own_credit:
    tier: review
    approver: requester
    effect: credit
    target: account
    fields: { account: { source: accounts, by: account }, cents: {} }
  label:
    tier: review
    approver: finance
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { account: {}, colour: { tier: review, approver: requester } }
`,
		"accounts.csv": `account,manager,plan
a1,Mia@Acme.example,acme-gold
a2,"mia@acme.example; max@acme.example",acme-gold
a3,,acme-gold
a4,ana@host.example,acme-gold
g1,gus@globex.example,globex-secret
`,
	}
}

// TenantCall returns the JSON of a user's request, in the scope that their address names.
func TenantCall(user, action, args string) string {
	_, domain, _ := strings.Cut(user, "@")
	scope, _, _ := strings.Cut(domain, ".")
	return fmt.Sprintf(`{"action":%q,"args":%s,"scope":%q,"intent":{"user":%q,"text":"Please do it."}}`, action, args, scope, user)
}
