package province_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"log"

	"github.com/myriad-sim/myriad/navmesh/province"
)

// Three stripes are three provinces, of which the middle one borders both others.
func ExampleDecode() {
	stripes := color.Palette{color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}}
	picture := image.NewPaletted(image.Rect(0, 0, 15, 5), stripes)
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i % 15 / 5)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		log.Fatal(err)
	}

	m, err := province.Decode(file.Bytes(), false)
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range m.Provinces {
		fmt.Printf("%v at %v borders %+v\n", p.Color, p.Label, p.Neighbours)
	}
	// Output:
	// #ff0000 at (2,2) borders [{ID:1 Length:5}]
	// #00ff00 at (7,2) borders [{ID:0 Length:5} {ID:2 Length:5}]
	// #0000ff at (12,2) borders [{ID:1 Length:5}]
}

func ExampleGenerate() {
	home := image.Pt(64, 64)
	m, sea, err := province.Generate(province.Recipe{Seed: 1, Width: 128, Height: 128, Count: 20, Seas: 5, Homes: []image.Point{home}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(m.Provinces), "provinces; the home is at sea:", sea[m.At(home.X, home.Y)])
	// Output: 20 provinces; the home is at sea: false
}
