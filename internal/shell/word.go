package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A word is one argument, with its quotes taken off.
type word struct {
	text     string // with "$" for each part that is computed
	computed bool   // the shell works out some of it
	glob     bool   // the shell replaces it with the names of files
}

func wordOf(w *syntax.Word) word {
	var out word
	var text, bare strings.Builder // bare is the unquoted characters
	for _, part := range w.Parts {
		switch p := part.(type) {
		case *syntax.Lit:
			for i := 0; i < len(p.Value); i++ {
				if p.Value[i] == '\\' && i+1 < len(p.Value) {
					i++
				} else {
					bare.WriteByte(p.Value[i])
				}
				text.WriteByte(p.Value[i])
			}
		case *syntax.SglQuoted:
			out.computed = out.computed || p.Dollar
			text.WriteString(p.Value)
		case *syntax.DblQuoted:
			out.computed = out.computed || p.Dollar
			for _, inner := range p.Parts {
				if lit, ok := inner.(*syntax.Lit); ok {
					text.WriteString(inDoubleQuotes.Replace(lit.Value))
				} else if known, ok := knownText(inner); ok {
					text.WriteString(known)
				} else {
					out.computed = true
					text.WriteByte('$')
				}
			}
		default:
			if _, isParameter := p.(*syntax.ParamExp); isParameter {
				if known, ok := knownText(p); ok {
					text.WriteString(known)
					continue
				}
			}
			out.computed = true
			text.WriteByte('$')
		}
	}
	unquoted := bare.String()
	_, braced, _ := strings.Cut(unquoted, "{")
	// To zsh, $=x and =x are expansions where bash sees plain text.
	out.computed = out.computed || strings.Contains(braced, ",") || strings.Contains(braced, "..") ||
		strings.Contains(strings.TrimSuffix(unquoted, "$"), "$") || len(unquoted) > 1 && text.String()[0] == '='
	out.text, out.glob = text.String(), strings.ContainsAny(unquoted, "*?[")
	return out
}

var inDoubleQuotes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\$`, `$`, "\\`", "`", "\\\n", "")

func (w word) isOption() bool { return len(w.text) > 1 && w.text[0] == '-' }

func (w word) isGlob() bool { return w.glob }

// escapes reports whether a backslash in the word takes away a character's meaning.
func escapes(w *syntax.Word) bool {
	return slices.ContainsFunc(w.Parts, func(part syntax.WordPart) bool {
		if quoted, ok := part.(*syntax.DblQuoted); ok {
			return slices.ContainsFunc(quoted.Parts, func(inner syntax.WordPart) bool {
				lit, ok := inner.(*syntax.Lit)
				return ok && inDoubleQuotes.Replace(lit.Value) != lit.Value
			})
		}
		lit, ok := part.(*syntax.Lit)
		return ok && strings.Contains(lit.Value, `\`)
	})
}

// operands returns the arguments that are no options.
func (c command) operands() []word {
	var operands []word
	for i, w := range c[1:] {
		if w.text == "--" {
			return append(operands, c[i+2:]...)
		}
		if !w.isOption() {
			operands = append(operands, w)
		}
	}
	return operands
}
