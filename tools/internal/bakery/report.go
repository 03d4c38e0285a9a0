package bakery

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Report describes a baked model. Lengths are in the model's own units.
type Report struct {
	Model    string     `json:"model"`
	Size     [3]float32 `json:"size"`
	Clips    []Clip     `json:"clips"`
	Levels   []Level    `json:"lods"`
	Battle   *Battle    `json:"battle"` // nil when one clip was baked
	Warnings []string   `json:"warnings"`
}

// Clip is a baked animation.
type Clip struct {
	Index   int     `json:"index"`
	Name    string  `json:"name"`
	Seconds float32 `json:"seconds"`
	Frames  int     `json:"frames"`
}

// Level is a level of detail.
type Level struct {
	Vertices  int `json:"vertices"`
	Triangles int `json:"triangles"`
}

// Battle is how a battle would use the model, unless a scenario said otherwise.
type Battle struct {
	// Each is a clip's index, or nil for a motion that is made up.
	Idle   *int `json:"idle"`
	Walk   *int `json:"walk"`
	Attack *int `json:"attack"`
	Death  *int `json:"death"`

	Stride float32 `json:"stride"` // 0 if it could not be measured
	Impact float32 `json:"impact"`
}

func newReport(model string, baked *render.Baked) Report {
	r := Report{Model: model, Clips: []Clip{}, Warnings: append([]string{}, baked.Warnings...)}
	for axis, side := range baked.Size {
		r.Size[axis] = float32(side)
	}
	for _, clip := range baked.Clips {
		r.Clips = append(r.Clips, Clip{clip.Index, clip.Name, float32(clip.Seconds), clip.Frames})
	}
	for _, level := range baked.Levels {
		r.Levels = append(r.Levels, Level{level.Vertices, level.Triangles})
	}
	if baked.Roles != nil {
		clip := func(role scenario.Role) *int {
			if baked.Roles[role] < 0 {
				return nil
			}
			return &baked.Roles[role]
		}
		r.Battle = &Battle{
			clip(scenario.IdleRole), clip(scenario.WalkRole), clip(scenario.AttackRole), clip(scenario.DeathRole),
			float32(baked.Stride), float32(baked.Impact),
		}
	}
	return r
}

// Text implements console.Document.
func (r Report) Text() string {
	paragraphs := []string{fmt.Sprintf("%s: %.4g wide, %.4g high and %.4g deep, in its own units\n",
		console.Plain(r.Model), r.Size[0], r.Size[1], r.Size[2])}
	if len(r.Clips) > 0 {
		rows := [][]string{{"Clip", "Name", "Seconds", "Frames"}}
		for _, clip := range r.Clips {
			rows = append(rows, []string{strconv.Itoa(clip.Index), clip.title(), fmt.Sprintf("%.2f", clip.Seconds), console.Count(clip.Frames)})
		}
		paragraphs = append(paragraphs, console.Table(2, rows))
	}
	rows := [][]string{{"Level", "Vertices", "Triangles"}}
	for i, level := range r.Levels {
		rows = append(rows, []string{strconv.Itoa(i), console.Count(level.Vertices), console.Count(level.Triangles)})
	}
	paragraphs = append(paragraphs, console.Table(1, rows))
	if r.Battle != nil {
		paragraphs = append(paragraphs, r.Battle.text(r.Clips))
	}
	return strings.Join(paragraphs, "\n")
}

func (c Clip) title() string { return cmp.Or(c.Name, "(unnamed)") }

func (b *Battle) text(clips []Clip) string {
	title := func(clip *int) string {
		if clip == nil {
			return "(made up)"
		}
		return clips[*clip].title()
	}
	stride := "its feet show no stride"
	if b.Stride > 0 {
		stride = fmt.Sprintf("stride %.3g units", b.Stride)
	}
	return console.Table(3, [][]string{
		{"Role", "Clip in a battle"},
		{"idle", title(b.Idle)},
		{"walk", title(b.Walk), stride},
		{"attack", title(b.Attack), fmt.Sprintf("impact at %.2f s", b.Impact)},
		{"death", title(b.Death)},
	})
}
