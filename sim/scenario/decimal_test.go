package scenario

import (
	"bytes"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestDecimalsRoundAsExactFractionsDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[-+]?[0-9]{1,7}(\.[0-9]{1,25})?([eE][-+]?[0-6])?`).Draw(t, "text")
		exact, _ := new(big.Rat).SetString(text)
		exact.Mul(exact, big.NewRat(1000, 1))
		want, _ := new(big.Int).SetString(exact.FloatString(0), 10)
		if got, ok := parseDecimal([]byte(text)); !ok || got != (decimal{milli(want.Int64()), !exact.IsInt()}) {
			t.Fatalf("got %+v, want %v", got, want)
		}
	})
}

func TestQuickParserAgreesWithTheFullOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := []byte(rapid.StringMatching(`[0-9]{1,12}([.,][0-9]{0,20})?`).Draw(t, "text"))
		want, _ := parseDecimal(text)
		if got, mark, ok := parsePlainDecimal(text); !ok || got != want.value || mark != bytes.IndexAny(text, ".,") {
			t.Fatalf("got %d with its mark at %d, want %d", got, mark, want.value)
		}
	})
}

func TestDecimalsAtTheExtremesNeitherOverflowNorDrift(t *testing.T) {
	for text, want := range map[string]milli{
		"1.0005": 1001, "1.00049999999999999999": 1000, "-0.0005": -1, ".5": 500, "5.": 5000, "0,25": 250, "5e-4": 1, "5e-5": 0,
		"1e400": huge, "-99999999999999999999999": -huge, "0e99999999999999999999": 0, "1e-99999999999999999999": 0,
	} {
		if got, ok := parseDecimal([]byte(text)); !ok || got.value != want {
			t.Errorf("%s: got %d, want %d", text, got.value, want)
		}
	}
}

func TestWhatIsNoDecimalIsRefused(t *testing.T) {
	for _, text := range []string{"", "-", ".", "e3", ".e3", "1e", "1e+", "1e1.5", "1.2.3", "1,2.3", "nan", "inf", "1 2", "--1", "12m"} {
		if got, ok := parseDecimal([]byte(text)); ok {
			t.Errorf("%q was read as %v", text, got.value)
		}
		if got, _, ok := parsePlainDecimal([]byte(text)); ok {
			t.Errorf("%q was quickly read as %v", text, got)
		}
	}
}
