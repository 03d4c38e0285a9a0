package formula

import (
	"math/big"
	"slices"
)

// function leaves its operands unchanged.
type function func(x []*big.Rat) (*big.Rat, error)

var operators = map[rune]function{
	'+': func(x []*big.Rat) (*big.Rat, error) { return new(big.Rat).Add(x[0], x[1]), nil },
	'-': func(x []*big.Rat) (*big.Rat, error) { return new(big.Rat).Sub(x[0], x[1]), nil },
	'*': func(x []*big.Rat) (*big.Rat, error) { return new(big.Rat).Mul(x[0], x[1]), nil },
	'/': func(x []*big.Rat) (*big.Rat, error) {
		if x[1].Sign() == 0 {
			return nil, ErrZeroDivisor
		}
		return new(big.Rat).Quo(x[0], x[1]), nil
	},
}

// named is a function that a formula can call.
type named struct {
	name string
	many bool // it takes two or more numbers, and not one
	function
}

var functions = []named{
	{"min", true, func(x []*big.Rat) (*big.Rat, error) { return slices.MinFunc(x, (*big.Rat).Cmp), nil }},
	{"max", true, func(x []*big.Rat) (*big.Rat, error) { return slices.MaxFunc(x, (*big.Rat).Cmp), nil }},
	{"abs", false, ofOne(func(x *big.Rat) *big.Rat { return new(big.Rat).Abs(x) })},
	{"floor", false, ofOne(floor)},
	{"ceil", false, ofOne(func(x *big.Rat) *big.Rat { return negate(floor(negate(x))) })},
	{"round", false, ofOne(round)},
}

func ofOne(f func(*big.Rat) *big.Rat) function {
	return func(x []*big.Rat) (*big.Rat, error) { return f(x[0]), nil }
}

func negate(x *big.Rat) *big.Rat { return new(big.Rat).Neg(x) }

// Euclid's division by a positive number rounds down.
func floor(x *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Div(x.Num(), x.Denom())) }

// round takes halves away from zero.
func round(x *big.Rat) *big.Rat {
	if x.Sign() < 0 {
		return negate(round(negate(x)))
	}
	return floor(new(big.Rat).Add(x, big.NewRat(1, 2)))
}
