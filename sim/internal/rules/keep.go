package rules

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim/internal/compiled"
	"github.com/myriad-sim/myriad/sim/internal/keep"
)

// Keep stores or restores the technologies. It restores them by making each tick's switches again,
// and calling changed after them, so that every system wakes and fills its tables as it first did.
func (t *Table) Keep(state *keep.State, changed func()) {
	k := state.Section("rules")
	k.Value("switches", &t.history)
	k.Value("expected", &t.expected)
	k.Value("refusals", &t.refusals)
	var due []compiled.Switch
	chosen, tried := map[string]bool{}, map[string]bool{}
	for i := 0; i < len(t.history) && k.Restored(); i++ {
		for _, s := range t.history[i] {
			due, chosen[fmt.Sprint(s.Nation, " ", s.Technology)] = append(due, s), s.On
		}
		// Rules that have been in force before would wake nothing new, and a battle may switch to and fro for ever.
		key := fmt.Sprint(chosen)
		if tried[key] && i+1 < len(t.history) {
			continue
		}
		next, err := t.next.Switched(due...)
		if k.Fail(err); err == nil {
			t.next, due, tried[key] = next, nil, true
			clear(t.active[:])
			t.upload()
			changed()
		}
	}
}
