package skillshow

import (
	"context"
	"image"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/skillstage"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

// Film adds a cast of each skill in turn to a film, until ctx ends. Only the FPS and the Speed of the pace count.
func (s *Show) Film(ctx context.Context, device *gpu.Device, reel *film.Film, pace film.Schedule) error {
	return s.tour(ctx, device, reel.Size, func(t *theatre) error {
		for stage := 0; stage < len(t.stages) && ctx.Err() == nil; stage++ {
			if err := t.film(ctx, stage, reel, pace); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t *theatre) film(ctx context.Context, stage int, reel *film.Film, schedule film.Schedule) error {
	skill, height := &t.skills[stage], lettering.HeightFor(t.size)
	lines := append(labelOf(skill), []lettering.Span{{Text: skilltext.Changes(skill), Color: lettering.Quiet}})
	label := render.Panel{Picture: plateWithin(lines, height, t.size.X-height), At: image.Pt(height/2, height/2)}
	schedule.From = t.world.Tick()
	schedule.To = schedule.From + skillstage.WindUp + t.span(stage) + afterglow
	if err := t.world.Submit(t.stages[stage].Order(schedule.From)); err != nil {
		return err
	}
	for number := 0; ctx.Err() == nil; number++ {
		tick, lag, ok := schedule.Time(number)
		if !ok {
			break
		}
		if err := t.runTo(tick); err != nil {
			return err
		}
		frame, err := t.take(stage, lag, label)
		if err == nil {
			err = reel.Add(frame)
		}
		if err != nil {
			return err
		}
		t.progress.Show(t.first+stage, func() string { return skill.Title })
	}
	return nil
}
