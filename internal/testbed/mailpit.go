package testbed

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// Mailpit is a real SMTP server that keeps what it is sent. It demands
// STARTTLS, and MailPassword from the senders that it was started with.
type Mailpit struct {
	Port   int
	CAFile string
	t      testing.TB
	api    string
}

// StartMailpit runs Mailpit until the test ends.
func StartMailpit(t testing.TB, senders ...string) *Mailpit {
	t.Helper()
	program, dir, web := Program(t, "mailpit"), t.TempDir(), freePort(t)
	cert, key := Certificate(t)
	m := &Mailpit{t: t, Port: freePort(t), CAFile: cert, api: "http://" + loopback(web) + "/api/v1/"}
	var accounts string
	for _, sender := range senders {
		accounts += sender + ":" + MailPassword + "\n"
	}
	must(t, os.WriteFile(filepath.Join(dir, "accounts"), []byte(accounts), 0o600))
	cmd := exec.Command(program, "--listen", loopback(web), "--smtp", loopback(m.Port), "--database", filepath.Join(dir, "mail.db"),
		"--smtp-tls-cert", cert, "--smtp-tls-key", key, "--smtp-require-starttls", "--smtp-auth-file", filepath.Join(dir, "accounts"),
		"--disable-version-check", "--smtp-disable-rdns")
	launch(t, cmd).await(t, func() bool { return listening(web) && listening(m.Port) })
	return m
}

// Mails returns what has arrived, oldest first, each under the headers that Mailpit adds.
func (m *Mailpit) Mails() []string {
	m.t.Helper()
	var list struct{ Messages []struct{ ID string } }
	must(m.t, json.Unmarshal(m.get("messages?limit=1000"), &list))
	var mails []string
	for _, item := range slices.Backward(list.Messages) {
		mails = append(mails, string(m.get("message/"+item.ID+"/raw")))
	}
	return mails
}

func (m *Mailpit) get(path string) []byte {
	m.t.Helper()
	resp, err := http.Get(m.api + path)
	must(m.t, err)
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	must(m.t, err)
	return body
}
