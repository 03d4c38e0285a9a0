package sandbox

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/tools/internal/overview"
	"github.com/myriad-sim/myriad/tools/internal/twin"
)

// backdrop is the picture of a map file, a heightmap or generated ground. It is on the device, so that panning costs nothing.
type backdrop struct {
	land    *navmesh.Layout
	set     *gpu.Set
	program *gpu.Program
	texture *gpu.Texture
}

// show makes it that of a land, and returns an error only the first time.
func (b *backdrop) show(device *gpu.Device, land *navmesh.Layout) error {
	const halvings = 4
	if b.land == land {
		return nil
	}
	if b.close(); land == nil {
		return nil
	}
	set := device.NewSet(nil)
	*b = backdrop{land, set, set.Program(nil, gpu.Shader(shaders.Lookup("plan.vert")), gpu.Shader(shaders.Lookup("plan.frag"))),
		set.Texture("plan", gpu.Sampling{Halvings: halvings}, pictureOf(land))}
	return set.Err()
}

func (b *backdrop) draw(target *gpu.Target, params twin.PlanParams) {
	if b.set != nil && b.set.Err() == nil {
		target.Draw(gpu.Draw{Program: b.program, Params: gpu.BytesOf(&params), Style: gpu.Overlay, Textures: []*gpu.Texture{b.texture}, Vertices: 6})
	}
}

func (b *backdrop) close() {
	if b.set != nil {
		b.set.Close()
	}
	*b = backdrop{}
}

// pictureOf gives a cell a whole number of pixels, unless the map has too many.
func pictureOf(land *navmesh.Layout) *image.RGBA {
	const finest, largest = 1024, 2048
	columns, rows := land.Columns(), land.Rows()
	scale := min(1, largest/float64(max(columns, rows)))
	if land.Landscape != nil {
		scale = finest / float64(max(columns, rows))
	} else if land.Heightmap != nil {
		scale *= float64(max(finest/max(columns, rows), 1))
	}
	picture := image.NewRGBA(image.Rect(0, 0, max(int(float64(columns)*scale), 1), max(int(float64(rows)*scale), 1)))
	if land.Landscape != nil {
		picture = overview.Picture(*land, picture.Rect.Size())
	}
	size, hills := picture.Rect.Size(), reliefOf(land.Heightmap)
	for y := range size.Y {
		for x := range size.X {
			shade, cell := grass, uint32(y*rows/size.Y*columns+x*columns/size.X)
			switch {
			case land.Blocked.Contains(cell):
				shade = stone
			case land.Flooded.Contains(cell):
				shade = terrainColor(int(navmesh.OpenWater))
			case land.Landscape != nil:
				continue
			case land.Heightmap != nil:
				shade = hills.colorAt((float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y))
			}
			picture.SetRGBA(x, y, color.RGBA(shade))
		}
	}
	return picture
}

// relief shades a heightmap by its own range, so that low hills show as well as mountains.
type relief struct {
	*navmesh.Heightmap
	lowest, span float64 // millimetres
}

func reliefOf(h *navmesh.Heightmap) relief {
	r := relief{Heightmap: h}
	if h != nil {
		a, b := r.heightOf(float64(slices.Min(h.Shades))), r.heightOf(float64(slices.Max(h.Shades)))
		r.lowest, r.span = min(a, b), max(math.Abs(a-b), 1)
	}
	return r
}

func (r relief) heightOf(shade float64) float64 {
	return float64(r.Black) + float64(r.White-r.Black)*shade/math.MaxUint16
}

// heightAt takes shares of the map's sides.
func (r relief) heightAt(u, v float64) float64 {
	x, y := min(max(u*float64(r.Width)-0.5, 0), float64(r.Width-1)), min(max(v*float64(r.Height)-0.5, 0), float64(r.Height-1))
	along := func(row int) float64 {
		shades := r.Shades[min(row, r.Height-1)*r.Width:][:r.Width]
		west, east := float64(shades[int(x)]), float64(shades[min(int(x)+1, r.Width-1)])
		return west + (east-west)*(x-math.Floor(x))
	}
	north, south := along(int(y)), along(int(y)+1)
	return r.heightOf(north + (south-north)*(y-math.Floor(y)))
}

func (r relief) colorAt(u, v float64) color.NRGBA {
	const step, contrast, strongest = 1.0 / 400, 14, 0.3
	height := r.heightAt(u, v)
	if r.HasSea && height < float64(r.SeaLevel) {
		return terrainColor(int(navmesh.OpenWater))
	}
	shade, light := mixed(grass, upland, (height-r.lowest)/r.span), contrast*(r.heightAt(u+step, v+step)-height)/r.span
	if light < 0 {
		return mixed(shade, black, min(-light, strongest))
	}
	return mixed(shade, white, min(light, strongest)/2)
}
