package shell

import (
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// hereText returns the text of a here-document in which the shell works nothing out.
func hereText(r *syntax.Redirect) (text string, literal bool) {
	if r.Op != syntax.Hdoc && r.Op != syntax.DashHdoc || r.N != nil {
		return "", false
	}
	if r.Hdoc == nil {
		return "", true
	}
	for _, part := range r.Hdoc.Parts {
		lit, ok := part.(*syntax.Lit)
		if !ok {
			return "", false
		}
		text += lit.Value
	}
	_, bare := r.Word.Parts[0].(*syntax.Lit)
	return text, !bare || !strings.ContainsAny(text, "\\$`")
}

// pairedParentheses are those that every shell reads as a pair.
var pairedParentheses = regexp.MustCompile("\\([^()'\"`#\\\\]*\\)")

// catText returns the text of $(cat <<'END' … END), which is how agents write a message of several lines.
func catText(subst *syntax.CmdSubst) (text string, literal bool) {
	if len(subst.Stmts) != 1 || subst.Backquotes || subst.TempFile || subst.ReplyVar || len(subst.Last) > 0 {
		return "", false
	}
	stmt := subst.Stmts[0]
	cat, ok := stmt.Cmd.(*syntax.CallExpr)
	if !ok || len(cat.Args) != 1 || cat.Args[0].Lit() != "cat" || len(cat.Assigns) > 0 || len(stmt.Redirs) != 1 ||
		stmt.Background || stmt.Coprocess || stmt.Disown || len(stmt.Comments) > 0 {
		return "", false
	}
	text, literal = hereText(stmt.Redirs[0])
	// Some versions of bash end the substitution at a ")" in the text, or at a line that only starts like the last.
	end, loose := wordOf(stmt.Redirs[0].Word).text, text
	for range 2 {
		loose = pairedParentheses.ReplaceAllString(loose, "")
	}
	for line := range strings.Lines(text) {
		literal = literal && !strings.HasPrefix(strings.TrimLeft(line, "\t"), end)
	}
	return strings.TrimRight(text, "\n"), literal && !strings.Contains(loose, ")")
}

// knownText returns what an expansion inside double quotes stands for, if that is known before it runs.
func knownText(part syntax.Node) (text string, known bool) {
	switch p := part.(type) {
	case *syntax.CmdSubst:
		return catText(p)
	case *syntax.ParamExp: // the last exit status is some number
		return "0", p.Short && p.Param != nil && p.Param.Value == "?" && p.Index == nil
	}
	return "", false
}
