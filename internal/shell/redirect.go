package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// redirect notes a redirection of a command, which is nil if it stands alone.
func (s *Script) redirect(r *syntax.Redirect, of syntax.Command) {
	to := wordOf(r.Word)
	switch {
	case r.N != nil && !isNumber(r.N.Value):
		s.doubt(setsVariable)
	case to.computed:
		s.doubt(computed)
	case r.Op == syntax.Hdoc || r.Op == syntax.DashHdoc || r.Op == syntax.WordHdoc:
		if _, literal := hereText(r); !literal || !takesText(of) {
			s.doubt("feeds a text to a command")
		}
	case to.text == "/dev/null", (r.Op == syntax.DplOut || r.Op == syntax.DplIn) && (to.text == "1" || to.text == "2"):
	case r.Op == syntax.RdrIn && (to.glob || strings.HasPrefix(to.text, "/dev/")):
		s.doubt("reads from a device") // bash opens a connection for /dev/tcp
	case r.Op == syntax.RdrIn:
		s.redirections = append(s.redirections, inEach(s.at, []Touch{{Path: to.text, Reads: true}})...)
	default:
		appends := r.Op == syntax.AppOut || r.Op == syntax.AppAll
		if of == nil || to.glob || !appends && r.Op != syntax.RdrOut && r.Op != syntax.RdrAll {
			s.doubt("writes to " + quote(to.text))
		}
		s.redirections = append(s.redirections, inEach(s.at, []Touch{{Path: to.text, Writes: true, Replaces: !appends}})...)
	}
}

// takesText reports whether a command only passes on or stores its input, and does not obey it.
func takesText(cmd syntax.Command) bool {
	c, ok := cmd.(*syntax.CallExpr)
	return ok && len(c.Args) > 0 && (slices.Contains([]string{"cat", "tee"}, c.Args[0].Lit()) ||
		len(c.Args) > 1 && c.Args[0].Lit() == "git" && c.Args[1].Lit() == "commit")
}
