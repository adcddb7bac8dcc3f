package hook

import (
	"bytes"
	"regexp"
	"slices"
)

var (
	// issuedSecret matches, in lower case, private keys and the tokens whose issuers mark them.
	issuedSecret = regexp.MustCompile(`-----begin [a-z ]*private key[a-z ]*-----(\\n|\s|proc-type.*|dek-info.*)*[a-z0-9+/]{16}|` +
		`\b(akia[a-z0-9]{16}\b|gh[pousr]_[a-z0-9]{30}|github_pat_\w{30}|glpat-[\w-]{20}|xox[abprs]-\d[\w-]{20}|[sr]k_live_\w{16}|sk-(ant|proj)-[\w-]{20}|aiza[\w-]{35})`)
	issuedMarks = []string{"private key", "akia", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "xox", "k_live_", "sk-ant-", "sk-proj-", "aiza"}

	// writtenSecret matches a password in a URL, and a literal given to a name such as api_key.
	writtenSecret = regexp.MustCompile(`(?m)://[^\s/:@]+:[^\s/@$<{]{4,}@|` +
		`(passw(or)?d|_(pass|pwd|pw)|passphrase|secret|token|(api|access|secret|private)[_-]?key)(["']?[ \t]*(=>|[:=])|["'],)[ \t]*(["'][^\s"'$<{]{6,}["']|[\w+/=-]*\d[\w+/=-]*[ \t\r]*$)`)
	writtenMarks = []string{"://", "pass", "_pw", "secret", "token", "key"}
)

// holdsSecret is a second look at a file whose kind is harmless. In shared code,
// a literal password is taken for a test's.
func holdsSecret(content []byte, sharedCode bool) bool {
	text := folded(content)
	if mayHold(text, issuedMarks) && issuedSecret.Match(text) {
		return true
	}
	if sharedCode {
		return false
	}
	for line := range bytes.Lines(text) {
		if mayHold(line, writtenMarks) && writtenSecret.Match(line) {
			return true
		}
	}
	return false
}

// mayMatch reports whether a search for one of the words could show any of the content. With no words, any search could.
func mayMatch(content []byte, words []string) bool {
	return words == nil || mayHold(folded(content), words)
}

// folded is in lower case and has no zero bytes, so that UTF-16 reads as ripgrep reads it.
func folded(content []byte) []byte { return bytes.ToLower(bytes.ReplaceAll(content, []byte{0}, nil)) }

func mayHold(text []byte, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return bytes.Contains(text, []byte(word)) })
}
