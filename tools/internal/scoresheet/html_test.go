package scoresheet

import (
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/chart"
)

var tags = regexp.MustCompile(`(?s)<style>.*</style>|<[^>]*>`)

func wordsOf(page string) string { return html.UnescapeString(tags.ReplaceAllString(page, " ")) }

func plainPage(w io.Writer, r *report.Report) error { return HTML(w, r, nil) }

func TestPageOpensWithTheVerdictAndTheMachine(t *testing.T) {
	page := written(t, plainPage, eventful())
	top, scenes, _ := strings.Cut(page, `<section class="scene"`)
	mentions(t, wordsOf(top), "Invalid 1 of 4 scenes", "near The hash first differs at tick 7.", "Target failed", "Interrupted", "software driver",
		"Mesa 22.3.6", "Debian 12", "A made-up CPU", "v1.0.0", "preset quick", "5ade5ade5ade5ade", "The timers lie.", "on its battery", "far was skipped Vulkan does not draw.")
	mentions(t, wordsOf(scenes), "target 16.7 ms", "repeats 161–200", "other passes", "Throttled", "holds up to 30,000 units", "Meshes, level 2",
		"myriad bench crowd --frames 55-65", report.Definitions()[2].Meaning)
	mentions(t, scenes, `<img src="data:image/png;base64,`)
}

func TestPageNeedsNoScriptAndNoOtherFile(t *testing.T) {
	page := written(t, plainPage, eventful())
	for _, link := range regexp.MustCompile(`(?:src|href)="([^"]*)`).FindAllStringSubmatch(page, -1) {
		if id, local := strings.CutPrefix(link[1], "#"); local && !strings.Contains(page, `id="`+id+`"`) || !local && !strings.HasPrefix(id, "data:") {
			t.Errorf("it refers to %.80s", link[1])
		}
	}
	if found := regexp.MustCompile(`<script|url\(|@import|ZgotmplZ`).FindString(page); found != "" {
		t.Errorf("it has %q", found)
	}
}

func TestUsersTextStaysTextOnThePage(t *testing.T) {
	const name = `"'></title></svg><script>x</script>`
	h := usual(name)
	h.drawn = true
	r := reportOf(h)
	s := &r.Scenes[0]
	s.Loads, s.Hash, s.Check.Finding, s.Passes[0].Name, s.Spikes[0].Pass, s.Valid, s.Passed = name, name, name, name, name, new(false), new(false)
	r.Device.Name, r.Shaders.Folder, r.Warnings, r.Skipped = name, name, []string{name}, []report.Skipped{{Name: name, Reason: name}}
	r.Passed, r.Settings.TargetFPS, r.Definitions = new(false), 60, []report.Definition{{Term: name, Meaning: name}}
	page := written(t, plainPage, r)
	if strings.Contains(page, "<script") || strings.Contains(page, `"'>`) {
		t.Error("a name became markup")
	}
	mentions(t, wordsOf(page), "Myriad benchmark: "+name+" on "+name, name+" was skipped")
}

func TestPictureThatIsNoPNGIsLeftOut(t *testing.T) {
	r := reportOf(usual("crowd"))
	r.Scenes[0].Picture = []byte("<svg/>")
	if strings.Contains(written(t, plainPage, r), "<img") {
		t.Error("it is shown")
	}
}

// pointsOf undoes pathOf.
func pointsOf(path string) (points []chart.Point) {
	numbers := regexp.MustCompile(`-?\d+`).FindAllString(path, -1)
	var at chart.Point
	for pair := range slices.Chunk(numbers, 2) {
		x, _ := strconv.Atoi(pair[0])
		y, _ := strconv.Atoi(pair[1])
		at = chart.Point{X: at.X + x, Y: at.Y + y}
		points = append(points, at)
	}
	return points
}

func TestLongSceneMakesASmallPageThatKeepsItsOneSpike(t *testing.T) {
	r := reportOf(shape{name: "long", frames: 50_000, repeats: 2, passes: 12, ms: 0.1, spike: 5})
	if size := len(written(t, plainPage, r)); size > 70_000 {
		t.Errorf("the page has %d bytes", size)
	}
	s := r.Scenes[0]
	y := sceneTimes(s, 0)
	top := slices.MinFunc(pointsOf(framesPlot(s, y, 0).Marks[1].Path), func(a, b chart.Point) int { return a.Y - b.Y })
	if top.Y != y.Y(0.5) || top.X < 663 || top.X > 670 {
		t.Errorf("the second repeat peaks at %v, not two thirds along at %d", top, y.Y(0.5))
	}
	if curve := pointsOf(percentilePlot(s, y, 0).Marks[0].Path); curve[len(curve)-1] != (chart.Point{X: chart.Width, Y: y.Y(0.5)}) {
		t.Errorf("the percentiles end at %v", curve[len(curve)-1])
	}
	st := stackOf(s)
	if !slices.Contains(st.layers, 11) || !slices.ContainsFunc(st.columns, func(f *report.Frame) bool { return f.MS == 0.5 }) {
		t.Errorf("the stack, of the passes %v, lacks the spike or its pass", st.layers)
	}
}

func TestWorstFramesOfASoakDoNotThickenItsTail(t *testing.T) {
	s := usual("soak").scene()
	s.Frames = slices.DeleteFunc(s.Frames, func(f report.Frame) bool { return f.Repeat > 1 && f.MS < 11 })
	if got := wholeRepeats(s); len(got) != 60 || got[59] != s.Repeats[0].FrameMS.Worst {
		t.Errorf("the curve is of %v", got)
	}
}

func TestPassesOfOnePlotNeverShareAColour(t *testing.T) {
	r := reportOf(usual("a"), usual("b"), usual("c"), usual("d"))
	var stacks []stack
	for i, s := range r.Scenes {
		for j := range s.Passes[3:] {
			s.Passes[3+j].Name += fmt.Sprint("of", i)
		}
		stacks = append(stacks, stackOf(s))
	}
	colours := paletteOf(r.Scenes, stacks)
	for i, st := range stacks {
		seen := map[int]bool{}
		for _, layer := range st.layers {
			seen[colours[r.Scenes[i].Passes[layer].Name]] = true
		}
		if len(seen) != len(st.layers) || len(seen) < 10 {
			t.Errorf("scene %d has %d colours for %d layers", i, len(seen), len(st.layers))
		}
	}
	if !strings.Contains(pageStyle, fmt.Sprintf(".p%d ", passColours-1)) || !strings.Contains(pageStyle, fmt.Sprintf(".r%d ", repeatColours-1)) {
		t.Error("page.css lacks a colour")
	}
}

func TestEveryWriterTakesReportsWithNextToNothingInThem(t *testing.T) {
	read := eventful()
	for i := range read.Scenes {
		read.Scenes[i].Frames = nil
	}
	bare := &report.Report{Scenes: []report.Scene{{Name: "bare", Soak: &report.Soak{}, Capacity: &report.Capacity{}, Frames: make([]report.Frame, 1)}}}
	for _, r := range []*report.Report{{}, bare, read, reportOf(shape{name: "one", frames: 1, repeats: 1, passes: 1, ms: 2000})} {
		text := Text(r, true, true)
		for _, write := range []func(io.Writer, *report.Report) error{plainPage, Frames, Benchstat, JSON} {
			text += written(t, write, r)
		}
		if found := regexp.MustCompile(`.{0,40}(\bNaN|\bInf\b|%!|922337203).{0,40}`).FindString(text); found != "" {
			t.Errorf("it wrote %q", found)
		}
	}
}
