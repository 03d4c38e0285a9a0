package play

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/trace"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	dashboardWidth = 19 // lines' heights
	dearestPasses  = 6  // of the tick, and of the drawing
	graphLines     = 4
	smallestHeight = 9
	legibleHeight  = 11 // pixels; rows are left out before letters get smaller
)

// dashboard keeps the picture of the profiler's panel until its reading or its room changes.
type dashboard struct {
	reading *reading
	height  int
	room    image.Point
	picture *image.RGBA
}

// row is a strip of the panel.
type row struct {
	halves int // its height, in halves of a line
	spare  int // in a small window, the rows with the most go first
	draw   func(board lettering.Board, area image.Rectangle)
}

// set returns the picture of a reading, in smaller letters and then with fewer rows if it would not
// fit the room. It returns nil if nothing would.
func (d *dashboard) set(r *reading, height int, room image.Point) *image.RGBA {
	if r != d.reading || height != d.height || room != d.room {
		*d = dashboard{r, height, room, r.picture(height, room)}
	}
	return d.picture
}

func (r *reading) picture(height int, room image.Point) *image.RGBA {
	rows := r.rows()
	halves := func() (sum int) {
		for _, row := range rows {
			sum += row.halves
		}
		return sum + 1 // for the margins
	}
	height = min(height, max(2*room.Y/halves(), legibleHeight), room.X/dashboardWidth)
	for len(rows) > 0 && halves()*height/2 > room.Y {
		most := slices.MaxFunc(rows, func(a, b row) int { return a.spare - b.spare }).spare
		rows = slices.DeleteFunc(rows, func(r row) bool { return r.spare == most })
	}
	if len(rows) == 0 || height < smallestHeight {
		return nil
	}
	board := lettering.NewBoard(image.Pt(dashboardWidth*height, halves()*height/2), height)
	at := 0
	for _, row := range rows {
		area := image.Rect(height/2, at*height/2, dashboardWidth*height-height/2, (at+row.halves)*height/2)
		if at += row.halves; row.draw != nil {
			row.draw(board, area.Add(image.Pt(0, height/4)))
		}
	}
	return board.Picture
}

// How readily rows are left out. Each further pass of a list is more spare than the one above it.
const (
	essential = iota
	spareTotals
	sparePhases
	spareFooter
	spareLevels
	sparePasses
)

func (r *reading) rows() []row {
	gap := func(spare int) []row { return []row{{halves: 1, spare: spare}} }
	tick := "Tick"
	if r.ticks.Frames > 0 {
		tick += " " + console.Count(int(r.lastTick))
	}
	if r.ticks.Frames > 1 {
		tick += fmt.Sprintf(", mean of %d", r.ticks.Frames)
	}
	timing := "Timed by the device's timers"
	if r.timing == gpu.Fences {
		timing = "Timed between fences, which slows frames"
	}
	return slices.Concat(
		r.graphRows(), gap(spareTotals),
		[]row{figuresRow(spareTotals, plain(""), quiet("GPU ms"), quiet("CPU ms"), 0, tickColor)},
		passRows(tick, tickColor, r.ticks), gap(sparePasses),
		passRows("Drawing", drawingColor, r.frames), gap(sparePhases),
		r.countRows(), gap(spareFooter),
		[]row{
			pairRow(spareFooter, "GPU memory", memory(r.device), "Go's heap", memory(r.heap)),
			{2, spareFooter, func(b lettering.Board, area image.Rectangle) { b.Left(area.Min, quiet(timing)) }},
		},
	)
}

// graphRows gives the means of the last refresh, and the worst of the whole graph.
func (r *reading) graphRows() []row {
	var device, cpu time.Duration
	for _, b := range r.bars[max(len(r.bars)-r.frames.Frames, 0):] {
		device, cpu = device+b.device(), cpu+b.cpu
	}
	latest := trace.Tally{Frames: min(r.frames.Frames, len(r.bars))}
	return []row{
		{2, essential, func(b lettering.Board, area image.Rectangle) {
			b.Left(area.Min, plain(fmt.Sprintf("GPU %.1f ms   ", latest.Mean(device))), lettering.Span{Text: fmt.Sprintf("CPU %.1f ms", latest.Mean(cpu)), Color: cpuColor})
			b.Right(image.Pt(area.Max.X, area.Min.Y), quiet(fmt.Sprintf("worst %.1f", 1000*worstOf(r.bars).Seconds())))
		}},
		{2 * graphLines, essential, func(b lettering.Board, area image.Rectangle) { drawGraph(b, area, r.bars, area.Dy()/graphLines) }},
	}
}

