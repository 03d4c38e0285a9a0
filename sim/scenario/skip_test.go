package scenario

import "testing"

const (
	feint   = "[[order]]\nname = 'plan: feint'\narmy = 'east'\ndo = 'withdraw'\nwhen = 'contact'\n"
	counter = "[[order]]\nname = 'plan: counter'\narmy = 'east'\ndo = 'attack'\nwhen = { finished = 'plan: feint' }\n"
	halt    = "[[order]]\nname = 'halt'\narmy = 'west'\ndo = 'stop'\ntick = 50\n"
)

func TestASkippedOrderIsAsIfItWereNotWritten(t *testing.T) {
	whole := parsed(t, duel+feint+counter+halt)
	for skip, left := range map[string]string{
		`[]`:                         feint + counter + halt,
		`Halt`:                       feint + counter,
		`Plan*`:                      halt,
		`["plan*", "plan: counter"]`: halt,
		`*`:                          "",
	} {
		wantEqual(t, changed(t, whole, "skip="+skip), parsed(t, duel+left))
	}
}

func TestSkipMustNameOrdersThatNoOtherWaitsFor(t *testing.T) {
	for skip, want := range map[string]string{
		`"hatl"`:        `s.toml:1: skip = "hatl": unknown order; did you mean "halt"?`,
		`"plan"`:        `s.toml:1: skip = "plan": unknown order`,
		`["x*"]`:        `s.toml:1: skip = "x*": unknown order`,
		`true`:          "s.toml:1: skip = true: must be an order's name in quotes, or a list of them",
		`[2]`:           "s.toml:1: skip = 2: must be text",
		`"plan: feint"`: "s.toml:39: order.when.finished = 'plan: feint': unknown order",
	} {
		wantRefused(t, "skip = "+skip+"\n"+duel+feint+counter+halt, want)
	}
	wantRefused(t, "skip = 'a'\nversion = 1\nmap.size = [9, 9]", "s.toml:1: skip = 'a': unknown order; none is declared")
}
