package shell

import (
	"path"
	"slices"
	"strings"
	"unicode"
)

// Search says which files under a folder a call can show. Its zero value is all of them.
type Search struct {
	// Words are in lower case. A file that holds none of them is not shown.
	Words []string
	// Endings are those of the only files that are opened, such as ".go".
	Endings []string
	// Ignores says that .git and the folders that git ignores are left out.
	Ignores bool
	// EntersGit says that .git is searched all the same.
	EntersGit bool
	// Follows says that symbolic links are followed.
	Follows bool
}

// NewSearch describes a search for regular expressions, in the files that match
// one of the globs. With no pattern or no glob, every file counts.
func NewSearch(patterns, globs []string, ignores bool) *Search {
	s := &Search{Words: wordsOf(patterns), Ignores: ignores}
	for _, glob := range globs {
		ending, starred := strings.CutPrefix(path.Base(glob), "*.")
		endings := []string{ending}
		if list, braced := strings.CutPrefix(ending, "{"); braced {
			endings = strings.Split(strings.TrimSuffix(list, "}"), ",")
		}
		if !starred || strings.ContainsAny(path.Dir(glob), "{, ") || slices.ContainsFunc(endings, func(e string) bool { return e == "" || strings.ContainsFunc(e, notInAWord) }) {
			return &Search{Words: s.Words} // such a glob can also bring back what git ignores
		}
		for _, e := range endings {
			s.Endings = append(s.Endings, "."+strings.ToLower(e))
		}
	}
	return s
}

func notInAWord(r rune) bool {
	return r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// wordsOf returns the plain word with which each alternative starts, or nil if
// one starts otherwise. That holds in every dialect of regular expression.
func wordsOf(patterns []string) (words []string) {
	for alternative := range strings.SplitSeq(strings.NewReplacer(`\|`, "\n", "|", "\n").Replace(strings.Join(patterns, "\n")), "\n") {
		word := strings.TrimPrefix(strings.TrimPrefix(alternative, "^"), `\b`)
		if end := strings.IndexFunc(word, func(r rune) bool { return r != ' ' && notInAWord(r) }); end >= 0 {
			if next := strings.TrimPrefix(word[end:], `\`); end > 0 && (next == "" || strings.ContainsAny(next[:1], "?*+{")) {
				end-- // the last letter may be absent
			}
			word = word[:end]
		}
		if word == "" {
			return nil
		}
		words = append(words, strings.ToLower(word))
	}
	return words
}

var (
	grepUsage = usage{"rRniIlLwxvcEFHhoqsA=B=C=m=e=", `recursive line-number ignore-case word-regexp invert-match count color
		files-with-matches extended-regexp fixed-strings only-matching include= exclude= exclude-dir= regexp= max-count=`}
	rgUsage = usage{"nNiSslwxvcFHIoqUA=B=C=m=M=e=g=t=T=", `files line-number ignore-case smart-case word-regexp invert-match count
		color= files-with-matches fixed-strings only-matching no-heading heading column vimgrep multiline glob= type= type-not=
		regexp= max-count= max-depth= max-columns= context= sort= hidden`}
)

func (c command) searchReach() ([]Touch, bool) {
	u, rg := grepUsage, c.program() == "rg"
	if rg {
		u = rgUsage
	}
	a, known := u.read(c[1:])
	if a.has("--files") {
		return touching(a.operands, naming), known
	}
	patterns, files, plain := a.patterns()
	how := reading
	if rg || a.has("-r", "-R", "--recursive") {
		globs := slices.DeleteFunc(a.values("-g", "--glob", "--include"), func(glob string) bool { return rg && strings.HasPrefix(glob, "!") })
		how.Search = NewSearch(patterns, globs, rg)
		if a.has("-t", "--type", "--exclude") { // with these, files that match no glob may be opened too
			how.Search.Endings = nil
		}
		how.Search.EntersGit = a.has("--hidden") && !slices.ContainsFunc(a.values("-g", "--glob"), leavesOutGit)
		if how.Search.Follows = a.has("-R"); len(files) == 0 {
			files = []word{{text: "."}}
		}
	}
	return append(touching(files, how), touching(a.late, Touch{Reads: true, Guessed: true})...), known && plain
}

// leavesOutGit reports whether a glob of ripgrep's excludes .git at every depth.
func leavesOutGit(glob string) bool {
	return slices.Contains([]string{"!.git", "!.git/", "!**/.git", "!**/.git/", "!**/.git/*", "!**/.git/**"}, glob)
}

// patterns parts a search's patterns from its files. It returns none if the
// lines that do not match are shown, and false if a pattern is empty or the shell expands it.
func (a arguments) patterns() (patterns []string, files []word, plain bool) {
	patterns, files = a.values("-e", "--regexp"), a.operands
	if len(patterns) == 0 {
		if len(files) == 0 || files[0].glob {
			return nil, nil, false
		}
		patterns, files = []string{files[0].text}, files[1:]
	}
	if a.has("-v", "--invert-match") {
		return nil, files, true
	}
	return patterns, files, !slices.Contains(patterns, "")
}
