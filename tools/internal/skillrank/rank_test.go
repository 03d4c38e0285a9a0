package skillrank

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func pinned(t *testing.T, title, pins string) scenario.Skill {
	t.Helper()
	changes := []scenario.Change{{Key: "title", Value: title}}
	for pin := range strings.FieldsSeq(pins + " targeting=area centred=false trail=linear range=30 area=5 speed=30 splits=1 recasts=0 cooldown=3") {
		key, value, _ := strings.Cut(pin, "=")
		changes = append(changes, scenario.Change{Key: key, Value: value})
	}
	ranges, err := new(scenario.Scenario).SkillRanges("random", changes...)
	if err != nil {
		t.Fatal(err)
	}
	return ranges.Roll(1)
}

func openDevice(t *testing.T) *gpu.Device {
	t.Helper()
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(device.Close)
	return device
}

func TestPlainlyUselessAndOverpoweringSkillsAreFlagged(t *testing.T) {
	r, err := Rank(t.Context(), openDevice(t), []scenario.Skill{
		pinned(t, "tickle", `scope=one_enemy stats=["defence"] amount.defence=0.001 duration=0.05 cost=20`),
		pinned(t, "doom", `scope=all_enemies stats=["health"] amount.health=200 iterations=1 cost=0 auto=false`),
		pinned(t, "armour", `scope=all_allies stats=["defence"] amount.defence=200 duration=10 cost=40`),
	}, FewestBouts)
	if err != nil {
		t.Fatal(err)
	}
	doom, armour, tickle := r.Skills[0], r.Skills[1], r.Skills[2]
	if doom.Name != "doom" || doom.Flag != Overpowering || !doom.Sure || doom.PerMana != nil || doom.Worst != 1 {
		t.Errorf("first is %+v", doom)
	}
	if armour.Name != "armour" || !armour.Effect.exceeds(Estimate{Value: thresholds.Useless}) {
		t.Errorf("second is %+v", armour)
	}
	if tickle.Flag != Useless || !tickle.Sure || tickle.Touches == 0 {
		t.Errorf("last is %+v", tickle)
	}
	if r.Plain.Flag != "" || !r.Plain.Sure {
		t.Errorf("the plain bolt has %+v", r.Plain)
	}
}

func TestInterruptedRankingHasWhatWasDone(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	r, err := Rank(ctx, openDevice(t), []scenario.Skill{pinned(t, "any", "")}, FewestBouts)
	if err != nil || len(r.Skills) != 0 || !strings.HasPrefix(r.Text(), "Rank") {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestMarginHoldsNineteenTimesInTwenty(t *testing.T) {
	const gain, repeats = 3, 4000
	random := rand.New(rand.NewPCG(1, 2))
	for _, shared := range []float64{0, 0.5, 0.95} {
		held := 0
		for range repeats {
			var tried, control [FewestBouts]float64
			for i := range tried {
				control[i] = random.NormFloat64()
				tried[i] = gain + shared*control[i] + math.Sqrt(1-shared*shared)*random.NormFloat64()
			}
			if e := gainOf(tried[:], control[:]); math.Abs(e.Value-gain) <= e.Margin {
				held++
			}
		}
		if share := float64(held) / repeats; math.Abs(share-0.95) > 0.012 {
			t.Errorf("with %v of the luck shared, it held in %v", shared, share)
		}
	}
}

func TestSkillThatChangesNothingHasNoEffectAndNoNoise(t *testing.T) {
	balances := []float64{300, -100, 700, 20, 0, -50, 900, 10}
	if got := gainOf(balances, balances).rounded(); got != (Estimate{}) {
		t.Errorf("got %+v", got)
	}
}

func scored(name string, effect, margin, mana float64) Place {
	s := Score{Name: name, Effect: Estimate{effect, margin}, cast: true}
	if mana > 0 {
		s.PerMana = new(s.Effect.times(sideWorth() / 100 / mana))
	}
	s.judge()
	return Place{Score: s}
}

func TestFlagWithinTheNoiseIsNotSure(t *testing.T) {
	for _, c := range []struct {
		Place
		flag Flag
		sure bool
	}{
		{scored("nothing", 1, 2, 500), Useless, true},
		{scored("little", 4, 3, 500), Useless, false},
		{scored("a little more", 6, 3, 500), "", false},
		{scored("fair", 30, 4, 1000), "", true},
		{scored("cheap trifle", 15, 4, 1), "", true},
		{scored("cheap", 60, 4, 100), Overpowering, true},
		{scored("free", 60, 4, 0), Overpowering, true},
		{scored("dear but crushing", 86, 4, 3000), Overpowering, false},
	} {
		if c.Flag != c.flag || c.Sure != c.sure {
			t.Errorf("%s is %q, and sure is %t", c.Name, c.Flag, c.Sure)
		}
	}
}

func TestRanksThatNoiseCouldSwapSaySo(t *testing.T) {
	places := []Place{{Score: Score{Name: "uncast"}}, scored("idle", 1, 3, 0), scored("b", 30, 4, 1000), scored("a", 32, 4, 1000), scored("free", 10, 3, 0)}
	order(places)
	type span struct {
		name        string
		best, worst int
	}
	var got []span
	for _, p := range places {
		got = append(got, span{p.Name, p.Best, p.Worst})
	}
	if want := []span{{"free", 1, 1}, {"a", 2, 3}, {"b", 2, 3}, {"idle", 4, 4}, {"uncast", 5, 5}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
