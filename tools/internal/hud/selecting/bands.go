package selecting

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	twiceWithin  = 500 * time.Millisecond
	recountTicks = 2 * scenario.TicksPerSecond
)

// bands is what is known of the control groups, whose ids are the game's.
type bands struct {
	surveys [10]render.Survey
	counted [10]scenario.Tick
	// One at a time is counted again.
	query    hud.Query[render.Survey]
	querying int

	recalled   int // the last digit, at that time
	recalledAt time.Time
}

func (p *part) layBands() {
	b := &p.bands
	if b.query.Read(p.Game, &b.surveys[b.querying]); b.query.Open() || p.stalestBand() >= 0 {
		p.UI.WakeAt(p.UI.Now)
	}
	if e, ok := p.UI.Key(); ok && p.Tool == nil && e.Kind == window.Pressed && !e.Alt && len(e.Key) == 1 {
		if digit, err := strconv.Atoi(string(e.Key)); err == nil {
			p.UI.Take()
			p.pressDigit(digit, e)
		}
	}
	p.layChips()
}

func (p *part) pressDigit(digit int, e window.Event) {
	switch {
	case e.Repeat:
	case e.Chord || e.Shift:
		p.band(digit, e.Shift)
	default:
		p.recall(digit)
	}
}

// band makes the selection a control group, or adds it to one.
func (p *part) band(digit int, adding bool) {
	ids := p.Selection.IDs
	if p.Selection.Count > 0 && !p.holdsOwn() {
		p.Refuse("A control group can hold only your own units and buildings.")
		return
	}
	if p.Selection.Count == 0 {
		ids = nil
	}
	if adding {
		ids = union(p.Bands[digit], ids)
	}
	p.Bands[digit] = ids
	p.countBand(digit)
}

func (p *part) recall(digit int) {
	b := &p.bands
	if p.countBand(digit); b.surveys[digit].Count == 0 {
		p.Refuse(fmt.Sprintf("Control group %d is empty. Ctrl+%[1]d puts the selection in it.", digit))
		return
	}
	if p.Select(p.Bands[digit]); b.recalled == digit && p.UI.Now.Sub(b.recalledAt) < twiceWithin {
		p.Pilot.LookAt(p.Selection.Centre)
	}
	b.recalled, b.recalledAt = digit, p.UI.Now
}

// countBand waits for the device, unless the group has no ids.
func (p *part) countBand(digit int) {
	b := &p.bands
	b.query.Drop(p.Game)
	b.surveys[digit], b.counted[digit] = p.Survey(p.Bands[digit]), p.World.Tick()
}

// stalestBand returns the one whose count is oldest, or -1 if none is old.
func (p *part) stalestBand() int {
	oldest, longest := -1, scenario.Tick(recountTicks)
	for digit, counted := range p.bands.counted {
		if age := p.World.Tick() - counted; len(p.Bands[digit]) > 0 && age >= longest {
			oldest, longest = digit, age
		}
	}
	return oldest
}

func (p *part) recountBands() {
	b := &p.bands
	if oldest := p.stalestBand(); oldest >= 0 && !b.query.Open() && p.Picker() != nil {
		b.query.Ask(p.Game, p.Picker().Survey(p.Bands[oldest]))
		b.querying, b.counted[oldest] = oldest, p.World.Tick()
	}
}

func (p *part) layChips() {
	const widest = 84
	var digits []int
	for key := range len(p.Bands) { // as on the keyboard
		if digit := (key + 1) % len(p.Bands); p.bands.surveys[digit].Count > 0 {
			digits = append(digits, digit)
		}
	}
	row := p.Places().Bands
	row.W = min(row.W, float64(len(digits))*(widest+ui.Gap)-ui.Gap)
	for i, digit := range digits {
		p.layChip(row.Cell(i, len(digits), 1), digit)
	}
}

func (p *part) layChip(r ui.Rect, digit int) {
	const iconSide, digitWidth = 18, 8
	u, survey := p.UI, &p.bands.surveys[digit]
	selected := p.Selection.Count > 0 && slices.Equal(p.Selection.IDs, p.Bands[digit])
	if selected {
		*survey = p.Selection.Survey
	}
	name := fmt.Sprint("Control group ", digit)
	u.Cover(r)
	touch := u.Button(r, ui.Button{Name: name, On: selected, Hint: []ui.Line{
		{Text: name + ": " + console.Count(survey.Count)},
		{Text: fmt.Sprintf("Click or press %d to select it, and twice to look at it.\nShift+click adds it to the selection.\nCtrl+%[1]d sets it, and Shift+%[1]d adds to it.", digit), Color: ui.Quiet},
	}})
	room, count := r.Pad(ui.Gap, 2), brief(survey.Count)
	u.Text(room.Left(digitWidth), strconv.Itoa(digit), ui.Style{Size: ui.Small, Color: ui.Gold})
	if spare := room.W - u.Width(count, ui.Small) - 1; spare >= 0 {
		u.Text(room, count, ui.Style{Size: ui.Small, Align: ui.ToRight})
		room.W = spare
	}
	if room.W >= iconSide {
		largest := slices.MaxFunc(survey.Shares, func(a, b hud.Share) int { return a.Count - b.Count })
		u.Icon(room.Left(iconSide), icons.Of(p.typeOf(largest.Army)), ui.Ink)
	}
	switch {
	case touch.Clicked && u.Shift:
		p.add(p.Bands[digit], true)
	case touch.Clicked:
		p.recall(digit)
	}
}
