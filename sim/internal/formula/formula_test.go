package formula

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// valueOf gives a field 2, or as its final value 5.
func valueOf(text string) (Milli, error) {
	f, err := Parse(text)
	if err != nil {
		return 0, err
	}
	return f.Value(func(r Reference) (Milli, error) { return map[bool]Milli{false: 2000, true: 5000}[r.Final], nil })
}

func TestExpressionsAreExactUntilTheirResultIsRounded(t *testing.T) {
	for text, want := range map[string]Milli{
		"1 + 2 * 3": 7000, "(1 + 2) * 3": 9000, "10 - 3 - 2": 5000, "12 / 3 / 2": 2000, "-2 * -a": 4000, "2--1": 3000,
		"a * 10 + $a": 25_000, "cost.iron+$größe": 7000, "1 / 3 * 300": 100_000, "4000 * 0.00025": 1000, "2 / 3": 667, "-2 / 3": -667,
		"0.0005": 1, "-0.0005": -1, "1_000 + .5 + 010 + 1.": 1_011_500, "\t1\n": 1000, "1000000000000": Largest * one,
		"min(3, a, 4) + max(1, $a)": 7000, "floor(-1.5)": -2000, "ceil(-1.5)": -1000, "ceil(2)": 2000, "round(-2.5) * abs(-1)": -3000,
		strings.Repeat("(", MaxDepth) + "1" + strings.Repeat(")", MaxDepth): 1000, "0" + strings.Repeat("+1", 400): 400_000,
	} {
		if got, err := valueOf(text); got != want || err != nil {
			t.Errorf("%s is %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestAFaultSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"": "ends where it needs a number", "1 +": "ends where", "(1": "closing bracket", "1)": `one of + - * / at ")"`, "2 a": `at "a"`,
		"1,5": `at ",5"`, "$": "a field after the $", "2 × 3": `at "× 3"`, "1e9": `at "e9"`, "sqrt(4)": `unknown function "sqrt"`,
		"min(1)": "two numbers or more", "abs(1, 2)": "one number", "1 / (a - 2)": "division by zero",
		"1000000000001": "overflow", "1000000 * 1000001 / 9999": "overflow",
		strings.Repeat("-", MaxDepth+1) + "1": "nested more than 32", strings.Repeat("abs(", MaxDepth+1) + "1": "nested more than 32",
		strings.Repeat("(", 1_000_000): "at most 1000 characters",
	} {
		if _, err := valueOf(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", text, err, want)
		}
	}
}

func TestRandomWholeExpressionsAgreeWithGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var tree func(depth int) (string, int64)
	tree = func(depth int) (string, int64) {
		if n := random.Int64N(19) - 9; depth == 0 {
			return fmt.Sprint(n), n
		}
		a, x := tree(depth - 1)
		b, y := tree(random.IntN(depth))
		i := random.IntN(4)
		return fmt.Sprintf([]string{"(%s + %s)", "(%s - %s)", "%s * %s", "min(%s, %s)"}[i], a, b), []int64{x + y, x - y, x * y, min(x, y)}[i]
	}
	for range 2000 {
		text, want := tree(3)
		if got, err := valueOf(text); err != nil || int64(got) != want*one {
			t.Fatalf("%s is %d, %v; want %d", text, got, err, want)
		}
	}
}

func FuzzExpression(f *testing.F) {
	f.Add("max(1.5e2, -$level) * (a.b - 3) / round(abs(x) + .5) - min(ceil(2), floor(7 / 3))")
	f.Fuzz(func(t *testing.T, text string) {
		value, err := valueOf(text)
		if err != nil {
			return
		}
		if value > Largest*1000 || value < -Largest*1000 {
			t.Errorf("it comes to %d", value)
		}
		// Brackets may pass a limit, and otherwise change nothing.
		if negated, err := valueOf("-(" + text + ")"); err == nil && negated != -value {
			t.Errorf("it comes to %d, and negated to %d", value, negated)
		}
	})
}
