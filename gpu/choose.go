package gpu

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/opengl"
	"github.com/myriad-sim/myriad/gpu/internal/vulkan"
)

// errNoDriver is the error of a back end that lists no device.
var errNoDriver = errors.New("no graphics device")

// opened is a back end's device, and its place in Devices.
type opened struct {
	driver.Device
	backend string
	index   int
}

// rank orders devices by the speed to expect of them.
type rank int

const (
	software rank = iota + 1
	integrated
	discrete
)

func rankOf(info driver.Info) rank {
	switch {
	case info.Software:
		return software
	case info.Integrated:
		return integrated
	}
	return discrete
}

// machine is where devices come from, so that tests can offer GPUs that this one lacks.
type machine struct {
	countGL    func() (int, error)
	glGPUs     func() int // how many of those are not known to be software
	openGL     func(index int, strict bool) (driver.Device, error)
	listVulkan func() ([]vulkan.Listed, error)
	openVulkan func(strict bool, pick func([]vulkan.Listed) (int, error)) (driver.Device, error)
	dev        fs.FS
}

var thisMachine = machine{
	countGL: opengl.Count, glGPUs: opengl.CountGPUs, listVulkan: vulkan.List, dev: os.DirFS("/dev"),
	openGL: func(index int, strict bool) (driver.Device, error) { return opengl.Open(index, strict) },
	openVulkan: func(strict bool, pick func([]vulkan.Listed) (int, error)) (driver.Device, error) {
		return vulkan.Open(strict, pick)
	},
}

// Devices lists this machine's devices, usable or not: GL's, and then Vulkan's. It fails if there are none.
func Devices() ([]Info, error) {
	onGL, glErr := DevicesOn(GL)
	onVulkan, vulkanErr := DevicesOn(Vulkan)
	if glErr != nil && vulkanErr != nil {
		return nil, errors.Join(glErr, vulkanErr)
	}
	return append(onGL, onVulkan...), nil
}

// DevicesOn is Devices for one back end, and loads no driver of the other.
func DevicesOn(backend string) ([]Info, error) {
	switch backend {
	case GL:
		return thisMachine.devicesOnGL()
	case Vulkan:
		return thisMachine.devicesOnVulkan()
	}
	return nil, noBackend(backend)
}

func (m machine) devicesOnGL() (infos []Info, err error) {
	count, err := m.countGL()
	if err != nil {
		return nil, noDriver(err, opengl.Advice)
	}
	for i := range count {
		backend, err := m.openGL(i, false)
		if err != nil {
			infos = append(infos, Info{Index: i, Name: fmt.Sprintf("EGL device %d", i), Backend: GL, Unusable: err})
			continue
		}
		infos = append(infos, describe(GL, i, backend.Info()))
		backend.Close()
	}
	return infos, nil
}

func (m machine) devicesOnVulkan() (infos []Info, err error) {
	list, err := m.listVulkan()
	if len(list) == 0 {
		return nil, noDriver(err, vulkan.Advice)
	}
	for i, listed := range list {
		info := describe(Vulkan, i, listed.Info)
		info.Unusable = listed.Unusable
		infos = append(infos, info)
	}
	return infos, nil
}

func noBackend(name string) error {
	return fmt.Errorf("there is no back end named %q, only %s and %s", name, GL, Vulkan)
}

func noDriver(cause error, advice string) error {
	return fmt.Errorf("%w: %w. %s", errNoDriver, cause, advice)
}

func noneUsable(reasons, advice string) error {
	return fmt.Errorf("no usable graphics device.%s %s", reasons, advice)
}

func checkIndex(backend string, index, count int) error {
	if index < 0 || index >= count {
		return fmt.Errorf("%w: %d; this machine has %d on %s, numbered from 0", ErrNoSuchDevice, index, count, backend)
	}
	return nil
}

