package shell

import (
	"path"
	"slices"
)

// moves returns what mv or cp touches. The last operand may be a file or a
// folder, so both it and each source's name inside it count as written.
func moves(operands []word, source Touch) (touches []Touch, understood bool) {
	if len(operands) < 2 {
		return touching(operands, moving), false
	}
	sources, to := operands[:len(operands)-1], operands[len(operands)-1]
	arriving := Touch{Writes: true, Guessed: true, Replaces: true}
	for _, from := range sources {
		how := source
		how.Writes = how.Writes || from.glob // the names that arrive are known only where they come from
		touches = append(touches, touching([]word{from}, how)...)
		touches = append(touches, touching([]word{{text: to.text + "/" + path.Base(from.text), glob: from.glob}}, arriving)...)
	}
	empties := slices.ContainsFunc(operands, func(w word) bool { return w.text == "/dev/null" || w.text == "-" || w.text == "" })
	return append(touching([]word{to}, arriving), touches...), !empties && !to.glob
}
