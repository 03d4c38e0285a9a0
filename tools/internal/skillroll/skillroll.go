// Package skillroll rolls skills as the command line names them, and writes what is asked of them.
package skillroll

import (
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/picture"
	"github.com/myriad-sim/myriad/tools/internal/skillrank"
	"github.com/myriad-sim/myriad/tools/internal/skillshow"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

// MaxSkills is the most that one command rolls.
const MaxSkills = 10_000

// Plan is which skills to roll, and what to make of them. An empty name asks for nothing.
type Plan struct {
	Scenario string // a file or a built-in name, for its ranges
	Ranges   string // a [skill_range.NAME] or a [skill.NAME]
	Pins     []scenario.Change
	Seeds    []uint64 // nil for those of the [skill.NAME], or else for seed 1
	// Count, unless it is 0, takes so many seeds from the first of those.
	Count int

	TOML, Sheet, Video string
	Casters            int
	Options            render.Options
	Pace               film.Schedule
	Device             device.Choice
	// Bouts, unless it is 0, asks for a ranking from so many for each skill.
	Bouts int
}

// Job is a plan whose skills are rolled and whose outputs are open.
type Job struct {
	// Warnings are those known before any work. The answer's begin with them.
	Warnings []string

	plan    Plan
	show    skillshow.Show
	outputs *outfile.Set
	// Nil when they were not asked for.
	table, sheet *outfile.File
	film         *film.Film
}

// Prepare finds the faults that need no device. It adds the plan's files to outputs, which the caller discards in the end.
func Prepare(plan Plan, outputs *outfile.Set) (*Job, error) {
	plan.Device.Draws = plan.Sheet != "" || plan.Video != ""
	if err := plan.Device.Refusal(); err != nil {
		return nil, err
	}
	source := new(scenario.Scenario)
	if plan.Scenario != "" {
		var err error
		if source, err = scenario.Load(plan.Scenario); err != nil {
			return nil, err
		}
	}
	skills, err := plan.roll(source)
	if err != nil {
		return nil, err
	}
	j := &Job{plan: plan, outputs: outputs, show: skillshow.Show{Skills: skills, Casters: plan.Casters, Options: plan.Options}}
	if err := j.checkCount(); err != nil {
		return nil, err
	}
	outputs.Inputs = slices.Concat(device.ShaderFiles(plan.Device.Shaders), source.Files)
	return j, j.createOutputs()
}

func (j *Job) checkCount() error {
	count := len(j.show.Skills)
	switch {
	case j.plan.Device.Draws && count > skillshow.MaxSkills:
		return misuse.Error{Cause: fmt.Errorf("a sheet or a film shows at most %d skills, and these are %d", skillshow.MaxSkills, count)}
	case j.plan.TOML != "" && count > scenario.MaxSkills:
		j.Warnings = append(j.Warnings, fmt.Sprintf("--toml gets %d skills, and a scenario may have at most %d", count, scenario.MaxSkills))
	}
	if j.plan.Sheet != "" {
		return j.show.CheckSheet()
	}
	return nil
}

func (j *Job) createOutputs() (err error) {
	var failures []error
	if j.plan.Video != "" { // first, since the other outputs may lie in its folder
		if j.film, err = film.Create(j.plan.Video, j.plan.Options.Size, j.plan.Pace.FPS, j.outputs); err == nil {
			j.Warnings = append(j.Warnings, j.film.Warnings...)
		}
		failures = append(failures, err)
	}
	create := func(flag, name string) *outfile.File {
		if name == "" {
			return nil
		}
		file, err := j.outputs.Create(flag, name)
		failures = append(failures, err)
		return file
	}
	j.table, j.sheet = create("--toml", j.plan.TOML), create("--sheet", j.plan.Sheet)
	return errors.Join(failures...)
}

// Do does the work until ctx ends, and commits its files. It opens a device only if it needs one.
func (j *Job) Do(ctx context.Context) (*Answer, error) {
	answer := answerOf(j.show.Skills, j.Warnings)
	answer.brief = j.table != nil || j.plan.Device.Draws
	if j.table != nil {
		if _, err := io.WriteString(j.table, tablesOf(j.show.Skills)); err != nil {
			return nil, err
		}
		answer.TOML = j.plan.TOML
	}
	if j.plan.Device.Draws || j.plan.Bouts > 0 {
		d, err := device.Open(j.plan.Device)
		if err != nil {
			return nil, err
		}
		defer d.Close()
		if err := j.draw(ctx, d, answer); err != nil {
			return nil, err
		}
		if err := j.rank(ctx, d, answer); err != nil {
			return nil, err
		}
	}
	return answer, j.outputs.Commit()
}

func (j *Job) rank(ctx context.Context, d *gpu.Device, answer *Answer) (err error) {
	if j.plan.Bouts == 0 {
		return nil
	}
	if answer.Ranking, err = skillrank.Rank(ctx, d, j.show.Skills, j.plan.Bouts); err != nil {
		return err
	}
	if ranked, all := len(answer.Ranking.Skills), len(j.show.Skills); ranked < all {
		answer.warn(fmt.Sprintf("interrupted, so only %d of %d skills are ranked", ranked, all))
	}
	return nil
}

func (j *Job) draw(ctx context.Context, d *gpu.Device, answer *Answer) error {
	if j.sheet != nil {
		if err := j.drawSheet(ctx, d, answer); err != nil {
			return err
		}
	}
	if j.film != nil {
		if err := j.show.Film(ctx, d, j.film, j.plan.Pace); err != nil {
			return err
		}
		written, err := j.film.Finish()
		if err != nil {
			return err
		}
		if written.Frames > 0 {
			answer.Video = &written
		}
		if ctx.Err() != nil {
			answer.warn(fmt.Sprintf("interrupted after %d frames of the film", written.Frames))
		}
	}
	answer.warn(j.show.Warnings...)
	return nil
}

func (j *Job) drawSheet(ctx context.Context, d *gpu.Device, answer *Answer) error {
	sheet, err := j.show.Sheet(ctx, d)
	if err != nil {
		return err
	}
	if ctx.Err() != nil {
		j.sheet.Withdraw()
		answer.warn("interrupted, so no sheet was written to " + j.plan.Sheet)
		return nil
	}
	answer.Sheet = picture.Describe(j.plan.Sheet, sheet.Rect.Size())
	return png.Encode(j.sheet, sheet)
}

// tablesOf names each table for its seed, since titles may repeat.
func tablesOf(skills []scenario.Skill) string {
	tables := make([]string, len(skills))
	for i := range skills {
		tables[i] = "# " + skilltext.Gist(&skills[i]) + "\n" + skilltext.TOML("seed_"+strconv.FormatUint(skills[i].Seed, 10), &skills[i])
	}
	return strings.Join(tables, "\n")
}
