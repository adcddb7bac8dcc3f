// This example is a product with two tenants, whose users approve an assistant's actions on its own pages.
package main

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"html/template"
	"log"
	"net/http"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/countersign-project/countersign/client"
)

//go:embed page.html page.css page.js
var files embed.FS

var page = template.Must(template.ParseFS(files, "page.html"))

type user struct{ Address, Tenant, Projects string }

var users = []user{
	{"kim@acme.example", "acme", "apollo, borealis"},
	{"mia@acme.example", "acme", "apollo, borealis"},
	{"lee@globex.example", "globex", "cascade, dynamo"},
}

// A task is one thing that a user asked of the assistant.
type task struct {
	Typed, Proposal, Refusal string
	From                     user
	Asked                    []string
}

// Asks reports whether the gate has asked this user about it.
func (t task) Asks(u user) bool { return slices.Contains(t.Asked, u.Address) }

type app struct {
	// agent holds the key that proposes, and host the one that obtains tokens.
	agent, host *client.Client
	act         func(action string, args json.RawMessage)
	running     context.Context

	mu    sync.Mutex
	tasks []task
}

func main() {
	listen := flag.String("listen", "127.0.0.1:8480", "the app's address, which the host's key must list as an origin")
	flag.Parse()
	a := &app{agent: client.FromEnv(), running: context.Background()}
	a.host = &client.Client{URL: a.agent.URL, Key: os.Getenv("COUNTERSIGN_HOST_KEY")}
	a.act = func(action string, args json.RawMessage) { log.Printf("Running %s with %s", action, args) }
	fmt.Println("Open http://" + *listen)
	log.Fatal((&http.Server{Addr: *listen, Handler: a.handler(), ReadHeaderTimeout: time.Minute}).ListenAndServe())
}

func (a *app) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /page.css", http.FileServerFS(files))
	mux.Handle("GET /page.js", http.FileServerFS(files))
	mux.HandleFunc("GET /{$}", a.show)
	mux.HandleFunc("POST /sign-in", signIn)
	mux.HandleFunc("POST /ask", a.ask)
	mux.HandleFunc("POST /token/{id}", a.token)
	return http.NewCrossOriginProtection().Handler(mux)
}

// token is all that the card needs of a back end. Countersign checks that the proposal asks this user.
func (a *app) token(w http.ResponseWriter, r *http.Request) {
	u := signedIn(r)
	token, err := a.host.Token(r.Context(), r.PathValue("id"), client.TokenRequest{Person: u.Address, Scope: u.Tenant})
	if problem, ok := errors.AsType[*client.Problem](err); ok {
		http.Error(w, problem.Title, problem.Status)
		return
	} else if err != nil {
		http.Error(w, "Countersign cannot be reached.", http.StatusBadGateway)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(token)
}

// signIn and signedIn stand in for a real sign-in. Here anyone can be anyone.
func signIn(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{Name: "example_user", Value: r.FormValue("user"), HttpOnly: true, SameSite: http.SameSiteLaxMode})
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func signedIn(r *http.Request) user {
	for _, u := range users {
		if cookie, err := r.Cookie("example_user"); err == nil && cookie.Value == u.Address {
			return u
		}
	}
	return users[0]
}

func (a *app) ask(w http.ResponseWriter, r *http.Request) {
	if err := a.assist(r.Context(), signedIn(r), r.FormValue("text")); err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (a *app) remember(t task) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.tasks = append([]task{t}, a.tasks...)
}

func (a *app) show(w http.ResponseWriter, r *http.Request) {
	u := signedIn(r)
	a.mu.Lock()
	tasks := slices.DeleteFunc(slices.Clone(a.tasks), func(t task) bool { return t.From != u && !t.Asks(u) })
	a.mu.Unlock()
	w.Header().Set("Content-Security-Policy", fmt.Sprintf("default-src 'none'; style-src 'self'; script-src 'self' %[1]s; connect-src 'self' %[1]s; "+
		"form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'", a.host.URL))
	_ = page.Execute(w, map[string]any{"Countersign": a.host.URL, "User": u, "Users": users, "Tasks": tasks})
}