// choose opens the device that the options name, or else GL's GPU, Vulkan's GPU, GL's software or Vulkan's.
func (m machine) choose(o Options) (opened, error) {
	if o.Backend == Vulkan {
		return m.chooseVulkan(o, software)
	}
	gl, glErr := m.chooseGL(o)
	switch {
	case o.Backend == GL || !o.ComputeOnly, o.Device != nil && !errors.Is(glErr, errNoDriver):
		return gl, glErr
	case glErr != nil:
		other, err := m.chooseVulkan(o, software)
		if err != nil && !errors.Is(err, ErrNoSuchDevice) {
			err = errors.Join(glErr, err)
		}
		return other, err
	case gl.Info().Software && m.mayHaveGPU():
		if other, err := m.chooseVulkan(o, integrated); err == nil {
			gl.Close()
			return other, nil
		}
	}
	return gl, nil
}

// mayHaveGPU spares a machine without one the time that Vulkan's drivers take to load.
func (m machine) mayHaveGPU() bool {
	return slices.ContainsFunc([]string{"dri/renderD*", "nvidia*", "dxg", "mali*", "kgsl*"}, func(pattern string) bool {
		nodes, _ := fs.Glob(m.dev, pattern)
		return nodes != nil
	})
}

// chooseGL opens no device twice, as that is slow, though it is the only way to tell them apart.
func (m machine) chooseGL(o Options) (opened, error) {
	count, err := m.countGL()
	if err != nil {
		return opened{}, noDriver(err, opengl.Advice)
	}
	first, last := 0, count-1
	if o.Device != nil {
		if err := checkIndex(GL, *o.Device, count); err != nil {
			return opened{}, err
		}
		first, last = *o.Device, *o.Device
	}
	var chosen opened
	var best rank
	reasons, rankGL := "", m.ranksGL(o.Device == nil && m.glGPUs() > 1)
	for i := first; i <= last && best < discrete; i++ {
		backend, err := m.openGL(i, o.Strict)
		if err != nil {
			reasons += fmt.Sprintf(" Device %d: %v.", i, err)
		} else if r := rankGL(backend.Info()); r <= best {
			backend.Close()
		} else {
			if chosen.Device != nil {
				chosen.Close()
			}
			chosen, best = opened{backend, GL, i}, r
		}
	}
	if chosen.Device == nil {
		return opened{}, noneUsable(reasons, opengl.Advice)
	}
	return chosen, nil
}

// ranksGL returns a judge of GL's devices. GL does not say which GPUs are integrated, so where there is a
// choice of them it asks Vulkan, and failing that goes by the name.
func (m machine) ranksGL(choice bool) func(driver.Info) rank {
	var list []vulkan.Listed
	return func(info driver.Info) rank {
		if !choice || info.Software || strings.Contains(info.Version, "NVIDIA") {
			return rankOf(info)
		}
		if list == nil {
			list, _ = m.listVulkan()
		}
		info.Integrated = strings.Contains(info.Name, "Intel") && !strings.Contains(info.Name, "(DG")
		for _, twin := range list {
			if twin.UUID == info.UUID && info.UUID != [16]byte{} {
				info.Integrated = twin.Integrated
			}
		}
		return rankOf(info)
	}
}

// chooseVulkan opens the device that the options name, or else the best, if it has the least rank.
func (m machine) chooseVulkan(o Options, least rank) (opened, error) {
	chosen, listed := opened{backend: Vulkan}, false
	var err error
	chosen.Device, err = m.openVulkan(o.Strict, func(list []vulkan.Listed) (_ int, err error) {
		listed = true
		chosen.index, err = pickVulkan(list, o.Device, least)
		return chosen.index, err
	})
	if err == nil {
		return chosen, nil
	}
	if !listed && !errors.Is(err, vulkan.ErrNoLayer) {
		err = noDriver(err, vulkan.Advice)
	}
	return opened{}, err
}

func pickVulkan(list []vulkan.Listed, wanted *int, least rank) (index int, err error) {
	if wanted != nil {
		return *wanted, checkIndex(Vulkan, *wanted, len(list))
	}
	reasons, best := "", least-1
	for i, listed := range list {
		if listed.Unusable != nil {
			reasons += fmt.Sprintf(" Device %d: %v.", i, listed.Unusable)
		} else if r := rankOf(listed.Info); r > best {
			index, best = i, r
		}
	}
	if best < least {
		return 0, noneUsable(reasons, vulkan.Advice)
	}
	return index, nil
}
