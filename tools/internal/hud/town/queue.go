package town

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// job is one in a building's queue, at a place from 1.
type job struct {
	sim.Job
	of    *building
	place int
}

func (p *part) cancel(j job) {
	p.give(scenario.Order{Action: scenario.Cancel, Units: idsOf([]*building{j.of}), Job: j.place})
}

// layQueue shows the jobs of the selected buildings, or with none what those are for.
func (p *part) layQueue(r ui.Rect) {
	u := p.UI
	var jobs []job
	for _, b := range p.view.chosen {
		for i, j := range b.Queue {
			jobs = append(jobs, job{j, b, i + 1})
		}
	}
	if jobs == nil {
		p.layUses(r)
		return
	}
	slices.SortStableFunc(jobs, func(a, b job) int { return a.place - b.place })
	state := p.stateOf(jobs[0])
	if jobs[0].Waits == "" {
		state.Text = p.titleOf(jobs[0]) + ": " + state.Text
	}
	u.Text(r.Top(16), state.Text, ui.Style{Size: ui.Small, Color: state.Color})
	if fit := int((r.W + ui.Gap) / (r.H + ui.Gap)); len(jobs) > fit {
		if u.Button(r.Right(r.H), ui.Button{Label: fmt.Sprint("+", len(jobs)-fit+1), Hint: []ui.Line{{Text: "More of the queue"}}}).Clicked {
			p.firstChip += fit - 1
		}
		if p.firstChip >= len(jobs) {
			p.firstChip = 0
		}
		jobs = jobs[p.firstChip:min(p.firstChip+fit-1, len(jobs))]
	}
	for _, j := range jobs {
		p.layJob(r.Left(r.H), j)
	}
}

func (p *part) layUses(r ui.Rect) {
	u, style := p.UI, ui.Style{Size: ui.Small, Color: ui.Quiet}
	if p.trains() {
		u.Text(r.Bottom(16), "Right-click the ground to set a rally point.", style)
	}
	if style.Color = ui.Ink; len(p.view.chosen) == 1 {
		u.Within(r, func() { u.Paragraph(&r, strings.Join(p.uses(p.typeOf(p.view.chosen[0].Army)), " "), style) })
	}
}

func (p *part) layJob(r ui.Rect, j job) {
	u, state := p.UI, p.stateOf(j)
	title := p.titleOf(j)
	touch := u.Button(r, ui.Button{Name: "Cancel " + title, Hint: []ui.Line{{Text: title}, state, {Text: "Click to cancel it. What it has cost is paid back.", Color: ui.Quiet}}})
	icon, ink := icons.Of(p.typeOf(j.Army)), state.Color
	if j.Technology != "" {
		icon = p.iconOfStudy(j.Technology)
	}
	if touch.Hovered {
		icon, ink = ui.Cross, ui.Bad
	}
	u.Icon(r.Inset(ui.Margin), icon, ink)
	if p.layQueued(r, []job{j}); touch.Clicked {
		p.cancel(j)
	}
}

func (p *part) titleOf(j job) string {
	if j.Technology != "" {
		return icons.Title(j.Technology)
	}
	title := fmt.Sprintf("%s × %d", icons.Title(p.typeOf(j.Army).Name), j.Count)
	if j.Size > 1 {
		title += fmt.Sprint(" in squads of ", j.Size)
	}
	if j.Repeat {
		title += ", repeated"
	}
	return title
}

func (p *part) stateOf(j job) ui.Line {
	switch {
	case j.Waits == onItsWay:
		return ui.Line{Text: "Ordered", Color: ui.Quiet}
	case j.Waits != "" && j.place == 1:
		return ui.Line{Text: "Waiting: " + j.Waits, Color: ui.Bad}
	case j.place > 1:
		return ui.Line{Text: "Waiting for its turn", Color: ui.Ink}
	}
	return ui.Line{Text: percent(shareOf(j.Done)), Color: ui.Ink}
}

// gauge is a bar with a text on it.
func (p *part) gauge(r ui.Rect, share float64, c color.NRGBA, text string) {
	p.UI.Bar(r, share, ui.Faded(c, 0.45))
	p.UI.Text(r, text, ui.Style{Size: tiny, Align: ui.Centre, Shadow: true})
}
