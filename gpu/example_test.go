package gpu_test

import (
	"fmt"
	"log"

	"github.com/myriad-sim/myriad/gpu"
)

// The best device is opened with no display. Here it must be one that can draw.
func ExampleOpen() {
	device, err := gpu.Open(gpu.Options{Backend: gpu.GL})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	fmt.Println(device.Info().Backend)
	// Output: gl
}

// A shader of your own is bound to the set's buffers by the names of its arrays.
func ExampleSet() {
	device, err := gpu.Open(gpu.Options{Backend: gpu.GL}) // Vulkan would need the shader's SPIR-V
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	set := device.NewSet(nil)
	defer set.Close()

	numbers := []uint32{1, 2, 3, 4}
	buffer := set.Table("numbers", gpu.Bytes(numbers))
	square := set.Program(nil, gpu.Shader{Name: "square.comp", GLSL: `#version 430
layout(local_size_x = 4) in;
layout(std430, binding = 1) buffer Numbers { uint numbers[]; };
void main() { numbers[gl_GlobalInvocationID.x] *= numbers[gl_GlobalInvocationID.x]; }
`})
	if err := set.Err(); err != nil {
		log.Fatal(err)
	}
	square.Dispatch(len(numbers), nil)
	if err := buffer.Read(0, gpu.Bytes(numbers)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(numbers)
	// Output: [1 4 9 16]
}
