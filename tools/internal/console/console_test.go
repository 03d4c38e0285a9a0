package console

import (
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestControlCharactersAreSpelledOut(t *testing.T) {
	if got, want := Plain("\x1b[2J\tø\n\u009b\u202e東\xff"), `\x1b[2J\tø\n\u009b\u202e東`+"\ufffd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTableLinesUpByWidthOnATerminal(t *testing.T) {
	got := Table(1, [][]string{{"Army", "Dead"}, {"東軍団", Count(1234567)}, {"a\tb", Count(-100)}})
	want := `Army         Dead
東軍団  1,234,567
a\tb         -100
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestTenthsKeepTheirSignAndCarry(t *testing.T) {
	for x, want := range map[float64]string{0: "0.0", -0.04: "0.0", -0.5: "-0.5", 999.96: "1,000.0", -1234.56: "-1,234.6"} {
		if got := Tenths(x); got != want {
			t.Errorf("%v is written %s", x, got)
		}
	}
}

func TestWrappingSplitsNoItem(t *testing.T) {
	if got := strings.Join(Wrap([]string{"a b", "c", "far too long to fit", "d"}, 8), "|"); got != "a b, c,|far too long to fit,|d" {
		t.Errorf("the lines are %s", got)
	}
}

func TestAQuotedTextReadsBackAsTOML(t *testing.T) {
	const text = "a \"b\" \\ \a\x00\x7f\n\u202e東🙂"
	var read struct{ Text string }
	if err := toml.Unmarshal([]byte("Text = "+TOMLString(text)), &read); err != nil || read.Text != text {
		t.Errorf("%s reads as %q: %v", TOMLString(text), read.Text, err)
	}
}

func TestAWarningIsToldOnce(t *testing.T) {
	if got := Untold([]string{"c", "a", "b", "c"}, []string{"a"}); !slices.Equal(got, []string{"c", "b"}) {
		t.Errorf("still to tell are %q", got)
	}
}
