package render_test

import (
	"fmt"
	"image"
	"log"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A frame is drawn with no window, from a camera that looks at the western army.
func Example() {
	s, err := scenario.Load("../sim/testdata/duel.toml")
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	world, err := sim.Open(device, s)
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()
	size := image.Pt(320, 180)
	renderer, err := render.Open(world, render.Options{Size: size})
	if err != nil {
		log.Fatal(err)
	}
	defer renderer.Close()

	camera := render.Camera{Target: s.Armies[0].At, Distance: 15, Bearing: 270, Pitch: 30}
	if err := renderer.Draw(render.Frame{Camera: camera}); err != nil {
		log.Fatal(err)
	}
	picture, err := renderer.Picture() // for png.Encode, say
	if err != nil {
		log.Fatal(err)
	}
	ground := picture.RGBAAt(0, size.Y-1)
	fmt.Println(picture.Bounds().Size(), "with grass in its corner:", ground.G > max(ground.R, ground.B))
	// Output: (320,180) with grass in its corner: true
}

// A director finds the action, so that both armies are in the picture.
func ExampleDirector() {
	s, err := scenario.Load("../sim/testdata/duel.toml")
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	world, err := sim.Open(device, s)
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()
	director, err := render.NewDirector(world, "above")
	if err != nil {
		log.Fatal(err)
	}
	defer director.Close()

	size := image.Pt(1280, 720)
	camera, err := director.Camera(0, size)
	if err != nil {
		log.Fatal(err)
	}
	for _, army := range s.Armies {
		x, y, _ := camera.Project(size, army.At)
		fmt.Println(army.Name, "is in the picture:", image.Pt(int(x), int(y)).In(image.Rectangle{Max: size}))
	}
	// Output:
	// west is in the picture: true
	// east is in the picture: true
}
