package inbox

import "slices"

// access says who reaches a route's handler. What they may then see or do is the gate's to say.
type access int

const (
	signedIn access = iota
	anyone
)

type route struct {
	pattern string
	access  access
	handle  func(*visit) error
}

// routes lists every page and form. Nothing changes on GET or HEAD.
func (in *Inbox) routes() []route {
	routes := []route{
		{"GET /history", signedIn, in.showPlace(history())},
		{"GET /requests", signedIn, in.showRequests},
		{"GET /changes", signedIn, in.streamChanges},

		{"GET /proposals/{id}", signedIn, in.showCard},
		{"GET /proposals/{id}/record", signedIn, in.showRecord},
		{"GET /proposals/{id}/mail", signedIn, in.downloadMail},
		{"GET /proposals/{id}/reply", signedIn, in.downloadReply},
		{"GET /proposals/{id}/reply/{form}", signedIn, in.downloadReply},
		{"GET /proposals/{id}/edit", signedIn, in.showEditor},
		{"POST /proposals/{id}/edit", anyone, in.edit},
		{"POST /proposals/{id}/take", signedIn, in.useRecordValue},
		{"POST /proposals/{id}/attach", signedIn, in.attach},
		{"POST /proposals/{id}/cc", signedIn, in.setCopy},
		{"POST /proposals/{id}/update", signedIn, in.update},
		{"POST /proposals/{id}/pdf", signedIn, in.retryPDF},
		{"POST /proposals/{id}/approve", signedIn, in.approve},
		{"POST /proposals/{id}/decline", signedIn, in.decline},
		{"POST /proposals/{id}/repropose", signedIn, in.repropose},
		{"POST /proposals/{id}/settle", signedIn, in.settle},
		{"POST /proposals/{id}/resolve", signedIn, in.resolve},
		{"POST /proposals/{id}/restrict", signedIn, in.restrict},
		{"POST /proposals/{id}/hand-over", signedIn, in.handOver},
		{"POST /proposals/{id}/lift", signedIn, in.liftStop},
		{"POST /proposals/{id}/fraud", signedIn, in.closeAsFraud},
		{"POST /proposals/{id}/reopen", signedIn, in.reopenFraud},
	}
	for _, at := range places() {
		pattern := "GET " + at.Href
		if at.Href == "/" {
			pattern += "{$}"
		}
		routes = append(routes, route{pattern, signedIn, in.showPlace(at)})
	}
	return slices.Concat(routes, in.colleagueRoutes(), in.recordRoutes(), in.insightRoutes(), in.rehearsalRoutes(), in.demoRoutes())
}
