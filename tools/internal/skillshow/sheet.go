package skillshow

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

// sequenceCells are those of a sheet of one skill: its exposure, and then moments.
const sequenceCells = 12

var mount = color.RGBA{12, 14, 18, 255}

func (s *Show) grid() grid {
	if len(s.Skills) == 1 {
		return gridFor(sequenceCells, s.Options.Size)
	}
	return gridFor(len(s.Skills), s.Options.Size)
}

// CheckSheet refuses a size that leaves no room for the pictures. It needs no device.
func (s *Show) CheckSheet() error {
	if cell, size := s.grid().cell, s.Options.Size; min(cell.X, cell.Y) < leastCell {
		return misuse.Flag("--size", fmt.Sprintf("%dx%d", size.X, size.Y), fmt.Errorf("leaves each picture of the sheet less than %d pixels a side", leastCell))
	}
	return nil
}

// Sheet returns an exposure of each skill or, of only one, also a sequence of moments. It is unfinished if ctx has ended.
func (s *Show) Sheet(ctx context.Context, device *gpu.Device) (*image.RGBA, error) {
	page := sheet{image.NewRGBA(image.Rectangle{Max: s.Options.Size}), s.grid()}
	draw.Draw(page.picture, page.picture.Rect, image.NewUniform(mount), image.Point{}, draw.Src)
	fill := page.exposures
	if len(s.Skills) == 1 {
		fill = page.sequence
	}
	return page.picture, s.tour(ctx, device, page.cell, func(t *theatre) error { return fill(ctx, t) })
}

type sheet struct {
	picture *image.RGBA
	grid
}

func (p sheet) exposures(ctx context.Context, t *theatre) error {
	moments, exposures := make([][]scenario.Tick, len(t.stages)), make([]exposure, len(t.stages))
	for i := range moments {
		moments[i] = t.highlights(i)
	}
	return t.watch(ctx, moments, func(stage, moment int, frame *image.RGBA) {
		if moment < 0 {
			exposures[stage] = newExposure(frame)
		} else if exposures[stage].add(frame); moment == len(moments[stage])-1 {
			p.paste(t.first+stage, exposures[stage].picture, labelOf(&t.skills[stage]))
		}
	})
}

// highlights are the moments of an exposure: the start, the trail and the end. Later recasts would only hide them.
func (t *theatre) highlights(stage int) []scenario.Tick {
	const bloom = 5 // ticks that a burst takes to open
	flight := t.stages[stage].Flight
	moments := []scenario.Tick{min(bloom, flight/3), flight * 2 / 5, flight * 3 / 4, flight + bloom}
	if t.skills[stage].Trail == scenario.Circular { // its head is then on four sides of its ring
		moments = []scenario.Tick{bloom, flight * 5 / 12, flight * 7 / 12, flight * 10 / 12, flight + bloom}
	}
	return slices.Compact(moments)
}

func (p sheet) sequence(ctx context.Context, t *theatre) error {
	// Half of the moments go to the first flight, which recasts would else crowd out.
	const count, inFlight = sequenceCells - 1, sequenceCells / 2
	flight, rest := t.stages[0].Flight, t.span(0)-t.stages[0].Flight+afterglow*3/4
	var moments []scenario.Tick
	for i := range scenario.Tick(count) {
		moment := flight * (i + 1) / inFlight
		if i >= inFlight {
			moment = flight + rest*(i+1-inFlight)/(count-inFlight)
		}
		if i > 0 {
			moment = max(moment, moments[i-1]+1)
		}
		moments = append(moments, moment)
	}
	var whole exposure
	return t.watch(ctx, [][]scenario.Tick{moments}, func(_, moment int, frame *image.RGBA) {
		if moment < 0 {
			whole = newExposure(frame)
			return
		}
		p.paste(1+moment, frame, [][]lettering.Span{{{Text: fmt.Sprintf("%.2f s", float64(moments[moment])/scenario.TicksPerSecond)}}})
		if moment <= inFlight { // later ones would only hide the end
			whole.add(frame)
		}
		if moment == count-1 {
			p.paste(0, whole.picture, append(labelOf(&t.skills[0]), []lettering.Span{{Text: skilltext.Changes(&t.skills[0]), Color: lettering.Quiet}}))
		}
	})
}

func (p sheet) paste(index int, picture *image.RGBA, label [][]lettering.Span) {
	area := p.area(index)
	draw.Draw(p.picture, area, picture, image.Point{}, draw.Src)
	plate := plateWithin(label, max(min(p.cell.X/19, p.cell.Y/12), 10), p.cell.X)
	if plate.Rect.Dy() < p.cell.Y/2 { // or it would hide what it names
		draw.Draw(p.picture, area, plate, image.Point{}, draw.Over)
	}
}
