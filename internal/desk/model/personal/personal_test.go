package personal

import (
	"slices"
	"strings"
	"testing"
)

func TestTheModelIsWhole(t *testing.T) {
	n := load()
	if !slices.IsSorted(n.Words) || len(n.Vectors) != len(n.Words)*n.Size || !knows(Number) {
		t.Errorf("%d words, and %d letters for vectors of %d", len(n.Words), len(n.Vectors), n.Size)
	}
	if strings.ContainsFunc(n.Vectors, func(r rune) bool { return r < 'a' || int(r-'a') >= len(n.Levels) }) {
		t.Error("a letter stands for no level")
	}
	if len(packed) > 1<<20 {
		t.Errorf("the model takes %d bytes", len(packed))
	}
}

// No training sentence has the first word of a pair.
func TestAnUnseenWordIsJudgedByItsMeaning(t *testing.T) {
	for private, harmless := range map[string]string{"carcinoma": "gazebo", "meningitis": "trombone", "extortion": "origami", "tuberculosis": "marmalade"} {
		about := func(word string) float64 { return Score(strings.Fields("it is because of the " + word)) }
		if about(private) < about(harmless)+1 {
			t.Errorf("%s scores %.1f, and %s %.1f", private, about(private), harmless, about(harmless))
		}
	}
}

func TestRead(t *testing.T) {
	for word, want := range map[string]string{
		"kettle": "kettle", "hopsital": "hospital", "miscariage": "miscarriage", "pregnannt": "pregnant", "lunchqueue": "lunch queue",
		"pembrolizumab": "", "osobności": "", "": "",
	} {
		if got := strings.Join(Read(word), " "); got != want {
			t.Errorf("%q is read as %q, want %q", word, got, want)
		}
	}
}
