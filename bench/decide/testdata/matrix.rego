package matrix

# data.fields holds each field's reasons ready made, as a loaded policy does.

reasons contains data.signals[s] if some s in input.signals

reasons contains data.fields[name].tier if input.fields[name]

reasons contains spec.unverified if {
	some name, spec in data.sourced
	given := input.fields[name]
	not verified(name, spec.source, given)
}

reasons contains spec.not_allowed if {
	some name, spec in data.menus
	value := input.fields[name].value
	not value in spec.allowed
}

verified(name, source, given) if {
	[source, key] = split(given.source_ref, ":")
	data.records[source][key][name] == given.value
}

highest := max({0} | {r.tier | some r in reasons})

approvers contains r.owner if {
	highest < 3
	some r in reasons
}

decision := {
	"verdict": ["send", "queue_review", "escalate", "block"][highest],
	"approvers": approvers,
	"reasons": reasons,
}
