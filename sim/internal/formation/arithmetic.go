package formation

import "math/bits"

// divideUp rounds a quotient towards positive infinity. The divisor is positive.
func divideUp(a, b int) int {
	if a > 0 {
		a += b - 1
	}
	return a / b
}

// divideDown rounds a quotient towards negative infinity. The divisor is positive.
func divideDown(a, b int) int { return -divideUp(-a, b) }

// divideNearest rounds halves away from zero, so that mirror images stay so. The divisor is positive.
func divideNearest(a, b int) int {
	if a < 0 {
		return (a - b/2) / b
	}
	return (a + b/2) / b
}

// root returns the square root, rounded down, and 0 for a negative number.
func root(n int) int {
	if n <= 0 {
		return 0
	}
	guess := 1 << ((bits.Len(uint(n)) + 1) / 2)
	for guess*guess > n {
		guess = (guess + n/guess) / 2
	}
	return guess
}

func nearestRoot(n int) int { return (root(4*n) + 1) / 2 }
