package play

import (
	"image"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

var viewport = image.Pt(1280, 720)

func line(text string) lines { return lines{{{Text: text}}} }

func TestPanelIsRemadeOnlyWhenItsTextChanges(t *testing.T) {
	var o overlay
	shape := window.Shape{Size: viewport, Scale: 1}
	before := o.panels(texts{caption: line("0:01"), status: line("Speed 1×")}, shape)
	after := o.panels(texts{caption: line("0:02"), status: line("Speed 1×")}, shape)
	if after[0].Picture == before[0].Picture || after[1].Picture != before[1].Picture {
		t.Errorf("the caption was kept: %v; the status was kept: %v", after[0].Picture == before[0].Picture, after[1].Picture == before[1].Picture)
	}
}

func TestPanelsFollowTheScreensScaleAndFitASmallWindow(t *testing.T) {
	help := func(size image.Point, scale float64) image.Rectangle {
		panel := new(overlay).panels(texts{help: helpLines()}, window.Shape{Size: size, Scale: scale})[0]
		return panel.Picture.Rect.Add(panel.At)
	}
	if plain, dense := help(viewport.Mul(3).Div(2), 1).Dy(), help(viewport.Mul(3).Div(2), 2).Dy(); dense < plain*19/10 {
		t.Errorf("the help is %d pixels high, and %d at twice the scale", plain, dense)
	}
	if size := image.Pt(320, 600); !help(size, 2).In(image.Rectangle{Max: size}) {
		t.Errorf("the help covers %v of %v", help(size, 2), size)
	}
}

func TestStatusAndTitleSayHowTheBattleStands(t *testing.T) {
	s := &scenario.Scenario{Name: "ford\n", Nations: []scenario.Nation{{Name: "Red"}, {Name: "Blue"}}}
	for want, c := range map[string]status{
		`Myriad: ford\n|Speed 1×   60 frames a second`:                             {pace: pace{speed: 1}, meter: meter{framesASecond: 60, speed: 0.99}},
		`(speed 4×)|Speed 4×, slowed to 0.31× by the device   2.5 frames a second`: {pace: pace{speed: 4}, meter: meter{framesASecond: 2.5, speed: 0.312}},
		`(paused at tick 1,200)|Speed 0.0625×, paused at tick 1,200`:               {pace: pace{speed: LeastSpeed, paused: true}},
		`(Blue wins)|The battle is over`:                                           {outcome: &battle.Outcome{Winner: new("Blue")}},
		`(Nobody is left)|`:                                                        {outcome: &battle.Outcome{Ending: battle.Decided}},
		`(Undecided at tick 1,200)|`:                                               {outcome: &battle.Outcome{Ending: battle.OutOfTicks}},
	} {
		c.scenario, c.tick = s, 1200
		got := c.title() + "|"
		for _, span := range c.lines()[0] {
			got += span.Text
		}
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

func TestSoftwareDriverDrawsLessUnlessAskedForMore(t *testing.T) {
	for _, c := range []struct {
		plan     Plan
		software bool
		want     render.Options
	}{
		{Plan{}, false, render.Options{}},
		{Plan{}, true, render.Options{Samples: 1, VertexBudget: 200_000}},
		{Plan{Samples: 4, VertexBudget: new(0)}, true, render.Options{Samples: 4}},
	} {
		if got := c.plan.options(image.Point{}, c.software); got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestBannerMakesWayForAWideCaption(t *testing.T) {
	wide := lines{{{Text: strings.Repeat("stocks ", 12)}}, {{Text: "Red"}}}
	panels := new(overlay).panels(texts{caption: wide, banner: lines{{{Text: "Red wins"}}}}, window.Shape{Size: image.Pt(800, 600), Scale: 1})
	if caption, banner := panels[0].Picture.Rect.Add(panels[0].At), panels[1].Picture.Rect.Add(panels[1].At); caption.Overlaps(banner) {
		t.Errorf("the banner at %v covers the caption at %v", banner, caption)
	}
}
