package pdf

// A state is where and how the next thing is drawn.
type state struct {
	transform, line, pen            matrix
	font                            *font
	size, leading, charGap, wordGap float64
	stretch                         float64 // of letters along the line; 1 leaves them as they are
	fillsWithPicture                bool
}

func startState(transform matrix) state { return state{transform: transform, size: 1, stretch: 1} }

func (s *state) move(operator keyword, n matrix) {
	switch operator {
	case "BT":
		s.line = identity
	case "Tm":
		s.line = n
	case "TD":
		s.leading, s.line = -n[1], shift(n[0], n[1]).then(s.line)
	case "Td":
		s.line = shift(n[0], n[1]).then(s.line)
	case "T*":
		s.line = shift(0, -s.leading).then(s.line)
	case "TL":
		s.leading = n[0]
		return
	case "Tc":
		s.charGap = n[0]
		return
	case "Tz":
		s.stretch = n[0] / 100
		return
	case "Tw":
		s.wordGap = n[0]
		return
	default:
		return
	}
	s.pen = s.line
}
