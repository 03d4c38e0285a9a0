// Package skillshow draws skills as they are cast: on a contact sheet, or in a film.
package skillshow

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/picture"
	"github.com/myriad-sim/myriad/tools/internal/skillstage"
)

// MaxSkills is the most that one show may have.
const MaxSkills = 256

// Spells glow in the twilight, in which the ground and the troops can still be made out.
const sky = `day_length = 0
time = "18:10"
weather = "clear"
clouds = 0
wind = 0`

// afterglow is how long the end of a spell is watched.
const afterglow scenario.Tick = 20

// Show is some skills, and how they are drawn.
type Show struct {
	Skills  []scenario.Skill
	Casters int
	Options render.Options // whose Size is that of the whole sheet

	// Warnings are the renderer's, once something has been drawn.
	Warnings []string
}

// A theatre is a world with a stage for each of some of a show's skills.
type theatre struct {
	first    int // of the show's skills
	skills   []scenario.Skill
	stages   []skillstage.Stage
	size     image.Point
	world    *sim.World
	renderer *render.Renderer
	progress *console.Progress
}

// tour opens as many theatres as the skills need, one after another, until ctx ends.
func (s *Show) tour(ctx context.Context, device *gpu.Device, size image.Point, perform func(*theatre) error) error {
	progress := console.NewProgress(len(s.Skills))
	defer progress.Clear()
	for first := 0; first < len(s.Skills) && ctx.Err() == nil; first += skillstage.MaxStages {
		t := &theatre{first: first, skills: s.Skills[first:min(first+skillstage.MaxStages, len(s.Skills))], size: size, progress: progress}
		if err := s.visit(t, device, perform); err != nil {
			return err
		}
	}
	return nil
}

func (s *Show) visit(t *theatre, device *gpu.Device, perform func(*theatre) error) (err error) {
	if t.stages, err = skillstage.Several(t.skills, skillstage.Options{Casters: s.Casters, Player: true, Sky: sky}); err != nil {
		return err
	}
	if t.world, err = sim.Open(device, t.stages[0].Scenario); err != nil {
		return err
	}
	defer t.world.Close()
	options := s.Options
	options.Size = t.size
	if t.renderer, err = picture.OpenRenderer(t.world, options); err != nil {
		return err
	}
	defer t.renderer.Close()
	if err := t.runTo(skillstage.FirstOrder); err != nil {
		return err
	}
	if err := perform(t); err != nil {
		return err
	}
	s.Warnings = append(s.Warnings, console.Untold(t.renderer.Warnings(), s.Warnings)...)
	return nil
}

func (t *theatre) runTo(tick scenario.Tick) error {
	for t.world.Tick() < tick {
		if err := t.world.Step(); err != nil {
			return fmt.Errorf("tick %d: %w", t.world.Tick(), err)
		}
	}
	return nil
}

// span is about how long a stage's cast goes on, with its recasts.
func (t *theatre) span(stage int) scenario.Tick {
	return t.stages[stage].Flight + scenario.Tick(t.skills[stage].Recasts)*t.stages[stage].Leap
}

func (t *theatre) take(stage int, lag float64, panels ...render.Panel) (*image.RGBA, error) {
	if err := t.renderer.Draw(render.Frame{Camera: render.Camera(t.stages[stage].ViewFor(t.size)), Lag: lag, Panels: panels}); err != nil {
		return nil, fmt.Errorf("drawing tick %d: %w", t.world.Tick(), err)
	}
	return t.renderer.Picture()
}

// watch has every stage cast at once, and takes each one's picture at its own moments, which rise and count from
// its launch. The picture of moment -1 is from before the order.
func (t *theatre) watch(ctx context.Context, moments [][]scenario.Tick, see func(stage, moment int, frame *image.RGBA)) error {
	total, taken := 0, 0
	shoot := func(stage, moment int) error {
		frame, err := t.take(stage, 0)
		if err == nil {
			see(stage, moment, frame)
		}
		taken++
		t.progress.Show(t.first+taken*len(t.stages)/total, func() string { return t.skills[stage].Title })
		return err
	}
	for _, own := range moments {
		total += 1 + len(own)
	}
	for i := 0; i < len(t.stages) && ctx.Err() == nil; i++ {
		if err := t.world.Submit(t.stages[i].Order(t.world.Tick())); err != nil {
			return err
		}
		if err := shoot(i, -1); err != nil {
			return err
		}
	}
	launches, next := make([]scenario.Tick, len(t.stages)), make([]int, len(t.stages))
	for taken < total && ctx.Err() == nil {
		if err := t.step(launches); err != nil {
			return err
		}
		for i, launch := range launches {
			for ; launch != 0 && next[i] < len(moments[i]) && launch+moments[i][next[i]] <= t.world.Tick() && ctx.Err() == nil; next[i]++ {
				if err := shoot(i, next[i]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// step runs a tick, and notes it for the stages whose first cast has come. One that is overdue is taken as come.
func (t *theatre) step(launches []scenario.Tick) error {
	if err := t.runTo(t.world.Tick() + 1); err != nil || !slices.Contains(launches, 0) {
		return err
	}
	tallies, err := t.world.SkillTallies()
	for i, tally := range tallies {
		if launches[i] == 0 && (tally.Casts > 0 || t.world.Tick() > skillstage.FirstOrder+4*skillstage.WindUp) {
			launches[i] = t.world.Tick()
		}
	}
	return err
}
