package battle

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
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
	Schedule    film.Schedule // of the video
}

func (p Pictures) wanted() bool { return p.Shot != "" || p.Video != "" }

// check finds what would spoil the pictures of a scenario, with no device.
func (p Pictures) check(s *scenario.Scenario) (warnings []string, err error) {
	if !p.wanted() {
		return nil, nil
	}
	var failures []error
	if _, err := s.CameraNamed(p.Camera); err != nil {
		failures = append(failures, misuse.Flag("--camera", p.Camera, err))
	}
	switch from := strconv.Itoa(int(p.Schedule.From)); {
	case p.Schedule.From > p.Schedule.To:
		failures = append(failures, misuse.Flag("--from", from, fmt.Errorf("is later than --to %d", p.Schedule.To)))
	case p.Schedule.From > s.Ticks:
		failures = append(failures, misuse.Flag("--from", from, fmt.Errorf("is after the run's last tick, %d; --ticks sets that", s.Ticks)))
	}
	if failures != nil {
		return nil, errors.Join(failures...)
	}
	return render.CheckModels(s)
}
