package device

import (
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Listing is this machine's devices.
type Listing struct {
	Devices []Entry   `json:"devices"`
	Missing []Missing `json:"missing,omitempty"`
}

// Missing is a back end that has no device.
type Missing struct {
	Backend string `json:"backend"`
	Problem string `json:"problem"` // with what to install
}

// Entry is one device.
type Entry struct {
	Index    int    `json:"index"`
	Name     string `json:"name"`
	Backend  string `json:"backend"`
	Version  string `json:"version"`
	Software bool   `json:"software"`
	Usable   bool   `json:"usable"`
	Chosen   bool   `json:"chosen"`            // a run with the same --backend and --device would use it
	Problem  string `json:"problem,omitempty"` // why it is not usable
}

// List describes every device. It fails if a run would find none to use.
func List(c Choice) (Listing, error) {
	chosen, err := Open(c)
	if err != nil {
		return Listing{}, err
	}
	chosen.Close()
	infos, err := gpu.Devices()
	var listing Listing
	for _, info := range infos {
		entry := Entry{
			Index: info.Index, Name: info.Name, Backend: info.Backend, Version: info.Version, Software: info.Software,
			Usable: info.Unusable == nil, Chosen: info.Backend == chosen.Info().Backend && info.Index == chosen.Info().Index,
		}
		if !entry.Usable {
			entry.Problem = info.Unusable.Error()
		}
		listing.Devices = append(listing.Devices, entry)
	}
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		if slices.ContainsFunc(infos, func(info gpu.Info) bool { return info.Backend == backend }) {
			continue
		}
		if d, why := gpu.Open(gpu.Options{Backend: backend}); why != nil {
			listing.Missing = append(listing.Missing, Missing{backend, why.Error()})
		} else {
			d.Close()
		}
	}
	return listing, err
}

// Text implements console.Document.
func (l Listing) Text() string {
	rows := [][]string{{"Device", "Name", "Backend", "Version"}}
	for _, d := range l.Devices {
		index, version := strconv.Itoa(d.Index), d.Version
		if d.Chosen {
			index += " (chosen)"
		}
		if !d.Usable {
			version = "not usable: " + d.Problem
		}
		rows = append(rows, []string{index, Title(d.Name, d.Software), d.Backend, version})
	}
	text := console.Table(len(rows[0]), rows)
	for _, missing := range l.Missing {
		text += "\nOn " + missing.Backend + " there is " + console.Plain(missing.Problem) + ".\n"
	}
	return text
}
