package battle

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Pictures is the part of a plan that is drawn.
type Pictures struct {
	Shot, Video string
	Options     render.Options
	Camera      string
	View        *navmesh.Rect // from above, in place of a camera
	Caption     bool
	Sound       bool          // of the video
	Schedule    film.Schedule // of the video
}

func (p *Pictures) wanted() bool { return p.Shot != "" || p.Video != "" }

// settle starts the film with the battle, unless it is to start later, and finds what would spoil the pictures, with no device.
func (p *Pictures) settle(o *Origin) (warnings []string, err error) {
	if p.Sound && p.Video == "" {
		return nil, misuse.Error{Cause: errors.New("--sound needs --video, the film that is to have it")}
	}
	if !p.wanted() {
		return nil, nil
	}
	s := o.Scenario
	if p.Schedule.From == 0 {
		p.Schedule.From = o.First
	}
	var failures []error
	if _, err := s.CameraNamed(p.Camera); err != nil {
		failures = append(failures, misuse.Flag("--camera", p.Camera, err))
	}
	switch from := strconv.Itoa(int(p.Schedule.From)); {
	case p.Schedule.From < o.First:
		failures = append(failures, misuse.Flag("--from", from, fmt.Errorf("is before the run's first tick, %d", o.First)))
	case p.Schedule.To < o.First:
		failures = append(failures, misuse.Flag("--to", strconv.Itoa(int(p.Schedule.To)), fmt.Errorf("is before the run's first tick, %d", o.First)))
	case p.Schedule.From > p.Schedule.To:
		failures = append(failures, misuse.Flag("--from", from, fmt.Errorf("is later than --to %d", p.Schedule.To)))
	case p.Schedule.From > o.Last:
		failures = append(failures, misuse.Flag("--from", from, fmt.Errorf("is after the run's last tick, %d; --ticks sets that", o.Last)))
	}
	if failures != nil {
		return nil, errors.Join(failures...)
	}
	return render.CheckModels(s)
}
