// Package shell reads a shell command as bash would, and says what in it needs
// a person. It runs nothing and looks at no file.
//
// A command is parsed twice. The server judges its text, and knows each tool's
// harmless options from tools.txt. The hook, which knows no policy, reports what
// the command's paths are on the disk.
package shell

import (
	"errors"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"
)

// MaxBytes is the longest text that is parsed.
const MaxBytes = 64 << 10

// maxWrappers is how deep one program that runs another is followed.
const maxWrappers = 6

// Script is what a text would do.
type Script struct {
	commands     []call
	redirections []Touch
	values       []Touch  // the paths that variables may name
	timed        bool     // it has the keyword time
	variables    []string // NAME=value, of those that it sets
	doubts       []string // what makes it more than a list of plain commands
	// bashOnly says that PowerShell would divide the text into other commands.
	bashOnly bool

	folders map[*syntax.Stmt][]string // in which a statement may run
	at      []string                  // those of the statement being read
}

// A command is a program and its arguments. It is never empty.
type command []word

// program returns the name by which the command is recognised, wherever it is installed.
func (c command) program() string { return path.Base(c[0].text) }

func (c command) texts() []string {
	texts := make([]string, len(c))
	for i, w := range c {
		texts[i] = w.text
	}
	return texts
}

// Parse reads a text. The error says why it cannot be read.
func Parse(text string) (*Script, error) {
	s := &Script{folders: map[*syntax.Stmt][]string{}, at: []string{"."}}
	return s, s.read(text, 0)
}

// Commands returns every command in the script, those inside substitutions and
// known wrappers too. Each is its words without quotes, the program without its folder.
func (s *Script) Commands() [][]string {
	all := make([][]string, len(s.commands))
	for i, c := range s.commands {
		all[i] = c.texts()
		all[i][0] = c.program()
	}
	return all
}

func (s *Script) read(text string, depth int) error {
	if len(text) > MaxBytes {
		return errors.New("it is longer than 64 KiB")
	}
	// The parser skips a carriage return or a NUL where a shell does not.
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
		return errors.New("it holds a control character")
	}
	file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(text), "")
	if err != nil {
		return err
	}
	s.bashOnly = s.bashOnly || strings.ContainsAny(text, "‘’‚‛“”„") || strings.Contains(text, "\\\n") // quotes, and the end of a line, to PowerShell
	s.followAll(file.Stmts, s.at)
	syntax.Walk(file, func(node syntax.Node) bool {
		if _, known := knownText(node); known { // wordOf has it, or has marked its word as computed
			return false
		}
		s.visit(node, text, depth)
		return true
	})
	return nil
}

// visit names the forms that are understood. Any other is a doubt.
func (s *Script) visit(node syntax.Node, text string, depth int) {
	switch n := node.(type) {
	case nil, *syntax.File, *syntax.BinaryCmd, *syntax.Subshell, *syntax.Block,
		*syntax.Redirect, *syntax.Lit, *syntax.SglQuoted, *syntax.DblQuoted:
	case *syntax.Word:
		s.bashOnly = s.bashOnly || escapes(n)
	case *syntax.Comment:
		at := min(int(n.Hash.Offset()), len(text))
		if line, _, _ := strings.Cut(text[at:], "\n"); strings.HasSuffix(line, `\`) || at > 0 && !strings.Contains(" \t\n", text[at-1:at]) {
			s.doubt("has a comment that shells read in different ways")
		}
	case *syntax.Stmt:
		if n.Background || n.Coprocess || n.Disown {
			s.doubt("leaves a command running in the background")
		}
		if folders, followed := s.folders[n]; followed {
			s.at = folders
		}
		for _, r := range n.Redirs {
			s.redirect(r, n.Cmd)
		}
	case *syntax.CallExpr:
		c := make(command, len(n.Args))
		for i, arg := range n.Args {
			c[i] = wordOf(arg)
		}
		if len(c) == 0 {
			s.doubt(setsVariable)
		}
		s.add(c, nil, depth)
	case *syntax.Assign:
		s.assign(n)
	case *syntax.DeclClause:
		if n.Variant.Value != "export" || len(n.Args) == 0 { // alone, it prints every variable
			s.doubt(setsVariable)
		}
	case *syntax.TimeClause:
		s.timed = true
	case *syntax.CmdSubst, *syntax.ProcSubst, *syntax.ParamExp, *syntax.ArithmExp, *syntax.ExtGlob:
		s.doubt(computed)
	default:
		s.doubt("has a loop, a condition or a function")
	}
}

const (
	computed     = "has a part that is known only when it runs"
	setsVariable = "sets a variable"
)

func (s *Script) doubt(why string) {
	if !slices.Contains(s.doubts, why) {
		s.doubts = append(s.doubts, why)
	}
}

func (s *Script) add(c command, within []command, depth int) {
	if len(c) == 0 {
		return
	}
	inner, text, wraps := unwrap(c)
	added := call{command: c, folders: s.at, use: c.use(), wraps: wraps, within: within}
	if added.touches, added.understood = c.reach(); added.use.tool != "" {
		added.touches, inner, text = added.use.touches, added.use.inner, added.use.script
	}
	if touches, grep, isSearch := c.findSearch(); isSearch {
		added.touches, added.understood, added.wraps, inner = touches, true, false, grep
	}
	s.commands = append(s.commands, added)
	switch {
	case slices.ContainsFunc(c, func(w word) bool { return w.computed }):
		s.doubt(computed)
	case depth == maxWrappers && (len(inner) > 0 || text != ""):
		s.doubt("has too many commands inside each other")
	}
	if within = append(slices.Clip(within), c); wraps {
		within = nil
	}
	if depth < maxWrappers {
		s.add(inner, within, depth+1)
		if text != "" && s.read(text, depth+1) != nil {
			s.doubt("has " + c.program() + " run a text that cannot be read")
		}
		s.at = added.folders
	}
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
