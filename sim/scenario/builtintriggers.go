package scenario

import "sync"

// builtinTriggers reads those of the built-in types' files. A test shows that they have no fault.
var builtinTriggers = sync.OnceValues(func() ([]trigger, error) {
	var log faultLog
	var list []trigger
	entries, _ := builtinUnitFiles.ReadDir(".") // embedded files cannot fail to be read
	for _, entry := range entries {
		text, _ := builtinUnitFiles.ReadFile(entry.Name())
		top := section{setting{&log, entry.Name(), "", parseDocument(entry.Name(), text, &log)}}
		for _, value := range top.get("trigger").tables() {
			t, _ := readTrigger(value, newDirectory("trigger"), nil, &technologies{directory: newDirectory("technology")})
			t.builtin, t.at = true, Source{}
			for _, amount := range t.amounts {
				if amount != nil {
					amount.at = Source{}
				}
			}
			list = append(list, t)
		}
	}
	return list, log.err()
})
