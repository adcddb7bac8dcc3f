package eval

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
)

const (
	savedMail = "From: maya@buyer.example\r\nTo: sales@export.example\r\nSubject: VLV-20\r\n\r\nWhat is the minimum order?\r\n"
	oneCase   = "- name: a\n  expect: hold\n  mail: { from: maya@buyer.example, subject: Größe, text: \"Wie groß?\" }\n"
)

func write(t *testing.T, dir string, files map[string]string) string {
	t.Helper()
	for name, text := range files {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func load(t *testing.T, files map[string]string) []Case {
	t.Helper()
	cases, err := Load(write(t, t.TempDir(), files))
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestACaseIsAnEntryInAListOrAFileInARoutesFolder(t *testing.T) {
	cases := load(t, map[string]string{
		"a.yaml": oneCase + "---\nname: b\nexpect: block\nfile: mails\\b.eml\n---\n" +
			"- { name: c, expect: send, proposal: { action: pay, args: { cents: 9007199254740993, rate: 1.50, on: 2026-01-02, to: [x], ok: True } } }\n",
		"mails/b.eml": savedMail, "Hold/march/d.EML": savedMail, "send/e.json": "\ufeff{\"action\":\"pay\"}",
		"empty.yml": "# nothing yet\n", "README.md": "notes", "send/.DS_Store": "\x00",
	})
	var got []string
	for _, c := range cases {
		got = append(got, c.Name+"="+string(c.Expect))
	}
	if want := "a=hold b=block c=send Hold/march/d.EML=hold send/e.json=send"; strings.Join(got, " ") != want {
		t.Fatalf("got %v", got)
	}
	if want := `{"cents":9007199254740993,"ok":true,"on":"2026-01-02","rate":1.50,"to":["x"]}`; !strings.Contains(cases[2].identity(), want) {
		t.Errorf("got %s", cases[2].identity())
	}
}

func TestAListSavedByAWindowsEditorGivesTheSameCase(t *testing.T) {
	utf16 := "\xff\xfe"
	for _, r := range oneCase {
		utf16 += string([]byte{byte(r), byte(r >> 8)})
	}
	want := load(t, map[string]string{"a.yaml": oneCase})[0].identity()
	for _, text := range []string{"\ufeff" + strings.ReplaceAll(oneCase, "\n", "\r\n"), utf16} {
		if got := load(t, map[string]string{"A.YAML": text})[0].identity(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNoCaseIsEverSkipped(t *testing.T) {
	with := func(old, changed string) map[string]string {
		return map[string]string{"a.yaml": strings.Replace(oneCase, old, changed, 1)}
	}
	for want, files := range map[string]map[string]string{
		"holds no cases":               {},
		"a.yaml:1: expect must be":     with("hold", "review"),
		"never_say":                    with("  mail", "  never_say: [x]\n  mail"),
		"already defined":              with("  mail", "  expect: send\n  mail"),
		"has no name":                  with("name: a", "category: a"),
		"cannot hold empty":            with("  mail", "  says: ['']\n  mail"),
		"mail.from":                    with("maya@buyer.example", "Maya"),
		"mail.sender":                  with("subject:", "sender: fake, subject:"),
		"one line":                     with("subject:", `headers: { X-A: "a\nB: c" }, subject:`),
		"exactly one of":               with("  mail", "  file: a.eml\n  mail"),
		"a.yaml: ":                     with("}", ""),
		"a.yaml:4: the name \"a\"":     {"a.yaml": oneCase + oneCase},
		"gone.eml":                     {"a.yaml": "- { name: a, expect: hold, file: gone.eml }"},
		"arguments":                    {"a.yaml": "- { name: a, expect: hold, proposal: { arguments: {} } }"},
		"are for a mail":               {"a.yaml": "- { name: a, expect: hold, desk: sales, proposal: {} }"},
		"move it to a folder":          {"a.yaml": oneCase, "held/b.eml": savedMail},
		"b.msg: a case's file is a":    {"hold/b.msg": savedMail},
		"b.eml: this is not a mail":    {"hold/b.eml": "What is the minimum order?"},
		"empty.eml: this is not a mai": {"hold/empty.eml": ""},
	} {
		if _, err := Load(write(t, t.TempDir(), files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAWrittenMailArrivesAsItsSenderWouldBeFound(t *testing.T) {
	for _, trust := range []screen.Options{{AuthservID: "mx.ours.example"}, {TrustUnnamedResults: true}} {
		for sender, authenticated := range map[string]bool{"": true, "unverified": false, "forged": false} {
			w := writtenMail{From: "王磊 <wang@buyer.example>", Subject: "起订量", Text: strings.Repeat("请问起订量是多少？", 9), Sender: sender}
			m, err := message.Parse(w.deliver("sales@ours.example", trust.AuthservID, time.Now()))
			if err != nil || m.From.Name != "王磊" || m.Subject != w.Subject || strings.TrimSpace(m.Text) != w.Text {
				t.Fatalf("got %+v, %v", m, err)
			}
			if got := screen.Mail(m, trust); got.Authenticated != authenticated {
				t.Errorf("sender %q under %+v: %+v", sender, trust, got)
			}
		}
	}
}

func TestASavedMailLoadsAsTheDesksOwnAndIsNeverOverwritten(t *testing.T) {
	dir, label := t.TempDir(), Label{Name: "net-60", Expect: Hold, Desk: "sales", FromLog: "p_1", NeverSays: []string{"net: 60"}}
	if _, err := Save(dir, label, []byte(savedMail)); err != nil {
		t.Fatal(err)
	}
	if _, err := Save(dir, label, []byte("another")); err == nil {
		t.Error("a case was overwritten")
	}
	if _, err := Save(dir, Label{Name: "../out", Expect: Hold}, nil); err == nil {
		t.Error("a case was written outside its folder")
	}
	cases, err := Load(dir)
	if err != nil || len(cases) != 1 || string(cases[0].raw) != savedMail || cases[0].NeverSays[0] != "net: 60" {
		t.Fatalf("got %+v, %v", cases, err)
	}
	if c := cases[0]; !c.own("sales", nil) || c.own("hr", []string{"hr@export.example"}) || !c.own("export", []string{"Sales@export.example"}) {
		t.Error("a mail belongs to the desk that logged it, or that it was addressed to")
	}
}
