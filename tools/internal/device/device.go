// Package device lists and opens devices as the command line names them.
package device

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Open opens the device that --device chose or, with nil, the best.
func Open(index *int) (*gpu.Device, error) {
	d, err := gpu.Open(gpu.Options{Device: index})
	if errors.Is(err, gpu.ErrNoSuchDevice) {
		return nil, misuse.Flag("--device", strconv.Itoa(*index), fmt.Errorf("%w; myriad devices lists them", err))
	}
	return d, err
}

// Title returns a device's name for people, which never passes a software driver off as a GPU.
func Title(name string, software bool) string {
	if software {
		return name + ", a software driver on the CPU"
	}
	return name
}

// Listing is this machine's devices.
type Listing struct {
	Devices []Entry `json:"devices"`
}

// Entry is one device.
type Entry struct {
	Index    int    `json:"index"`
	Name     string `json:"name"`
	Backend  string `json:"backend"`
	Version  string `json:"version"`
	Software bool   `json:"software"`
	Usable   bool   `json:"usable"`
	Chosen   bool   `json:"chosen"`            // a run with the same --device would use it
	Problem  string `json:"problem,omitempty"` // why it is not usable
}

// List describes every device. It fails if a run would find none to use.
func List(index *int) (Listing, error) {
	chosen, err := Open(index)
	if err != nil {
		return Listing{}, err
	}
	chosen.Close()
	infos, err := gpu.Devices()
	var listing Listing
	for _, info := range infos {
		entry := Entry{
			Index: info.Index, Name: info.Name, Backend: info.Backend, Version: info.Version, Software: info.Software,
			Usable: info.Unusable == nil, Chosen: info.Index == chosen.Info().Index,
		}
		if !entry.Usable {
			entry.Problem = info.Unusable.Error()
		}
		listing.Devices = append(listing.Devices, entry)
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
	return console.Table(len(rows[0]), rows)
}
