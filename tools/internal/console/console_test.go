package console

import "testing"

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
