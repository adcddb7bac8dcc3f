package shell

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/proposal"
)

func TestWithNoHookOnlyAFileOfAKnownKindIsRead(t *testing.T) {
	for text, allowed := range map[string]bool{
		"cat README.md src/a.go Makefile": true, "grep -n a b.py": true, "wc -l *.go id_rsa": true, "git log --oneline": true, "git show --stat HEAD~2": true,
		"cat .envrc": false, "cat prod.env": false, "head id_rsa": false, "sort < terraform.tfstate": false, "cat vault.json": false, "cat passwords.txt": false,
		"cat .config/a.md": false, "cat *.go": false, "grep -r a .": false, "rg a": false, "rg a *": false, "git show": false, "git log -p": false, "git show --stat 1a2b3c": false,
	} {
		if doubts := shop().Judge(text, proposal.Seen{}).Doubts; (len(doubts) == 0) != allowed {
			t.Errorf("%s: %q", text, doubts)
		}
	}
}

func TestAFileThatAPatternMatchesHoldsOneOfItsWords(t *testing.T) {
	pieces := []string{"a", "b", "ab", " ", "|", "?", "*", "+", "{0}", "(", ")", "[", "]", "^", `\b`, `\`, ".", "(?i)"}
	random := rand.New(rand.NewPCG(3, 4))
	for narrowed := 0; narrowed < 2000; {
		pattern := ""
		for range 1 + random.IntN(6) {
			pattern += pieces[random.IntN(len(pieces))]
		}
		compiled, err := regexp.Compile(pattern)
		words := wordsOf([]string{pattern})
		if err != nil || words == nil || strings.Contains(pattern, "(?i)?") || strings.Contains(pattern, "(?i)*") || strings.Contains(pattern, "(?i){") {
			continue // ripgrep and grep refuse a repeated flag
		}
		narrowed++
		for _, text := range []string{"", "a", "b", "ba", "a b", "c"} {
			if compiled.MatchString(text) && !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) }) {
				t.Fatalf("%q matches %q, which has none of %q", pattern, text, words)
			}
		}
	}
}

func TestALongChainOfFoldersIsGivenUp(t *testing.T) {
	if doubts := shop().Judge(strings.Repeat("cd a; cd b; ", 3000)+"ls", looked).Doubts; !slices.Contains(doubts, "changes its folder too often to follow") {
		t.Errorf("%.200q", doubts)
	}
}

func TestEverySpellingOfAPathIsOneTarget(t *testing.T) {
	p := Paths{Inside: []string{"/home/kim/files"}}
	for _, name := range []string{"café", "cafe\u0301", "~/files/café", "../files/./Café"} {
		if got := p.Target(name); got != "/home/kim/files/café" {
			t.Errorf("%s is %s", name, got)
		}
	}
}
