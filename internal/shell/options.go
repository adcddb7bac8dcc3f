package shell

import (
	"slices"
	"strings"
)

// A usage lists the options of a program that are known to open no file and to
// run nothing. One that ends in "=" takes a value. Any other needs a person.
type usage struct {
	letters string // as in "ln=": -l, and -n with a value
	long    string // as in "all lines="
}

// An option is one that a command was given, with its dashes.
type option struct{ name, value string }

// arguments are a command's words, sorted by its usage.
type arguments struct {
	options  []option
	operands []word
	// spelt holds the options as they were written, with each value joined to its option.
	spelt []string
	// beforeDashes counts the operands before "--". It is -1 if there is no "--".
	beforeDashes int
	// late holds the values of options that follow an operand. The programs of
	// macOS and BSD take those for files.
	late []word
}

// read sorts the words. It reports false on an option that is not known.
func (u usage) read(words []word) (a arguments, known bool) {
	a.beforeDashes = -1
	for i := 0; i < len(words); i++ {
		w := words[i]
		if w.text == "--" {
			a.beforeDashes, a.operands = len(a.operands), append(a.operands, words[i+1:]...)
			break
		}
		if !w.isOption() {
			a.operands = append(a.operands, w)
			continue
		}
		options, takesNext := u.optionsIn(w.text)
		if options == nil || takesNext && (i+1 == len(words) || words[i+1].glob || words[i+1].text == "") {
			return a, false
		}
		if takesNext {
			i++
			options[len(options)-1].value = words[i].text
			if strings.HasPrefix(w.text, "--") {
				w.text += "="
			}
			if w.text += words[i].text; len(a.operands) > 0 {
				a.late = append(a.late, words[i])
			}
		}
		a.options, a.spelt = append(a.options, options...), append(a.spelt, w.text)
	}
	return a, true
}

// optionsIn returns the options in one word, or nil if any is not known.
func (u usage) optionsIn(text string) (options []option, takesNext bool) {
	if isNumber(text[1:]) {
		return []option{{name: text}}, false
	}
	if long, isLong := strings.CutPrefix(text, "--"); isLong {
		name, value, attached := strings.Cut(long, "=")
		valued := slices.Contains(strings.Fields(u.long), name+"=")
		if !valued && !slices.Contains(strings.Fields(u.long), name) {
			return nil, false
		}
		return []option{{"--" + name, value}}, valued && !attached
	}
	for i := 1; i < len(text); i++ {
		letter := text[i : i+1]
		switch {
		case letter == "=" || !strings.Contains(u.letters, letter):
			return nil, false
		case strings.Contains(u.letters, letter+"="):
			return append(options, option{"-" + letter, text[i+1:]}), i+1 == len(text)
		}
		options = append(options, option{name: "-" + letter})
	}
	return options, false
}

// values returns what these options were given, one for each use.
func (a arguments) values(names ...string) (values []string) {
	for _, o := range a.options {
		if slices.Contains(names, o.name) {
			values = append(values, o.value)
		}
	}
	return values
}

func (a arguments) has(names ...string) bool { return len(a.values(names...)) > 0 }
