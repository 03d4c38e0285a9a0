package inspect

import "github.com/myriad-sim/myriad/sim/scenario"

// Fault is a scenario.Fault as JSON.
type Fault struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Key   string `json:"key"`
	Value string `json:"value"`
	Cause string `json:"cause"`
}

// FaultsOf converts faults to a list that is never nil.
func FaultsOf(faults scenario.Faults) []Fault {
	list := make([]Fault, len(faults))
	for i, f := range faults {
		list[i] = Fault{File: f.File, Line: f.Line, Key: f.Key, Value: f.Value, Cause: f.Cause}
	}
	return list
}
