package api

import (
	_ "embed"
	"net/http"

	"github.com/countersign-project/countersign/internal/proposal"
)

// openAPI is written from routes and their types, by the test that checks that it is current.
//
//go:generate go test -run TestTheOpenAPIDocumentIsCurrent -update
//go:embed openapi.json
var openAPI string

// serveOpenAPI answers with the document, and names this server in it.
func (a *API) serveOpenAPI(w http.ResponseWriter, _ *http.Request) {
	document := proposal.Value(openAPI).Members()
	document["servers"] = proposal.Value(proposal.Encode([]map[string]string{{"url": a.URL}}))
	write(w, http.StatusOK, "application/json", document)
}
