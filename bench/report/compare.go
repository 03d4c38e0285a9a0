package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
)

const (
	// falseAlarms is the chance that noise alone makes one figure faster or slower in any scene of a comparison.
	falseAlarms  = 0.05
	passesListed = 5
)

// Comparison is how some reports differ from the first. Its lists are never nil.
type Comparison struct {
	Baseline string `json:"baseline"`
	Paired   bool   `json:"paired"`
	// Confidence is the chance that all the intervals of one figure, such as the mean, hold the truth.
	Confidence float64    `json:"confidence"`
	Contrasts  []Contrast `json:"contrasts"` // one for each report after the first
}

// Contrast is one report against the baseline.
type Contrast struct {
	Label       string        `json:"label"`
	Differences []Difference  `json:"differences"`
	Interrupted []string      `json:"interrupted"` // the labels of those of the two that were
	Scenes      []SceneChange `json:"scenes"`
	// GeometricMean is the change of the mean, in percent, over the scenes with no Problem; nil if there are none.
	GeometricMean *float64 `json:"geometric_mean_percent"`
}

// Difference is a setting, or a part of the machine or the build, that two reports do not share.
type Difference struct {
	What   string `json:"what"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// SceneChange is how one scene changed. Its changes are zero unless both sides timed it.
type SceneChange struct {
	Name string `json:"name"`
	// Problem is empty if the times can be trusted to compare, and else Finding is a sentence on why not.
	Problem Problem `json:"problem"`
	Finding string  `json:"finding"`

	Mean Change `json:"mean,omitzero"`
	P50  Change `json:"p50,omitzero"`
	P95  Change `json:"p95,omitzero"`
	P99  Change `json:"p99,omitzero"`

	// HashMoved is nil unless both sides did the same work.
	HashMoved      *bool `json:"hash_moved"`
	FirstMovedTick *int  `json:"first_moved_tick"`
	// PictureMoved is whether the pictures differ by more than drivers may. It is nil unless both drew the same work.
	PictureMoved *bool        `json:"picture_moved"`
	Passes       []PassChange `json:"passes"` // the few that changed most, the most first
}

// Problem is why a scene cannot be judged.
type Problem string

// The problems.
const (
	Missing   Problem = "missing"
	OtherWork Problem = "other work"
	Invalid   Problem = "invalid"
)

// Change is that of one figure, which on each side is the mean of the repeats' own.
type Change struct {
	BeforeMS float64 `json:"before_ms"`
	AfterMS  float64 `json:"after_ms"`
	Percent  float64 `json:"percent"` // above 0 is slower
	// Interval bounds Percent. It is nil with too few repeats, and for other work.
	Interval *[2]float64 `json:"interval_percent"`
	Verdict  Verdict     `json:"verdict"` // empty for other work
}

// Verdict tells change from noise.
type Verdict string

// The verdicts.
const (
	Faster        Verdict = "faster"
	Slower        Verdict = "slower"
	Noise         Verdict = "noise"
	TooFewRepeats Verdict = "too few repeats"
)

// PassChange is the mean time of a pass in a frame, which is 0 on a side that does not run it.
type PassChange struct {
	Name     string  `json:"name"`
	On       Limit   `json:"on"` // GPU, or CPU for a pass that has no time on the GPU
	BeforeMS float64 `json:"before_ms"`
	AfterMS  float64 `json:"after_ms"`
}

// Compare holds each report against the first. There is a label for each. Paired says that repeat i of
// every report ran interleaved with the others', so that whatever slowed the machine slowed them alike.
func Compare(labels []string, reports []*Report, paired bool) Comparison {
	c := Comparison{Paired: paired, Confidence: 1 - falseAlarms, Contrasts: []Contrast{}}
	if len(reports) == 0 {
		return c
	}
	sides := make([]side, len(reports))
	for i, r := range reports {
		if sides[i] = (side{fmt.Sprintf("report %d", i+1), r}); i < len(labels) {
			sides[i].label = labels[i]
		}
	}
	c.Baseline = sides[0].label
	matches, tests := make([][]match, len(sides)), 0
	for i := 1; i < len(sides); i++ {
		matches[i] = matchScenes(sides[0].Scenes, sides[i].Scenes)
		for _, m := range matches[i] {
			if m.sameWork() {
				tests++
			}
		}
	}
	// Every scene is one more chance of a false alarm, so they share the risk (Bonferroni).
	t := test{paired: paired, risk: falseAlarms / float64(max(tests, 1))}
	for i := 1; i < len(sides); i++ {
		c.Contrasts = append(c.Contrasts, t.contrast(sides[0], sides[i], matches[i]))
	}
	return c
}

type side struct {
	label string
	*Report
}

func (t test) contrast(before, after side, matches []match) Contrast {
	c := Contrast{Label: after.label, Differences: differences(before.Report, after.Report), Interrupted: []string{}, Scenes: []SceneChange{}}
	for _, s := range []side{before, after} {
		if s.Interrupted {
			c.Interrupted = append(c.Interrupted, s.label)
		}
	}
	var logs []float64
	for _, m := range matches {
		change := t.scene(m)
		if change.Problem, change.Finding = m.problem(before, after); change.Problem == "" {
			logs = append(logs, math.Log1p(change.Mean.Percent/100))
		}
		c.Scenes = append(c.Scenes, change)
	}
	if len(logs) > 0 {
		c.GeometricMean = new(percentOf(mean(logs)))
	}
	return c
}

func (t test) scene(m match) SceneChange {
	c := SceneChange{Name: cmp.Or(m.before, m.after).Name, Passes: []PassChange{}}
	if m.before == nil || m.after == nil {
		return c
	}
	if m.timed() {
		c.Mean = t.change(m, func(t Times) float64 { return t.Mean }, t.blocks(m))
		c.P50 = t.change(m, func(t Times) float64 { return t.P50 }, nil)
		c.P95 = t.change(m, func(t Times) float64 { return t.P95 }, nil)
		c.P99 = t.change(m, func(t Times) float64 { return t.P99 }, nil)
	}
	if !m.sameWork() {
		return c
	}
	if i := FirstDifference(m.before.Hashes, m.after.Hashes); i >= 0 {
		c.FirstMovedTick = new(m.before.FirstTick + i)
	}
	c.HashMoved = new(m.before.Hash != m.after.Hash || c.FirstMovedTick != nil)
	before, noBefore := thumbnail.Decode(m.before.Picture)
	if after, noAfter := thumbnail.Decode(m.after.Picture); noBefore == nil && noAfter == nil {
		c.PictureMoved = new(thumbnail.Difference(before, after) > thumbnail.Tolerance)
	}
	if m.timed() {
		c.Passes = passChanges(m.before.Passes, m.after.Passes)
	}
	return c
}

// FirstDifference returns how many ticks after their first two scenes' hashes first differ, or -1 if they agree for as long as both last.
func FirstDifference(a, b []string) int {
	for tick := range min(len(a), len(b)) {
		if a[tick] != b[tick] {
			return tick
		}
	}
	return -1
}

func passChanges(before, after []Pass) []PassChange {
	var names []string
	both := map[string][2]Pass{}
	for side, passes := range [][]Pass{before, after} {
		for _, pass := range passes {
			pair, seen := both[pass.Name]
			if !seen {
				names = append(names, pass.Name)
			}
			pair[side] = pass
			both[pass.Name] = pair
		}
	}
	changes := []PassChange{}
	for _, name := range names {
		pair := both[name]
		change := PassChange{name, GPU, pair[0].GPUMS, pair[1].GPUMS}
		if change.BeforeMS == 0 && change.AfterMS == 0 {
			change = PassChange{name, CPU, pair[0].CPUMS, pair[1].CPUMS}
		}
		if change.BeforeMS != change.AfterMS {
			changes = append(changes, change)
		}
	}
	slices.SortStableFunc(changes, func(a, b PassChange) int {
		return cmp.Compare(math.Abs(b.AfterMS-b.BeforeMS), math.Abs(a.AfterMS-a.BeforeMS))
	})
	return changes[:min(len(changes), passesListed)]
}
