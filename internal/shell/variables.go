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
	s.set(a.Name.Value + "=" + value.text)
}

// set notes a variable. Its value may be a list of paths, as that of PYTHONPATH is.
func (s *Script) set(variable string) {
	s.variables = append(s.variables, variable)
	_, value, _ := strings.Cut(variable, "=")
	for part := range strings.SplitSeq(value, ":") {
		s.values = append(s.values, inEach(s.at, []Touch{{Path: part}})...)
	}
}

func (a Allowance) judgeVariables(s *Script, j *Judgement) {
	for _, variable := range s.variables {
		if name, _, _ := strings.Cut(variable, "="); a.Variables.match(name) == "" && a.Variables.match(variable) == "" {
			j.Doubts = append(j.Doubts, setsVariable+", "+quote(name)+", that the policy does not list")
			return
		}
	}
	for _, t := range s.values {
		if why := a.refusesTouch(t); why != "" {
			j.Doubts = append(j.Doubts, setsVariable+" to "+quote(t.Path)+", which "+why)
		}
	}
}
