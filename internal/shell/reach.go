package shell

import (
	"slices"
	"strings"
)

// A Touch is a path that a call uses. With neither Reads nor Writes, the call
// learns only names and sizes.
type Touch struct {
	// Folder is where a relative Path starts. It may itself be relative to where the call starts.
	Folder, Path  string
	Reads, Writes bool
	// Glob says that the shell replaces Path with the names that it matches.
	Glob bool
	// Guessed says that the word may be no path, so that it is read only if it is a file.
	Guessed bool
	// Replaces says that all of a file which is there already is lost.
	Replaces bool
	// Generates says that a tool puts its output there, in place of what it put there before.
	Generates bool
	// Fetches names a program that is downloaded, unless the project at Path has installed it.
	Fetches string
	// Search is set if a folder is read with all that is under it.
	Search *Search
	// Git is set if git works on the repository that Path is in.
	Git *Git
}

// Joined returns the path from where the call starts. It is not cleaned, since
// ".." after a symbolic link does not undo it.
func (t Touch) Joined() string {
	if IsAbsolute(t.Path) || t.Folder == "" || t.Folder == "." {
		return t.Path
	}
	return t.Folder + "/" + t.Path
}

// Touches returns the paths that the script uses, as far as its text tells.
func (s *Script) Touches() []Touch {
	var all []Touch
	for _, c := range s.commands {
		all = append(all, inEach(c.folders, c.touches)...)
	}
	return slices.Concat(all, s.redirections, s.values)
}

func inEach(folders []string, touches []Touch) (all []Touch) {
	for _, folder := range folders {
		for _, t := range touches {
			t.Folder = folder
			all = append(all, t)
		}
	}
	return all
}

func touching(words []word, how Touch) []Touch {
	touches := make([]Touch, 0, len(words))
	for _, w := range words {
		if how.Path, how.Glob = w.text, w.glob; w.text != "-" && w.text != "/dev/null" {
			touches = append(touches, how)
		}
	}
	return touches
}

var (
	naming   = Touch{}
	reading  = Touch{Reads: true}
	writing  = Touch{Writes: true}
	moving   = Touch{Reads: true, Writes: true}
	guessing = Touch{Reads: true, Writes: true, Guessed: true}

	generating = Touch{Writes: true, Guessed: true, Generates: true}
)

// plainPrograms do one thing with every operand.
var plainPrograms = map[string]struct {
	usage
	Touch
}{
	"ls":       {usage{"aAlhrtSRdFpiGgnos1C", "all almost-all color human-readable group-directories-first recursive"}, naming},
	"tree":     {usage{"adfihpsCFL=I=P=", "dirsfirst gitignore noreport prune"}, naming},
	"du":       {usage{"achkmsd=", "max-depth= summarize human-readable"}, naming},
	"stat":     {usage{"Lc=", "format= printf="}, naming},
	"file":     {usage{"biL", "brief mime mime-type"}, naming},
	"wc":       {usage{"lwcmL", "lines words bytes chars"}, naming},
	"realpath": {usage{"ems", ""}, naming},
	"cat":      {usage{"nbsAvetET", "number"}, reading},
	"head":     {usage{"qvn=c=", "lines= bytes="}, reading},
	"tail":     {usage{"qvn=c=", "lines= bytes="}, reading},
	"nl":       {usage{"b=n=s=v=w=", ""}, reading},
	"cut":      {usage{"sb=c=d=f=", "fields= delimiter= characters= complement"}, reading},
	"sort":     {usage{"bdfghnrsuVk=t=", "unique reverse numeric-sort key="}, reading},
	"uniq":     {usage{"cdiu", "count"}, reading},
	"diff":     {usage{"ubBwiqyrNU=", "brief unified color recursive"}, Touch{Reads: true, Search: &Search{Follows: true}}},
	"cp":       {usage{"finpv", ""}, reading},
	"mv":       {usage{"finv", ""}, moving},
	"rm":       {usage{"firRdv", "force recursive"}, writing},
	"rmdir":    {usage{"v", ""}, writing},
	"mkdir":    {usage{"pv", "parents"}, Touch{Writes: true, Guessed: true}},
	"touch":    {usage{"acm", ""}, writing},
	"tee":      {usage{"a", "append"}, writing},
}

