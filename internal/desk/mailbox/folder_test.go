package mailbox

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAFolderHandsOverEachMailOnceAndDeletesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		box, k := Folder{Inbox: t.TempDir()}, &memory{}
		put(t, box.Inbox, "a.eml", letter("a"))
		put(t, box.Inbox, "notes.txt", letter("notes"))
		put(t, box.Inbox, "._a.eml", "\x00\x05")
		stop, _ := read(t, box, k)
		k.expect(t, "a")
		put(t, box.Inbox, "B.EML", letter("b"))
		time.Sleep(time.Minute)
		if k.expect(t, "a", "b"); k.offers != 2 {
			t.Errorf("%d offers", k.offers)
		}
		stop()
		put(t, box.Inbox, "copy of a.eml", letter("a"))
		read(t, box, k)
		time.Sleep(time.Minute)
		k.expect(t, "a", "b")
		if left, _ := os.ReadDir(box.Inbox); len(left) != 5 {
			t.Errorf("%d files are left", len(left))
		}
	})
}

func TestAHalfWrittenFileIsLeftUntilItIsComplete(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		box, k := Folder{Inbox: t.TempDir()}, &memory{}
		read(t, box, k)
		whole := "Content-Type: multipart/mixed; boundary=b\r\n" + strings.Replace(letter("a"), "Hello.", "--b\r\n\r\nHello.\r\n--b--", 1)
		for _, n := range []int{0, 60, len(whole) - len("--b--\r\n")} {
			put(t, box.Inbox, "a.eml", whole[:n])
			time.Sleep(patience / 2)
			k.expect(t)
		}
		put(t, box.Inbox, "a.eml", whole)
		if k.expect(t, "a"); string(k.kept[0].Raw) != whole {
			t.Errorf("got %q", k.kept[0].Raw)
		}
		put(t, box.Inbox, "never finished.eml", "Subject: b")
		k.expect(t, "a", "b")
		put(t, box.Inbox, "c.eml", "")
		k.expect(t, "a", "b", "the file c.eml is empty")
	})
}

func TestAnOversizeFileIsReportedWithoutBeingRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		box, k := Folder{Inbox: t.TempDir()}, &memory{}
		put(t, box.Inbox, "huge.eml", letter("huge"))
		if err := os.Truncate(filepath.Join(box.Inbox, "huge.eml"), 200<<20); err != nil {
			t.Fatal(err)
		}
		put(t, box.Inbox, "next.eml", letter("next"))
		read(t, box, k)
		k.expect(t, "huge", "next")
		if a := k.kept[0]; cap(a.Raw) > headSize || !strings.Contains(a.Problem, "200.0 MB, and the limit is 25 MB (huge.eml)") {
			t.Errorf("kept %d bytes, with %q", cap(a.Raw), a.Problem)
		}
	})
}

func TestTheOutboxHoldsExactlyTheBytes(t *testing.T) {
	dir := t.TempDir()
	box := Folder{Outbox: filepath.Join(dir, "outbox"), Drafts: filepath.Join(dir, "drafts")}
	if err := box.Send(t.Context(), Letter{Name: "one", Raw: []byte(letter("a"))}); err != nil {
		t.Fatal(err)
	}
	if err := box.Draft(t.Context(), Letter{Name: "two", Raw: []byte(letter("b"))}); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{"outbox/one.eml": letter("a"), "drafts/two.eml": letter("b")} {
		if got, _ := os.ReadFile(filepath.Join(dir, file)); string(got) != want {
			t.Errorf("%s holds %q", file, got)
		}
	}
	if left, _ := os.ReadDir(dir); len(left) != 2 {
		t.Errorf("left %v", left)
	}
}
