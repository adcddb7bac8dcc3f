package eval

import "math"

// upperBound returns the highest rate that k failures in n trials leave
// plausible at 95%: the exact, one-sided bound of Clopper and Pearson.
func upperBound(k, n int) float64 {
	if k >= n {
		return 1
	}
	low, high := 0.0, 1.0
	for range 50 {
		if middle := (low + high) / 2; atMost(k, n, middle) > 0.05 {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// atMost is the chance of k or fewer failures in n trials at the rate p. It
// works in logarithms, since the terms overflow for a large n.
func atMost(k, n int, p float64) float64 {
	sum, term := 0.0, float64(n)*math.Log1p(-p)
	for i := 0; i <= k; i++ {
		sum += math.Exp(term)
		term += math.Log(float64(n-i) / float64(i+1) * p / (1 - p))
	}
	return sum
}
