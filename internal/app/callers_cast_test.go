package app_test

import (
	"cmp"
	"database/sql"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

// An attempt is one route, and a request that is right for it.
type attempt struct {
	route string
	// on makes what the route is about. Its {id}, {digest} and {charge}, and a
	// new number {n}, are filled into path and send.
	on func(*office) subject
	// path defaults to the route's.
	path, query string
	// send is JSON, a form or a multipart form.
	send string
	want answers
}

func (a attempt) method() string {
	if method, _, given := strings.Cut(a.route, " "); given {
		return method
	} else if a.send != "" {
		return http.MethodPost
	}
	return http.MethodGet
}

// takesKey reports whether people call the route with a key, and not a cookie.
func (a attempt) takesKey() bool { return a.want[nobody] == http.StatusUnauthorized }

// allowed returns a caller who is not refused, if there is one.
func (a attempt) allowed() int {
	for _, who := range []int{owner, admin} {
		if a.want[who] != in && a.want[who] < 400 {
			return who
		}
	}
	return agent
}

func (a attempt) subject(o *office) subject {
	if a.on == nil {
		return subject{}
	}
	return a.on(o)
}

func statusOf(a testbed.Answer) int {
	if path, _, _ := strings.Cut(a.Location, "?"); path == "/sign-in" {
		return in
	}
	return a.Status
}

// A cast is an office with every kind of caller.
type cast struct {
	*office
	addresses, keys [callerKinds]string
	db              *sql.DB
}

func openCast(t *testing.T) *cast {
	cfg := projectOf(t, officePolicy, "")
	check(t, os.WriteFile(cfg.Path("catalogue.csv"), []byte("sku,moq\nVLV-20,200 pcs\n"), 0o644))
	// The tests draft the replies themselves.
	c := &cast{office: officeOn(t, cfg, func(s *app.Server) { delete(s.Jobs(), mailroom.Queue) })}
	c.addresses = [...]string{unasked: theUnasked, owner: theOwner, deputy: theDeputy, auditor: theAuditor, admin: theAdmin, requester: theRequester, stranger: theStranger}
	for who := unasked; who < callerKinds; who++ {
		c.keys[who], _ = c.key(identity.Key{Name: "own", Reviewer: c.addresses[who]})
	}
	c.keys[agent] = c.botKey
	c.keys[otherAgent], _ = c.key(identity.Key{Name: "other"})
	ownersDeputy(c.office)

	var err error
	c.db, err = sql.Open("sqlite3", "file:"+cfg.DatabaseName()+"?mode=ro")
	check(t, err)
	t.Cleanup(func() { check(t, c.db.Close()) })
	return c
}

func (c *cast) visitorOf(who int, byKey bool) *testbed.Visitor {
	switch {
	case who == nobody:
		return c.visitor()
	case byKey || c.addresses[who] == "":
		return c.withKey(c.keys[who])
	}
	v, w := c.visitor(), httptest.NewRecorder()
	r := httptest.NewRequest(http.MethodPost, v.URL, nil)
	check(c.t, c.Sessions.Start(w, r, c.addresses[who]))
	cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
	check(c.t, err)
	v.Jar.SetCookies(r.URL, []*http.Cookie{cookie})
	return v
}

// try makes an attempt, and reports whether the log grew.
func (c *cast) try(a attempt, v *testbed.Visitor, on subject) (answer testbed.Answer, changed bool) {
	fill := strings.NewReplacer("{id}", on.id, "{digest}", on.digest, "{charge}", on.charge, "{n}", strconv.FormatInt(c.serial.Add(1), 10)).Replace
	contentType := "application/x-www-form-urlencoded"
	if a.takesKey() {
		contentType = "application/json"
	} else if a.send == attachment {
		contentType = "multipart/form-data; boundary=part"
	}
	path := cmp.Or(a.path, a.route[strings.Index(a.route, "/"):])
	before := c.logged()
	answer = v.Do(a.method(), fill(path)+a.query, contentType, fill(a.send))
	return answer, c.logged() != before
}

// logged counts the events that a caller, and not the server by itself, has caused.
func (c *cast) logged() (n int) {
	check(c.t, c.db.QueryRowContext(c.t.Context(), `SELECT count(*) FROM events WHERE actor <> 'countersign'`).Scan(&n))
	return n
}
