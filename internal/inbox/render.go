package inbox

import (
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
)

//go:embed pages parts
var templates embed.FS

// page names a file of pages/, which defines "main", and what to fill it with.
type page struct {
	Name, Title string
	// Section is the address of the link to mark in the navigation.
	Section string
	Status  int // default: 200
	Data    any
}

// frame is what a template gets: the page, and what the layout shows around it.
type frame struct {
	page
	// Who is the zero Person if nobody is signed in. The layout then has no navigation.
	Who approval.Person
	// Now is in the zone of the policy's calendar.
	Now      time.Time
	Nav      []navGroup
	Problems []problem
	Pause    *gate.Pause
	Flash    string
	// Here is the address that shows this page again. Personas are set in the demo.
	Here     string
	Personas []persona
	// Welcome says to tell a visitor of the demo what to try.
	Welcome bool
}

// pageTemplates parses a page when it is first shown: each has its own copy of every part.
var pageTemplates = func() map[string]func() (*template.Template, error) {
	files, _ := fs.Glob(templates, "pages/*.html") // the pattern is well formed
	pages := map[string]func() (*template.Template, error){}
	for _, file := range files {
		pages[strings.TrimSuffix(path.Base(file), ".html")] = sync.OnceValues(func() (*template.Template, error) {
			return template.New("").Funcs(functions()).ParseFS(templates, "parts/*.html", file)
		})
	}
	return pages
}()

// render sends a whole page or, on an error, nothing.
func (v *visit) render(p page) error {
	f, err := v.frame(p)
	if err != nil {
		return err
	}
	var out strings.Builder
	t, err := pageTemplates[p.Name]()
	if err == nil {
		err = t.ExecuteTemplate(&out, "layout", f)
	}
	if err != nil {
		return fmt.Errorf("rendering %s: %w", p.Name, err)
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(cmp.Or(p.Status, http.StatusOK))
	// No page holds a character that cannot be seen, whichever template wrote it.
	_, _ = io.WriteString(v.w, card.Reveal(out.String())) // nobody is left to tell
	return nil
}

func (v *visit) frame(p page) (f frame, err error) {
	f = frame{page: p, Flash: v.takeFlash(), Here: v.r.URL.RequestURI()}
	if id := v.r.PathValue("id"); strings.HasPrefix(v.r.URL.Path, cardPath(id)) {
		f.Here = cardPath(url.PathEscape(id))
	} else if v.r.Method == http.MethodPost {
		f.Here = cmp.Or(p.Section, "/")
	}
	if v.caller.Name() == "" {
		return f, nil
	}
	if f.Who, err = v.in.Gate.Who(v.ctx(), v.caller); err != nil {
		return f, err
	}
	if f.Now, err = v.now(); err != nil || !f.Who.Known() {
		return f, err
	}
	if f.Pause, err = v.in.Gate.Paused(v.ctx()); err != nil {
		return f, err
	}
	if f.Problems, err = v.problems(); err != nil {
		return f, err
	}
	if f.Personas, err = v.personas(); err != nil {
		return f, err
	}
	f.Welcome = v.in.Demo != nil && v.r.URL.Query().Has("welcome")
	f.Nav, err = v.nav(f.Who)
	return f, err
}

// now is the gate's time, in the zone of the policy's calendar.
func (v *visit) now() (time.Time, error) {
	pol, err := v.in.Gate.Policy(v.ctx())
	if err != nil {
		return time.Time{}, err
	}
	now, err := v.in.Gate.Now(v.ctx())
	return now.In(cmp.Or(pol.Calendar.Zone, time.UTC)), err
}