// passRows has as many rows for any tally, so that the panel keeps its shape.
func passRows(title string, hue color.RGBA, t trace.Tally) []row {
	passes := t.Passes()
	slices.SortStableFunc(passes, func(a, b profile.Cost) int { return cmp.Compare(b.GPU, a.GPU) })
	cpu, device := passes.Sum()
	ms := func(sum time.Duration) string {
		if t.Frames == 0 {
			return "-"
		}
		return fmt.Sprintf("%.3f", t.Mean(sum))
	}
	tinted := func(text string) lettering.Span { return lettering.Span{Text: text, Color: hue} }
	rows := []row{figuresRow(spareTotals, tinted(title), tinted(ms(device)), tinted(ms(cpu+t.Go)), 0, hue)}
	for i := range dearestPasses {
		next := row{halves: 2, spare: sparePasses + i}
		if i < len(passes) {
			p := passes[i]
			next = figuresRow(next.spare, plain(" "+p.Name), plain(ms(p.GPU)), quiet(ms(p.CPU)), float64(p.GPU)/float64(max(device, 1)), hue)
		}
		rows = append(rows, next)
	}
	return append(rows, figuresRow(sparePasses+2, quiet(" Go's own work"), plain(""), quiet(ms(t.Go)), 0, hue))
}

// figuresRow shows a share of the device's time as a bar behind the name.
func figuresRow(spare int, name, onDevice, onCPU lettering.Span, share float64, hue color.RGBA) row {
	return row{2, spare, func(b lettering.Board, area image.Rectangle) {
		column := area.Dx() / 5
		b.Shade(image.Rect(area.Min.X, area.Min.Y+1, area.Min.X+int(share*float64(3*column)), area.Max.Y), color.NRGBA{hue.R, hue.G, hue.B, 80})
		b.Left(area.Min, name)
		b.Right(image.Pt(area.Max.X-column, area.Min.Y), onDevice)
		b.Right(image.Pt(area.Max.X, area.Min.Y), onCPU)
	}}
}

func (r *reading) countRows() []row {
	var c counts
	count := func(int) string { return "-" }
	if r.counts != nil {
		c, count = *r.counts, console.Count
	}
	p := c.phases
	rows := []row{
		pairRow(sparePhases, "Standing", count(p.Standing), "Moving", count(p.Moving)),
		pairRow(sparePhases, "Approaching", count(p.Approaching), "Attacking", count(p.Attacking)),
		pairRow(sparePhases, "Fallen", count(p.Fallen), "Sinking", count(p.Sinking)),
		{halves: 1, spare: spareLevels},
	}
	var cells []string
	for level, meshes := range c.drawn.Meshes {
		cells = append(cells, fmt.Sprint("Mesh level ", level), count(meshes))
	}
	cells = append(cells, "Sprites", count(c.drawn.Sprites), "Specks", count(c.drawn.Specks), "Triangles", count(c.drawn.Triangles))
	for pair := range slices.Chunk(cells, 4) {
		rows = append(rows, pairRow(spareLevels, pair...))
	}
	return append(rows, pairRow(spareLevels, "Particles", count(c.drawn.Particles), "Dropped", count(c.drawn.DroppedParticles)))
}

// pairRow takes a name and its value, for the left half and perhaps for the right.
func pairRow(spare int, cells ...string) row {
	return row{2, spare, func(b lettering.Board, area image.Rectangle) {
		width := (area.Dx() - area.Dy()) / 2
		for i := 0; i < len(cells); i += 2 {
			at := area.Min.Add(image.Pt(i/2*(area.Dx()-width), 0))
			b.Left(at, quiet(cells[i]))
			b.Right(at.Add(image.Pt(width, 0)), plain(cells[i+1]))
		}
	}}
}

func memory(bytes int64) string {
	if bytes >= 1000<<20 {
		return fmt.Sprintf("%.1f GiB", float64(bytes)/(1<<30))
	}
	return fmt.Sprintf("%.0f MiB", float64(bytes)/(1<<20))
}

func plain(text string) lettering.Span { return lettering.Span{Text: text} }

func quiet(text string) lettering.Span { return lettering.Span{Text: text, Color: lettering.Quiet} }

// profilerPanel is the monitor's reading as a picture, which the renderer draws under the interface.
type profilerPanel struct {
	dashboard dashboard
	panels    []render.Panel // none while it is hidden
}

// lay puts it at the right of the screen, between two heights.
func (p *profilerPanel) lay(u *ui.Context, r *reading, top, bottom float64) {
	const lineHeight = 16
	if p.panels = nil; r == nil {
		return
	}
	left, upper := u.PixelOf(ui.Point{X: ui.Gap, Y: top})
	right, lower := u.PixelOf(ui.Point{X: u.Screen.W - ui.Gap, Y: bottom})
	picture := p.dashboard.set(r, max(int(lineHeight*u.Scale), legibleHeight), image.Pt(int(right-left), int(lower-upper)))
	if picture == nil {
		return
	}
	at := image.Pt(int(right)-picture.Rect.Dx(), int(upper))
	p.panels = []render.Panel{{Picture: picture, At: at}}
	u.Cover(ui.Between(u.PointOf(float64(at.X), upper), u.PointOf(right, upper+float64(picture.Rect.Dy()))))
}
