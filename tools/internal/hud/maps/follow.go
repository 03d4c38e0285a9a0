package maps

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const promptTime = 4 * time.Second

// chase is what the camera follows: one unit, whatever is selected later, or else the centre of the selection.
type chase struct {
	on      bool
	version int // of the selection, when it began
	single  bool
	unit    scenario.UnitID
	name    string
	// Two lags in a row even out the jostling of a unit, and the steps in which a centre is learned.
	rough, smooth mgl64.Vec2
	began, then   time.Time
}

func (p *part) layChaseButton(r ui.Rect) {
	if s := p.Scenario(); s.Wildlife != nil && len(s.Armies) == 0 { // an animal's card has its own
		return
	}
	b := ui.Button{Label: "Follow", On: p.chase.on, Hint: []ui.Line{{Text: "Follow the selection"}, {Text: "The camera goes with it, and turns and zooms round it"}}}
	if !p.chase.on && p.Selection.Count == 0 {
		b.Locked = "Select a unit to follow"
	}
	if p.Button(r, b, prefs.Follow) {
		p.toggleChase()
	}
}

// toggleChase follows the selection, or lets go if the camera is on that already.
func (p *part) toggleChase() {
	const alone, perRank, perWidth = 22, 3, 3 // metres that the picture is tall
	s := &p.Selection
	if p.chase.on && (p.chase.version == s.Version || s.Count == 0) {
		p.letGo()
		return
	}
	if p.Resurvey(); s.Count == 0 {
		return
	}
	at, name := metric.Metres(s.Centre), "the selection"
	if s.Count == 1 {
		name = "the " + s.Unit.Stats.Name
	}
	p.chase = chase{on: true, version: s.Version, single: s.Count == 1, unit: s.Unit.ID, name: name, rough: at, smooth: at, began: p.UI.Now, then: p.UI.Now}
	p.Pilot.Follow(at, mgl64.Vec2{})
	p.Pilot.CloseIn(alone + perRank*math.Sqrt(float64(s.Count)) + perWidth*s.Unit.Stats.Structure.Width.Metres())
}

func (p *part) letGo() {
	if p.chase.on = false; p.Pilot.Following() {
		p.Pilot.LetGo()
	}
}

// follow keeps the camera on its subject. When that dies, the camera stays where it fell.
func (p *part) follow() {
	const unitLag, centreLag, still = 0.04, 0.25, 0.005 // seconds, and then metres
	u, c := p.UI, &p.chase
	if !c.on {
		return
	}
	if !p.Pilot.Following() || !c.single && c.version != p.Selection.Version || p.Window == "" && u.Escaped() {
		p.letGo()
		return
	}
	at, alive, lag := p.Selection.Centre, p.Selection.Count > 0, centreLag
	if c.single {
		at, alive = p.Track(c.unit)
		lag = unitLag
	}
	if !alive {
		p.letGo()
		p.Tell(hud.Entry{Text: "The camera has stopped: " + c.name + " has fallen", Tone: hud.Answer})
		return
	}
	elapsed := max(u.Now.Sub(c.then), 0)
	if c.then = c.then.Add(elapsed); metric.Metres(at).Sub(c.smooth).Len() > still {
		share, before := -math.Expm1(-elapsed.Seconds()/lag), c.smooth
		c.rough = c.rough.Add(metric.Metres(at).Sub(c.rough).Mul(share))
		c.smooth = c.smooth.Add(c.rough.Sub(c.smooth).Mul(share))
		p.Pilot.Follow(c.smooth, c.smooth.Sub(before))
		u.WakeAt(u.Now)
	}
	if until := c.began.Add(promptTime); u.Now.Before(until) && p.Tool == nil && p.Window == "" {
		u.WakeAt(until)
		p.Prompt("Following " + c.name + ". Pan, or press Esc, to let go")
	}
}
