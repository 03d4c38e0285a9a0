package main

import (
	"cmp"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/completion"
	"github.com/myriad-sim/myriad/tools/internal/paths"
)

// offers are what a field's tag of that name may list, with commas between.
var offers = map[string]func() completion.Offer{
	"files":   func() completion.Offer { return completion.Offer{Paths: completion.Files} },
	"folders": func() completion.Offer { return completion.Offer{Paths: completion.Folders} },
	"layers":  func() completion.Offer { return completion.OneOf(paths.Layers()...) },
	"shells":  func() completion.Offer { return completion.OneOf(completion.Shells()...) },
	"scenarios": func() (o completion.Offer) {
		for _, builtin := range scenario.Builtins() {
			o.Words = append(o.Words, completion.Word{Text: builtin.Name, Meaning: builtin.Summary})
		}
		return o
	},
	"scenes": func() (o completion.Offer) {
		for _, scene := range bench.Scenes() {
			o.Words = append(o.Words, completion.Word{Text: scene.Name, Meaning: scene.Loads})
		}
		return o
	},
}

// offerOf returns what a shell may offer for a flag's value or an argument: by its type, or else by its tag.
func offerOf(value *kong.Value) (all completion.Offer) {
	switch value.Target.Interface().(type) {
	case backendName:
		return completion.OneOf(gpu.GL, gpu.Vulkan)
	case presetName:
		return completion.OneOf(bench.Presets()...)
	case metricName:
		return completion.OneOf(metricNames...)
	case sampleCount:
		return completion.OneOf("1", "2", "4", "8")
	case fileName:
		if all.Paths = completion.Files; value.Tag.PlaceHolder == "DIR" {
			all.Paths = completion.Folders
		}
	}
	for name := range strings.SplitSeq(value.Tag.Get("offers"), ",") {
		if list, known := offers[name]; known {
			offer := list()
			all.Paths, all.Words = cmp.Or(all.Paths, offer.Paths), append(all.Words, offer.Words...)
		}
	}
	return all
}
