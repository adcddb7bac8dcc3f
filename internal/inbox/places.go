package inbox

import "github.com/countersign-project/countersign/internal/approval"

// A place is a list of proposals with an address of its own.
type place struct {
	place                    approval.Place
	Href, Title, Icon, About string
	// EmptyTitle and Empty say what it means that nothing is there.
	EmptyTitle, Empty string
	// minor places are left out of the navigation while they are empty.
	minor bool
}

func places() []place {
	return []place{
		{
			place: approval.Queue, Href: "/", Title: "Queue", Icon: "inbox",
			EmptyTitle: "Nothing is waiting", Empty: "When a reply or an action needs a person's yes, it appears here by itself.",
		}, {
			place: approval.NeedsPerson, Href: "/needs-a-person", Title: "Needs a person", Icon: "person",
			About:      "Mail that has had no answer, and approvals that came to nothing.",
			EmptyTitle: "Nobody is left waiting", Empty: "A mail that got no draft, or whose reply was declined, expired or failed, would stay here until someone dealt with it.",
		}, {
			place: approval.HardStops, Href: "/hard-stops", Title: "Hard stops", Icon: "stop",
			About:      "These look like fraud, so they were stopped. Check with the sender in some other way before you act.",
			EmptyTitle: "No hard stops", Empty: "A request such as a change of bank details would be stopped and shown here.",
		}, {
			place: approval.Unknowns, Href: "/unknown", Title: "Unknown outcomes", Icon: "question",
			About:      "These may have run, and no result came back. They are never tried again: find out what happened, and say so.",
			EmptyTitle: "Every outcome is known", Empty: "If something was started and no result came back, it would be listed here.",
		}, {
			place: approval.Suggestions, Href: "/suggestions", Title: "Suggestions", Icon: "mail", minor: true,
			About:      "Mail that the desk has sorted, and is not yet trusted to answer.",
			EmptyTitle: "No suggestions", Empty: "A desk that only sorts its mail lists it here.",
		}, {
			place: approval.Automated, Href: "/automated", Title: "Automated mail", Icon: "bolt", minor: true,
			About:      "Out-of-office notes, newsletters and the like get no reply. If a person wrote one of them, you can still answer it.",
			EmptyTitle: "No automated mail", Empty: "Out-of-office notes and newsletters are set aside here.",
		},
	}
}

func history() place {
	return place{
		Href: "/history", Title: "History", Icon: "clock", About: "Everything that was proposed, newest first.",
		EmptyTitle: "Nothing has happened yet", Empty: "Every reply and action is kept here, with who approved it and how it ended.",
	}
}

// placeOf returns the list in which a proposal is found.
func placeOf(p *approval.Proposal) place {
	for _, each := range places() {
		if each.place == p.Place {
			return each
		}
	}
	return history()
}
