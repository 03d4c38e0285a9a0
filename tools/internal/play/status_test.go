package play

import (
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
)

func TestStatusAndTitleSayHowTheBattleStands(t *testing.T) {
	s := &scenario.Scenario{Name: "ford\n", Ticks: 1400, Nations: []scenario.Nation{{Name: "Red"}, {Name: "Blue"}}}
	for want, c := range map[string]status{
		`Myriad: ford\n|`: {pace: pace{speed: 1}, meter: meter{framesASecond: 60, speed: 0.99}},
		`(speed 4×)|Slowed to 0.31× by the device`: {pace: pace{speed: 4}, meter: meter{framesASecond: 2.5, speed: 0.312}},
		`(paused at tick 1,200)|Paused`:            {pace: pace{speed: 1, paused: true}},
		`|Time is up in 0:10`:                      {pace: pace{speed: 1}, state: state{side: menu.Side{Playing: true}}},
		`(Blue wins)|`:                             {outcome: &battle.Outcome{Winner: new("Blue")}},
		`(Nobody is left)|`:                        {outcome: &battle.Outcome{Ending: battle.Decided}},
		`(Undecided at tick 1,200)|`:               {outcome: &battle.Outcome{Ending: battle.OutOfTicks}},
		`(Broken off at tick 1,200)|`:              {outcome: &battle.Outcome{Ending: battle.Interrupted}},
	} {
		c.scenario, c.tick = s, 1200
		got := c.title() + "|"
		for _, line := range c.lines() {
			got += line.Text
		}
		if !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want %q at its end", got, want)
		}
	}
}

func TestFlagsOverrideAQuality(t *testing.T) {
	for _, c := range []struct {
		plan     Plan
		software bool
		want     render.Options
	}{
		{Plan{}, false, render.Options{Samples: 4}},
		{Plan{}, true, render.Options{Samples: 1, VertexBudget: 200_000}},
		{Plan{Samples: 4, VertexBudget: new(0)}, true, render.Options{Samples: 4}},
	} {
		if got := c.plan.options(prefs.Automatic, c.software); got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestNoticesGoByTheClock(t *testing.T) {
	if got := byTheClock("Blue has left. A computer leader takes over at tick 1300"); !strings.HasSuffix(got, "over at 1:05") {
		t.Errorf("got %q", got)
	}
}
