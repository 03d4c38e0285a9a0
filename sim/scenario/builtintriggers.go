package scenario

import "sync"

// builtinTriggers reads those of units.toml. A test shows that they have no fault.
var builtinTriggers = sync.OnceValues(func() ([]trigger, error) {
	var log faultLog
	var list []trigger
	for _, value := range readBuiltinUnits(&log).get("trigger").tables() {
		t, _ := readTrigger(value, newDirectory("trigger"), nil, &technologies{directory: newDirectory("technology")})
		t.builtin, t.at = true, Source{}
		for _, amount := range t.amounts {
			if amount != nil {
				amount.at = Source{}
			}
		}
		list = append(list, t)
	}
	return list, log.err()
})