var (
	// pathless programs open no file, whatever they are given.
	pathless = []string{"echo", "printf", "tr", "pwd", "true", "false", "which", "basename", "dirname"}
	// unpackers write to places that their arguments do not show.
	unpackers = []string{"tar", "unzip", "7z", "cpio", "patch", "rsync", "scp", "install", "ln", "link", "ditto"}
	// findTests are the words with which find only lists.
	findTests = strings.Fields(`-name -iname -path -ipath -regex -iregex -type -maxdepth -mindepth -size -empty -mtime -mmin -newer
		-perm -user -not -o -or -a -and -prune -print -print0 -printf -ls -quit -depth -executable`)
)

// reach returns the paths that a command uses. It reports false if the
// arguments may make the program do something else than is known of it.
func (c command) reach() (touches []Touch, understood bool) {
	name, args := c.program(), c[1:]
	if p, plain := plainPrograms[name]; plain {
		a, known := p.read(args)
		if len(a.operands) == 0 && !p.Reads && !p.Writes {
			a.operands = []word{{text: "."}}
		}
		if name == "uniq" && (len(a.operands) > 1 || slices.ContainsFunc(a.operands, word.isGlob)) { // its second operand is written
			known = false
		}
		p.Replaces = name == "tee" && !a.has("-a", "--append")
		if touches = touching(a.operands, p.Touch); known && (name == "cp" || name == "mv") {
			touches, known = moves(a.operands, p.Touch)
		}
		return append(touches, touching(a.late, Touch{Reads: true, Guessed: true})...), known
	}
	switch {
	case slices.Contains(pathless, name):
		globs := slices.DeleteFunc(slices.Clone(args), func(w word) bool { return !w.glob })
		return touching(globs, naming), name != "printf" || len(args) > 0 && !args[0].isOption() && !args[0].glob
	case name == "cd": // with no folder it goes home, and with "-" or two words elsewhere
		return touching(args, naming), len(args) == 1 && !strings.ContainsAny(args[0].text[:min(1, len(args[0].text))], "-+") && !args[0].glob
	case name == "grep" || name == "rg":
		return c.searchReach()
	case name == "git":
		return c.gitReach()
	case name == "find":
		starts := args
		if at := slices.IndexFunc(args, word.isOption); at >= 0 {
			starts = args[:at]
		}
		return touching(starts, naming), !slices.ContainsFunc(args, func(w word) bool {
			return w.glob || w.isOption() && !slices.Contains(findTests, w.text) && !isNumber(strings.TrimRight(w.text[1:], "ckMG"))
		})
	case name == "sed": // any script but one that prints lines by number might write or run something
		if len(args) < 2 || args[0].text != "-n" || strings.Trim(args[1].text, "0123456789,$p; ") != "" || slices.ContainsFunc(args[1:], word.isOption) {
			return nil, false
		}
		return touching(args[2:], reading), true
	}
	return c.guessedReach(), !slices.Contains(unpackers, name)
}

// guessedReach takes each argument of a program that is not known, and each
// name inside one, for a file that it may read and write.
func (c command) guessedReach() []Touch {
	words := c.mayBePaths()
	for _, w := range c[1:] {
		for part := range strings.FieldsFuncSeq(w.text, func(r rune) bool { return strings.ContainsRune(" \t\n'\"(),;<>=@", r) }) {
			if part != w.text && Settings(part) {
				words = append(words, word{text: part})
			}
		}
	}
	return touching(words, guessing)
}

// known reports whether reach knows the program's arguments, and does not guess.
func (c command) known() bool {
	_, plain := plainPrograms[c.program()]
	return plain || slices.Contains(pathless, c.program()) || slices.Contains([]string{"cd", "grep", "rg", "git", "find", "sed"}, c.program())
}
