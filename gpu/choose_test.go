package gpu

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/vulkan"
)

// listed is a back end that only says what it is, and counts its openings and closings.
type listed struct {
	driver.Device
	vulkan.Listed
	opened, closed int
}

func (l *listed) Info() driver.Info { return l.Listed.Info }
func (l *listed) Close()            { l.closed++ }

// offered returns devices by their names. As in life, only Vulkan knows which are integrated.
func offered(backend, names string) (devices []*listed) {
	for name := range strings.FieldsSeq(names) {
		d := &listed{}
		d.Name, d.Software, d.Integrated = name, name == "software", name == "chip" && backend == Vulkan
		if copy(d.UUID[:], name); name == "old" {
			d.Unusable = errors.New("too old")
		}
		devices = append(devices, d)
	}
	return devices
}

// chooseAmong returns the choice as "backend index", and whether Vulkan was loaded for it.
func chooseAmong(t *testing.T, o Options, glNames, vulkanNames string) (choice string, loaded bool, err error) {
	t.Helper()
	gl, vk, dev := offered(GL, glNames), offered(Vulkan, vulkanNames), fstest.MapFS{}
	if strings.ReplaceAll(glNames+vulkanNames, "software", "") != "" {
		dev["dri/renderD128"] = &fstest.MapFile{}
	}
	m := machine{dev: dev, glGPUs: func() int { return len(gl) - strings.Count(glNames, "software") }}
	m.countGL = func() (int, error) {
		if gl == nil {
			return 0, errors.New("no EGL")
		}
		return len(gl), nil
	}
	m.openGL = func(i int, _ bool) (driver.Device, error) {
		if gl[i].Unusable == nil {
			gl[i].opened++
		}
		return gl[i], gl[i].Unusable
	}
	m.listVulkan = func() (list []vulkan.Listed, err error) {
		for _, d := range vk {
			list = append(list, d.Listed)
		}
		if loaded = true; list == nil {
			err = errors.New("no loader")
		}
		return list, err
	}
	m.openVulkan = func(_ bool, pick func([]vulkan.Listed) (int, error)) (driver.Device, error) {
		list, err := m.listVulkan()
		if err != nil {
			return nil, err
		}
		i, err := pick(list)
		if err != nil {
			return nil, err
		}
		vk[i].opened++
		return vk[i], nil
	}
	chosen, err := m.choose(o)
	for _, d := range append(gl, vk...) {
		if d.opened > 1 || (d.opened > d.closed) != (chosen.Device == d) {
			t.Errorf("%s was opened %d times and closed %d", d.Name, d.opened, d.closed)
		}
	}
	return fmt.Sprint(chosen.backend, " ", chosen.index), loaded, err
}

func TestRealGPUIsPreferredUnlessAnotherIsAskedFor(t *testing.T) {
	blind := Options{ComputeOnly: true}
	for _, test := range []struct {
		options          Options
		gl, vulkan, want string
		loadsVulkan      bool
	}{
		{blind, "software", "software", "gl 0", false},
		{blind, "card software", "card", "gl 0", false},
		{blind, "chip software", "chip", "gl 0", false},
		{blind, "old software card card", "", "gl 2", true},
		{blind, "chip card software", "card chip", "gl 1", true},
		{blind, "Intel card", "", "gl 1", true},
		{blind, "old software software", "software", "gl 1", true},
		{blind, "old software", "software old chip card card", "vulkan 3", true},
		{blind, "software", "software chip", "vulkan 1", true},
		{blind, "", "old software", "vulkan 1", true},
		{Options{}, "software", "card", "gl 0", false},
		{Options{Backend: GL, ComputeOnly: true}, "software", "card", "gl 0", false},
		{Options{Backend: Vulkan}, "card", "software", "vulkan 0", true},
		{Options{Backend: Vulkan, Device: new(0)}, "card", "software card", "vulkan 0", true},
		{Options{ComputeOnly: true, Device: new(1)}, "card software", "card card", "gl 1", false},
		{Options{ComputeOnly: true, Device: new(1)}, "", "card software", "vulkan 1", true},
	} {
		if got, loaded, err := chooseAmong(t, test.options, test.gl, test.vulkan); got != test.want || loaded != test.loadsVulkan || err != nil {
			t.Errorf("%+v: chose %s, with Vulkan loaded %v: %v", test, got, loaded, err)
		}
	}
}

func TestWithNoDeviceEachBackEndSaysWhy(t *testing.T) {
	_, _, err := chooseAmong(t, Options{ComputeOnly: true}, "", "")
	wantError(t, err, "no EGL", "libegl1", "no loader", "libvulkan1")
	_, _, err = chooseAmong(t, Options{Backend: Vulkan}, "card", "old")
	wantError(t, err, "Device 0: too old", "mesa-vulkan-drivers")
	_, _, err = chooseAmong(t, Options{ComputeOnly: true, Device: new(0)}, "old card", "card")
	wantError(t, err, "Device 0: too old")
}
