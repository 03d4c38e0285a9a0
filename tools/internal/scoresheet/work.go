package scoresheet

import (
	"fmt"
	"math"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const sparkColumns = 48

// workRow is one kind of work that a scene's frames did.
type workRow struct {
	Name, Least, Mean, Most string
	Spark                   chart.Mark
}

type measure struct {
	name  string
	bytes bool
	of    func(*report.Frame) int64
}

func measuresOf(s report.Scene) []measure {
	count := func(name string, of func(*report.Frame) int) measure {
		return measure{name, false, func(f *report.Frame) int64 { return int64(of(f)) }}
	}
	all := []measure{
		count("Alive", func(f *report.Frame) int { return f.Alive }),
		count("Fighting", func(f *report.Frame) int { return f.Fighting }),
		count("Field tiles", func(f *report.Frame) int { return f.FieldTiles }),
	}
	for level := range levelsOf(s) {
		all = append(all, count(fmt.Sprintf("Meshes, level %d", level), func(f *report.Frame) int {
			if level < len(f.Meshes) {
				return f.Meshes[level]
			}
			return 0
		}))
	}
	return append(all,
		count("Sprites", func(f *report.Frame) int { return f.Sprites }),
		count("Specks", func(f *report.Frame) int { return f.Specks }),
		count("Triangles", func(f *report.Frame) int { return f.Triangles }),
		count("Dispatches", func(f *report.Frame) int { return f.Dispatches }),
		count("Draws", func(f *report.Frame) int { return f.Draws }),
		count("Barriers", func(f *report.Frame) int { return f.Barriers }),
		measure{"Uploaded", true, func(f *report.Frame) int64 { return f.Uploaded }},
		measure{"Downloaded", true, func(f *report.Frame) int64 { return f.Downloaded }},
		measure{"Copied", true, func(f *report.Frame) int64 { return f.Copied }})
}

// workOf leaves out the kinds of work that a scene never does.
func workOf(s report.Scene) (rows []workRow) {
	for _, m := range measuresOf(s) {
		var all chart.Extent
		sum, course := 0.0, chart.NewEnvelope(framesOf(s), sparkColumns)
		for i := range s.Frames {
			n := float64(m.of(&s.Frames[i]))
			all.Add(n)
			course.Add(s.Frames[i].Number-s.FirstFrame, framesOf(s), n)
			sum += n
		}
		if all.Most > 0 {
			rows = append(rows, workRow{m.name, m.text(all.Least), m.text(sum / float64(len(s.Frames))), m.text(all.Most), course.Marks("r0", chart.FromZero(all.Most))[0]})
		}
	}
	return rows
}

func (m measure) text(n float64) string {
	switch {
	case m.bytes:
		return byteSize(int64(math.Round(n)))
	case n == math.Round(n):
		return console.Count(int(n))
	}
	return figure(n)
}
