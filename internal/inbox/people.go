package inbox

import "github.com/countersign-project/countersign/internal/identity"

// peopleRoutes lists the pages about who someone is and what they may do.
func (in *Inbox) peopleRoutes() []route {
	return []route{
		{"GET /sign-in", anyone, in.showSignIn},
		{"POST /sign-in", anyone, in.askForLink},
		{"GET " + identity.LinkPath, anyone, in.showLink},
		{"POST " + identity.LinkPath, anyone, in.spendLink},
		{"GET " + identity.BeginPath, anyone, in.withProvider(in.beginAtProvider)},
		{"GET " + identity.CallbackPath, anyone, in.withProvider(in.finishAtProvider)},
		{"POST /sign-out", anyone, in.signOut},
		{"POST /sign-out/everywhere", signedIn, in.signOutEverywhere},
	}
}
