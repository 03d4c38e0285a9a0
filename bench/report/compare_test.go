package report

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func sceneWithMeans(name string, means ...float64) Scene {
	s := Scene{Name: name, Work: "w", Units: 100, Hash: "b", Hashes: []string{"a", "b"}}
	for _, ms := range means {
		s.Repeats = append(s.Repeats, Repeat{FrameMS: Times{ms, ms, ms, ms, ms}})
	}
	return s
}

func contrastOf(before, after []Scene, paired bool) Contrast {
	return Compare([]string{"old", "new"}, []*Report{{Scenes: before}, {Scenes: after}}, paired).Contrasts[0]
}

func TestStudentsTIsThatOfTheTables(t *testing.T) {
	for _, row := range [][3]float64{{0.05, 1, 12.706}, {0.05, 2, 4.303}, {0.05, 10, 2.228}, {0.05, 120, 1.980}, {0.01, 4, 4.604}, {0.001, 1, 636.619}, {0.001, 30, 3.646}} {
		if got := studentT(row[0], row[1]); math.Abs(got-row[2]) > 0.001 {
			t.Errorf("t(%v, %v) is %v, not %v", row[0], row[1], got, row[2])
		}
	}
}

func TestIntervalIsWelchsOnTheRatio(t *testing.T) {
	// Each mean has a relative variance of 0.01/3, which makes 4 degrees of freedom.
	got := contrastOf([]Scene{sceneWithMeans("a", 9, 10, 11)}, []Scene{sceneWithMeans("a", 18, 20, 22)}, false).Scenes[0].Mean
	reach := math.Exp(2.776445 * math.Sqrt(0.02/3))
	want := Change{10, 20, 100, &[2]float64{200/reach - 100, 200*reach - 100}, Slower}
	if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b float64) bool { return math.Abs(a-b) < 1e-3 })); diff != "" {
		t.Error(diff)
	}
}

// machine makes up the times of benchmarks. Its noises are standard deviations of logarithms.
type machine struct {
	repeats        int
	paired         bool
	shared         float64 // of a repeat, on both sides
	repeat, frame  float64
	drift, outlier float64 // the share of a repeat's noise that the next inherits; the chance of a frame of 5 times the length
}

const madeUpScenes, madeUpFrames = 6, 32

// run returns both sides of a benchmark in which the first scene is slowed by a factor.
func (m machine) run(random *rand.Rand, factor float64) (sides [2][]Scene) {
	for scene := range madeUpScenes {
		pair := [2]Scene{{Name: fmt.Sprint(scene), LastFrame: madeUpFrames - 1}, {Name: fmt.Sprint(scene), LastFrame: madeUpFrames - 1}}
		var own [2]float64
		for range m.repeats {
			shared := m.shared * random.NormFloat64()
			for side := range pair {
				own[side] = m.drift*own[side] + m.repeat*random.NormFloat64()
				times := make([]float64, madeUpFrames)
				for i := range times {
					if times[i] = (10 + float64(i)/4) * math.Exp(shared+own[side]+m.frame*random.NormFloat64()); random.Float64() < m.outlier {
						times[i] *= 5
					}
					if side == 1 && scene == 0 {
						times[i] *= factor
					}
					if m.paired {
						pair[side].Frames = append(pair[side].Frames, Frame{MS: times[i]})
					}
				}
				summary, _ := Summarise(times)
				pair[side].Repeats = append(pair[side].Repeats, Repeat{FrameMS: summary})
			}
		}
		sides[0], sides[1] = append(sides[0], pair[0]), append(sides[1], pair[1])
	}
	return sides
}

// rate returns the share of some comparisons for which found holds.
func (m machine) rate(trials int, factor float64, found func([]SceneChange) bool) float64 {
	random, count := rand.New(rand.NewPCG(5, 7)), 0
	for range trials {
		if sides := m.run(random, factor); found(contrastOf(sides[0], sides[1], m.paired).Scenes) {
			count++
		}
	}
	return float64(count) / float64(trials)
}

func anyAlarm(scenes []SceneChange) bool {
	return slices.ContainsFunc(scenes, func(s SceneChange) bool { return s.Mean.Verdict != Noise })
}

