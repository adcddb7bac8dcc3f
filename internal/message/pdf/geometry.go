package pdf

import "math"

// A matrix maps one plane onto another, in PDF's order a b c d e f.
type matrix [6]float64

var identity = matrix{1, 0, 0, 1, 0, 0}

func shift(x, y float64) matrix { return matrix{1, 0, 0, 1, x, y} }

func (m matrix) then(n matrix) matrix {
	return matrix{
		m[0]*n[0] + m[1]*n[2], m[0]*n[1] + m[1]*n[3],
		m[2]*n[0] + m[3]*n[2], m[2]*n[1] + m[3]*n[3],
		m[4]*n[0] + m[5]*n[2] + n[4], m[4]*n[1] + m[5]*n[3] + n[5],
	}
}

// A box is an upright rectangle.
type box struct{ left, bottom, right, top float64 }

var (
	unitSquare = box{0, 0, 1, 1}
	nowhere    = box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
)

// boxOf takes any two opposite corners.
func boxOf(x1, y1, x2, y2 float64) box {
	return box{min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)}
}

func (b box) width() float64  { return max(0, b.right-b.left) }
func (b box) height() float64 { return max(0, b.top-b.bottom) }
func (b box) area() float64   { return b.width() * b.height() }

func (b box) join(c box) box {
	return box{min(b.left, c.left), min(b.bottom, c.bottom), max(b.right, c.right), max(b.top, c.top)}
}

func (b box) within(c box) box {
	return box{max(b.left, c.left), max(b.bottom, c.bottom), min(b.right, c.right), min(b.top, c.top)}
}

// under returns the smallest box around b once m has moved it.
func (b box) under(m matrix) box {
	diagonal := func(x1, y1, x2, y2 float64) box {
		from, to := shift(x1, y1).then(m), shift(x2, y2).then(m)
		return boxOf(from[4], from[5], to[4], to[5])
	}
	return diagonal(b.left, b.bottom, b.right, b.top).join(diagonal(b.left, b.top, b.right, b.bottom))
}

// onto returns the matrix that lays b over c.
func (b box) onto(c box) matrix {
	if b.area() == 0 || c.area() == 0 {
		return identity
	}
	return shift(-b.left, -b.bottom).then(matrix{c.width() / b.width(), 0, 0, c.height() / b.height(), c.left, c.bottom})
}

func (f *file) matrix(numbers array) (m matrix) {
	for i := range min(len(numbers), len(m)) {
		m[i] = f.number(numbers[i])
	}
	return m
}

func (f *file) box(v any) box {
	n := f.matrix(f.array(v))
	return boxOf(n[0], n[1], n[2], n[3])
}
