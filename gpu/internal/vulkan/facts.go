package vulkan

// #include "api.h"
import "C"

import (
	"fmt"
	"math"
	"strings"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// facts are what a device says of itself before it is opened.
type facts struct {
	driver.Info
	api    version
	family int // of queues, or -1 if none computes
	limits limits
	memory memoryFacts
	clock  driver.Clock
	// SwiftShader claims only the 65,536 texels a buffer that Vulkan requires, too few for a battle, but reads any
	// number. Storage blocks are no way round: it garbles what a loop that tests at the bottom has read from them.
	understatesTexels bool
}

// needs are the resources of one shader, or the most that one may have.
type needs struct {
	invocations, sharedBytes, storageBlocks, texelBuffers, uniformBlocks int
}

// promised is what the simulation's shaders keep within.
var promised = needs{invocations: 256, sharedBytes: 32 << 10, storageBlocks: 8, texelBuffers: 16, uniformBlocks: 12}

// testedTexels is how many the tests read through one view on SwiftShader.
const testedTexels = 64 << 20

type limits struct {
	needs
	groupShape                     [3]int
	uniformRange, uniformAlignment int
}

type version uint32

const version11 version = 1<<22 | 1<<12

func (v version) String() string { return fmt.Sprintf("%d.%d.%d", v>>22&0x7F, v>>12&0x3FF, v&0xFFF) }

func describe(physical C.VkPhysicalDevice) facts {
	var c C.MyriadVkFacts
	C.myriadVkDescribe(physical, &c)
	l := &c.core.limits
	f := facts{
		api: version(c.core.apiVersion), family: int(c.family), memory: memoryOf(&c),
		clock: driver.Clock{Bits: int(c.timestampBits), Period: float64(l.timestampPeriod)},
		limits: limits{
			needs: needs{
				invocations: int(l.maxComputeWorkGroupInvocations), sharedBytes: int(l.maxComputeSharedMemorySize),
				storageBlocks: int(l.maxPerStageDescriptorStorageBuffers), texelBuffers: int(l.maxPerStageDescriptorSampledImages),
				uniformBlocks: int(l.maxPerStageDescriptorUniformBuffers),
			},
			groupShape:   [3]int{int(l.maxComputeWorkGroupSize[0]), int(l.maxComputeWorkGroupSize[1]), int(l.maxComputeWorkGroupSize[2])},
			uniformRange: int(l.maxUniformBufferRange), uniformAlignment: int(l.minUniformBufferOffsetAlignment),
		},
	}
	f.Name = C.GoString(&c.core.deviceName[0])
	f.Version = f.api.String()
	if maker := strings.TrimSpace(C.GoString(&c.driver.driverName[0]) + " " + C.GoString(&c.driver.driverInfo[0])); maker != "" {
		f.Version += " " + maker
	}
	f.Software = c.core.deviceType == C.VK_PHYSICAL_DEVICE_TYPE_CPU || driver.NamesSoftware(f.Name)
	f.Integrated = c.core.deviceType == C.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU
	f.UUID = *(*[16]byte)(unsafe.Pointer(&c.id.deviceUUID))
	f.Memory, f.Timers = f.memory.free, f.clock.Bits > 0 && f.clock.Period > 0
	f.understatesTexels = c.driver.driverID == C.VK_DRIVER_ID_GOOGLE_SWIFTSHADER
	texels := int(l.maxTexelBufferElements)
	if f.understatesTexels {
		texels = max(texels, testedTexels)
	}
	// A shader may read any buffer a word to a texel, and sizes are rounded up to the widest texel.
	f.MaxBuffer = min(4*texels, f.memory.largest, math.MaxInt32) &^ 15
	f.MaxBlock = min(int(l.maxStorageBufferRange), f.MaxBuffer) &^ 15
	return f
}

// refusal says why the simulation cannot run on the device, or is nil.
func (f facts) refusal() error {
	switch {
	case f.api < version11:
		return fmt.Errorf("%s offers Vulkan %v, and Myriad needs 1.1", f.Name, f.api)
	case f.family < 0:
		return fmt.Errorf("%s runs no compute shaders", f.Name)
	}
	return f.beyond(promised, [3]int{promised.invocations, 1, 1}, "Myriad")
}

// beyond names the first limit that somebody's needs and workgroup exceed.
func (f facts) beyond(n needs, group [3]int, who string) error {
	for _, limit := range []struct {
		what       string
		need, most int
	}{
		{"invocations in a workgroup", n.invocations, f.limits.invocations},
		{"invocations along a workgroup's x", group[0], f.limits.groupShape[0]},
		{"invocations along a workgroup's y", group[1], f.limits.groupShape[1]},
		{"invocations along a workgroup's z", group[2], f.limits.groupShape[2]},
		{"bytes of shared memory", n.sharedBytes, f.limits.sharedBytes},
		{"storage blocks in a shader", n.storageBlocks, f.limits.storageBlocks},
		{"texel buffers in a shader", n.texelBuffers, f.limits.texelBuffers},
		{"uniform blocks in a shader", n.uniformBlocks, f.limits.uniformBlocks},
	} {
		if limit.need > limit.most {
			return fmt.Errorf("%s allows %d %s, and %s needs %d", f.Name, limit.most, limit.what, who, limit.need)
		}
	}
	return nil
}