func TestNoiseSeldomRaisesAnAlarmInAnyScene(t *testing.T) {
	for name, c := range map[string]struct {
		machine
		trials int
	}{
		"three repeats":          {machine{repeats: 3, repeat: 0.02, frame: 0.05}, 400},
		"two repeats":            {machine{repeats: 2, repeat: 0.02, frame: 0.05}, 400},
		"outliers":               {machine{repeats: 5, frame: 0.05, outlier: 0.01}, 300},
		"a drifting soak":        {machine{repeats: 200, repeat: 0.02, drift: 0.5}, 40},
		"pairs":                  {machine{repeats: 3, paired: true, shared: 0.2, frame: 0.05}, 400},
		"pairs, uneven repeats":  {machine{repeats: 3, paired: true, repeat: 0.02, frame: 0.05}, 400},
		"pairs, only the repeat": {machine{repeats: 3, paired: true, repeat: 0.05}, 400},
		"five pairs, uneven":     {machine{repeats: 5, paired: true, repeat: 0.01, frame: 0.05}, 400},
	} {
		alarms := c.rate(c.trials, 1, anyAlarm)
		t.Logf("%s: %.3f", name, alarms)
		if allowed := falseAlarms + 2.5*math.Sqrt(falseAlarms/float64(c.trials)); alarms > allowed {
			t.Errorf("%s: %.1f%% of comparisons raised an alarm", name, 100*alarms)
		}
	}
}

func TestRealChangeIsFound(t *testing.T) {
	for name, c := range map[string]struct {
		machine
		factor float64
		want   Verdict
	}{
		"10% in three repeats":      {machine{repeats: 3, repeat: 0.005, frame: 0.04}, 1.1, Slower},
		"10% in five":               {machine{repeats: 5, repeat: 0.015, frame: 0.05}, 0.9, Faster},
		"5% in pairs on a busy day": {machine{repeats: 5, paired: true, shared: 0.2, frame: 0.05}, 1.05, Slower},
		"10% in three pairs":        {machine{repeats: 3, paired: true, frame: 0.05}, 1.1, Slower},
	} {
		power := c.rate(200, c.factor, func(scenes []SceneChange) bool { return scenes[0].Mean.Verdict == c.want })
		t.Logf("%s: %.3f", name, power)
		if power < 0.9 {
			t.Errorf("%s was found %.0f%% of the time", name, 100*power)
		}
	}
}

func TestBlocksOfFramesGivePairsMorePower(t *testing.T) {
	var found [2]int
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		sides := machine{repeats: 3, paired: true, frame: 0.05}.run(random, 1.05)
		for i := range found {
			if contrastOf(sides[0], sides[1], true).Scenes[0].Mean.Verdict == Slower {
				found[i]++
			}
			sides[0][0].Frames = nil
		}
	}
	t.Logf("with frames and without, of 200: %v", found)
	if 4*found[0] < 5*found[1] {
		t.Errorf("a change was found %d times with frames, and %d times without", found[0], found[1])
	}
}

// Blocks are paid for where repeats differ by several times what their frames explain.
func TestBlocksRaiseFewAlarmsEvenAtTheirWorst(t *testing.T) {
	alarms := machine{repeats: 3, paired: true, repeat: 0.05, frame: 0.05}.rate(400, 1, anyAlarm)
	t.Logf("%.3f", alarms)
	if alarms > 0.12 {
		t.Errorf("%.1f%% of comparisons raised an alarm", 100*alarms)
	}
}

func TestSceneThatWasNeverTimedHasNoChange(t *testing.T) {
	broken := sceneWithMeans("a")
	broken.Valid, broken.Hash = new(false), "c"
	got := contrastOf([]Scene{sceneWithMeans("a", 5, 5)}, []Scene{broken}, true).Scenes[0]
	if got.Problem != Invalid || got.Mean != (Change{}) || !*got.HashMoved {
		t.Errorf("%+v", got)
	}
}

