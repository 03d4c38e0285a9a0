package doctor

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// Probe is a question to the drivers.
type Probe string

const (
	listProbe   Probe = "list"   // the devices of a back end
	trialProbe  Probe = "trial"  // the hash that one gives
	windowProbe Probe = "window" // the device of a window, which is never shown
)

// Answer is what a probe's process prints.
type Answer struct {
	Devices []Device `json:"devices,omitempty"`
	Hash    string   `json:"hash,omitempty"`
	Note    []string `json:"note,omitempty"`
	Failure string   `json:"error,omitempty"` // named as in the document of any command that fails
}

// Text implements console.Document.
func (a Answer) Text() string { return fmt.Sprintf("%+v\n", a) }

// Answer asks the drivers, in this process. Only main's goroutine may call it.
func (p Probe) Answer(choice device.Choice) (Answer, error) {
	switch p {
	case listProbe:
		return listDevices(choice.Backend)
	case trialProbe:
		return tryDevice(choice)
	case windowProbe:
		return openWindow()
	}
	return Answer{}, misuse.Error{Cause: fmt.Errorf("there is no probe named %q", p)}
}

func listDevices(backend string) (a Answer, err error) {
	infos, err := gpu.DevicesOn(backend)
	for _, info := range infos {
		a.Devices = append(a.Devices, describe(info))
	}
	return a, err
}

func tryDevice(choice device.Choice) (a Answer, err error) {
	d, err := device.Open(choice)
	if err != nil {
		return a, err
	}
	defer d.Close()
	result, err := fightTrial(d)
	return Answer{Hash: fmt.Sprintf("%016x", result.Hash)}, err
}

func openWindow() (a Answer, err error) {
	settings := window.Settings{Instead: "Only a window needs that; 'myriad run' also draws pictures and films"}
	err = window.Run(settings, func(*window.Window, window.Event) {}, func(w *window.Window) error {
		d, err := gpu.OpenWindow(w, gpu.Options{})
		if err != nil {
			return err
		}
		defer d.Close()
		a = Answer{Devices: []Device{describe(d.Info())}, Note: device.WindowNote(d.Info())}
		return nil
	})
	return a, err
}

func describe(info gpu.Info) Device {
	d := Device{Backend: info.Backend, Index: info.Index, Name: info.Name, Version: info.Version, Software: info.Software}
	if info.Unusable != nil {
		d.Verdict, d.Problem = Unusable, info.Unusable.Error()
	}
	return d
}
