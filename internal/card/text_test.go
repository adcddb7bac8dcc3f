package card_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/card"
)

func marked(runs []card.Run) (text string) {
	for _, run := range runs {
		if run.Change == card.Kept {
			text += run.Text
		} else {
			text += "[" + run.Change.Sign() + run.Text + "]"
		}
	}
	return text
}

func TestWhatCannotBeSeenIsShown(t *testing.T) {
	for text, want := range map[string]string{
		"pay \u202egnp.exe":                     "pay ⟨U+202E⟩gnp.exe",
		"a\u200bb\u2066c\U000e0041\u3164\x00\r": "a⟨U+200B⟩b⟨U+2066⟩c⟨U+E0041⟩⟨U+3164⟩⟨U+0000⟩⟨U+000D⟩",
		"ok" + strings.Repeat("\n ", 50) + "rm": "ok\n⟨49 blank lines⟩\nrm",
		"ok" + strings.Repeat(" ", 500) + "rm":  "ok ⟨500 spaces⟩ rm",
		"❤\ufe0f\ufe0f a\ufe0f":                 "❤\ufe0f⟨U+FE0F⟩ a⟨U+FE0F⟩",
		"Grüße,\r\n\r\n\t您好 مرحبا":              "Grüße,\n\n\t您好 مرحبا",
	} {
		if got := card.Visible(text); got != want || card.Visible(got) != got {
			t.Errorf("Visible(%q) = %q, want %q, and the same again", text, got, want)
		}
		if back := card.Unreveal(card.Reveal(text)); back != text {
			t.Errorf("%q came back from an editor as %q", text, back)
		}
	}
}

func TestAWordDiffKeepsFiguresAndPhrasesWhole(t *testing.T) {
	for _, c := range [][3]string{
		{"The price is USD 3.95.", "The price is USD 3.85.", "The price is USD [-3.95][+3.85]."},
		{"We ship next week, Tom.", "We ship in May, Tom.", "We ship [-next week][+in May], Tom."},
		{"交货期为三十天", "交货期为四十天", "交货期为[-三][+四]十天"},
	} {
		if got := marked(card.DiffWords(c[0], c[1])); got != c[2] {
			t.Errorf("got %q, want %q", got, c[2])
		}
	}
}

func TestADiffHoldsBothTextsWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(words int) string {
		var b strings.Builder
		for range words {
			b.WriteString([]string{"a ", "b ", "4.20", ",\n", "价"}[random.IntN(5)])
		}
		return b.String()
	}
	side := func(runs []card.Run, without card.Change) string {
		return card.Join(slices.DeleteFunc(slices.Clone(runs), func(r card.Run) bool { return r.Change == without }))
	}
	for _, words := range append(random.Perm(200), 20000) {
		before, after := text(words), text(words)
		if runs := card.DiffWords(before, after); side(runs, card.Added) != before || side(runs, card.Removed) != after {
			t.Fatalf("%q to %q gave %q", before, after, marked(runs))
		}
	}
}