func TestScenesThatCannotBeJudgedSayWhy(t *testing.T) {
	before, after := &Report{}, &Report{Interrupted: true, Skipped: []Skipped{{"skipped", "It is drawn."}}}
	for _, name := range []string{"halved", "once", "other", "invalid", "skipped"} {
		before.Scenes = append(before.Scenes, sceneWithMeans(name, 8, 8))
	}
	after.Scenes = []Scene{sceneWithMeans("added", 1), sceneWithMeans("invalid", 1, 1), sceneWithMeans("other", 1, 1), sceneWithMeans("once", 64), sceneWithMeans("halved", 4, 4)}
	after.Scenes[1].Valid, after.Scenes[1].Hashes[1], after.Scenes[2].Work = new(false), "c", "x"
	c := Compare([]string{"old", "new"}, []*Report{before, after}, false).Contrasts[0]
	var got []string
	for _, s := range c.Scenes {
		got = append(got, fmt.Sprintf("%s|%s|%s|%s", s.Name, s.Mean.Verdict, s.Problem, s.Finding))
	}
	want := []string{"halved|faster||", "once|too few repeats||", "other||other work|The work differs: another scenario, camera or picture (w, then x).",
		"invalid|faster|invalid|It is invalid in new.", "skipped||missing|It was skipped in new: It is drawn.", "added||missing|It is not in old."}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
	if math.Abs(*c.GeometricMean-100) > 1e-9 || !slices.Equal(c.Interrupted, []string{"new"}) {
		t.Errorf("the geometric mean is %v, and %v were interrupted", *c.GeometricMean, c.Interrupted)
	}
	if *c.Scenes[0].HashMoved || c.Scenes[2].HashMoved != nil || !*c.Scenes[3].HashMoved || *c.Scenes[3].FirstMovedTick != 1 {
		t.Errorf("the hashes are misjudged: %+v", c.Scenes)
	}
}

func TestScenesOfOneNamePairByTheirWork(t *testing.T) {
	a, b := sceneWithMeans("duel", 1, 1), sceneWithMeans("duel", 5, 5)
	b.Work = "another"
	for _, s := range contrastOf([]Scene{a, b}, []Scene{b, a}, false).Scenes {
		if s.Problem != "" || s.Mean.Verdict != Noise {
			t.Errorf("%+v", s)
		}
	}
}

func TestPassesAreRankedByTheirChange(t *testing.T) {
	got := passChanges([]Pass{{"go", 0, 1, 1}, {"avoid", 5, 1, 1}, {"same", 9, 1, 1}, {"gone", 1, 1, 1}}, []Pass{{"avoid", 2, 1, 1}, {"go", 0, 3, 1}, {"same", 9, 1, 1}, {"new", 4, 1, 1}})
	if diff := cmp.Diff([]PassChange{{"new", GPU, 0, 4}, {"avoid", GPU, 5, 2}, {"go", CPU, 1, 3}, {"gone", GPU, 1, 0}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEverySettingThatDiffersIsFlagged(t *testing.T) {
	for _, part := range []string{"Device", "Machine", "Build", "Shaders", "Timers", "Settings"} {
		for i := range reflect.ValueOf(Report{}).FieldByName(part).NumField() {
			var r Report
			fields := reflect.ValueOf(&r).Elem().FieldByName(part)
			switch field := fields.Field(i); field.Kind() {
			case reflect.String:
				field.SetString("x")
			case reflect.Bool:
				field.SetBool(true)
			case reflect.Pointer:
				field.Set(reflect.New(field.Type().Elem()))
			case reflect.Float64:
				field.SetFloat(1)
			default:
				field.SetInt(1 << 30)
			}
			name := part + "." + fields.Type().Field(i).Name
			if ignored := strings.Contains("Device.Index Device.Memory Timers.Reason", name); (len(differences(&Report{}, &r)) == 0) != ignored {
				t.Errorf("a change of %s is flagged as %v", name, differences(&Report{}, &r))
			}
		}
	}
}

func TestExtremeTimesStillMakeJSON(t *testing.T) {
	scenes := [][]Scene{{sceneWithMeans("a", leastMS, mostMS)}, {sceneWithMeans("a", mostMS, mostMS)}, {sceneWithMeans("a", 0, 0)}, {sceneWithMeans("a")}, nil}
	for _, before := range scenes {
		for _, after := range scenes {
			if _, err := json.Marshal([]Contrast{contrastOf(before, after, false), contrastOf(before, after, true)}); err != nil {
				t.Errorf("%v against %v: %v", after, before, err)
			}
		}
	}
}
