// Package formula reads and works out the expressions of the rules. It uses exact fractions, so
// that every machine gets the same answer.
package formula

import (
	"errors"
	"fmt"
	"math/big"
)

// Limits of a formula.
const (
	MaxLength = 1000 // characters
	MaxDepth  = 32   // of brackets, signs and functions
	// Largest is the size that no number may pass, at any step.
	Largest = 1_000_000_000_000
)

// Milli is a number in thousandths.
type Milli int64

const one = 1000

// The failures of arithmetic.
var (
	ErrZeroDivisor = errors.New("division by zero")
	ErrOverflow    = fmt.Errorf("overflow: a number passes %d", Largest)
)

// Reference is a field that a formula reads.
type Reference struct {
	Field string
	Final bool // it was written with a $
}

// Formula is an expression, or a part of one. It is a number, a reference, or a function of its operands.
type Formula struct {
	number     *big.Rat
	constant   *Milli // in place of a number, for the many fields that are only that
	reference  Reference
	function   function
	operands   []*Formula
	operations int // with those of its operands
}

// applied returns the formula of a function. One of many operands works on them in pairs.
func applied(fn function, operands ...*Formula) *Formula {
	f := &Formula{function: fn, operands: operands, operations: max(len(operands)-1, 1)}
	for _, operand := range operands {
		f.operations += operand.operations
	}
	return f
}

// Constant returns the formula of a number.
func Constant(m Milli) *Formula { return &Formula{constant: &m} }

// Changing returns the formula for a field's value so far, then one of + - * /, and then f.
func (f *Formula) Changing(field string, operator rune) *Formula {
	return applied(operators[operator], &Formula{reference: Reference{Field: field}}, f)
}

// References returns those that it reads, from left to right.
func (f *Formula) References() (all []Reference) {
	if f.reference.Field != "" {
		return []Reference{f.reference}
	}
	for _, operand := range f.operands {
		all = append(all, operand.References()...)
	}
	return all
}

// Operations counts its signs and functions, which is a measure of the time that Value takes.
func (f *Formula) Operations() int { return f.operations }

// Value works it out, and only then rounds it to a thousandth, with halves away from zero.
func (f *Formula) Value(read func(Reference) (Milli, error)) (Milli, error) {
	if f.constant != nil {
		return *f.constant, nil
	}
	exact, err := f.exact(read)
	if err != nil {
		return 0, err
	}
	return Milli(round(new(big.Rat).Mul(exact, big.NewRat(one, 1))).Num().Int64()), nil
}

var largest = big.NewRat(Largest, 1)

func (f *Formula) exact(read func(Reference) (Milli, error)) (result *big.Rat, err error) {
	switch {
	case f.constant != nil:
		result = big.NewRat(int64(*f.constant), one)
	case f.number != nil:
		result = f.number
	case f.function == nil:
		var value Milli
		value, err = read(f.reference)
		result = big.NewRat(int64(value), one)
	default:
		values := make([]*big.Rat, len(f.operands))
		for i, operand := range f.operands {
			if values[i], err = operand.exact(read); err != nil {
				return nil, err
			}
		}
		result, err = f.function(values)
	}
	if err == nil && new(big.Rat).Abs(result).Cmp(largest) > 0 {
		err = ErrOverflow
	}
	return result, err
}
