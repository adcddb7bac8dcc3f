package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func (s *Script) assign(a *syntax.Assign) {
	var value word
	if a.Value != nil {
		value = wordOf(a.Value)
	}
	if a.Name == nil || a.Naked || a.Append || a.Index != nil || a.Array != nil || value.computed {
		s.doubt(setsVariable)
		return
	}
	variable := a.Name.Value + "=" + value.text
	s.variables, s.values = append(s.variables, variable), append(s.values, inEach(s.at, pathsIn(variable))...)
}

// pathsIn takes the value in NAME=value for a list of paths, as that of PYTHONPATH is.
func pathsIn(variable string) (touches []Touch) {
	_, value, _ := strings.Cut(variable, "=")
	for part := range strings.SplitSeq(value, ":") {
		touches = append(touches, Touch{Path: part})
	}
	return touches
}

// refusesVariables says why one of them may not be set, or "" if all may.
func (a Allowance) refusesVariables(variables []string) string {
	for _, variable := range variables {
		switch name, value, _ := strings.Cut(variable, "="); {
		case a.Variables.match(name) == "" && a.Variables.match(variable) == "":
			return setsVariable + " that the policy does not list: " + quote(variable)
		case strings.ContainsAny(value, " \t\n$`;&|<>()'\"\\"): // make would hand it to a shell
			return setsVariable + " to more than a plain word: " + quote(variable)
		}
	}
	return ""
}

func (a Allowance) judgeVariables(s *Script, j *Judgement) {
	if why := a.refusesVariables(s.variables); why != "" {
		j.Doubts = append(j.Doubts, why)
		return
	}
	for _, t := range s.values {
		if why := a.refusesTouch(t); why != "" {
			j.Doubts = append(j.Doubts, setsVariable+" to "+quote(t.Path)+", which "+why)
		}
	}
}
