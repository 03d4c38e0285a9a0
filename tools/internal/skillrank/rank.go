// Package skillrank measures what skills do to a standard battle, and ranks them by that for each point of mana.
package skillrank

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

// The limits of the bouts for each skill. Fewer would say little of their own noise.
const (
	FewestBouts = 8
	MostBouts   = 400
)

// Ranking is some skills, the best first.
type Ranking struct {
	Bouts      int        `json:"bouts"`
	Worth      float64    `json:"worth"` // of a side at the start, in points
	Thresholds Thresholds `json:"thresholds"`
	Plain      *Score     `json:"plain,omitzero"` // of the plain bolt, unless that was interrupted
	Skills     []Place    `json:"skills"`
}

// Score is what a skill did in a bout, on average.
type Score struct {
	Name    string   `json:"name"`
	Casts   float64  `json:"casts"`
	Touches float64  `json:"touches"`
	Mana    float64  `json:"mana"`
	Effect  Estimate `json:"effect"` // in percent of a side's worth
	// PerMana is in points of worth. It is nil if no mana was spent.
	PerMana *Estimate `json:"per_mana"`
	Flag    Flag      `json:"flag,omitzero"`
	Sure    bool      `json:"sure"` // it has that flag, or none, at both ends of its margin

	gist string
	cast bool // at all, which Casts may round away
}

// Place is a skill's in a ranking.
type Place struct {
	Rank int `json:"rank"`
	// Best and Worst are the ranks between which noise leaves it.
	Best  int    `json:"best"`
	Worst int    `json:"worst"`
	Seed  uint64 `json:"seed"`
	Score
}

// Rank fights a control, and then with the plain bolt and with each skill, until ctx ends. Each has a world to
// itself, so that its score is the same whichever others are ranked with it.
func Rank(ctx context.Context, device *gpu.Device, skills []scenario.Skill, bouts int) (*Ranking, error) {
	r := &Ranking{Bouts: bouts, Worth: sideWorth(), Thresholds: thresholds, Skills: []Place{}}
	if err := r.measure(ctx, device, skills); err != nil && !errors.Is(err, ctx.Err()) {
		return nil, err
	}
	order(r.Skills)
	return r, nil
}

func (r *Ranking) measure(ctx context.Context, device *gpu.Device, skills []scenario.Skill) error {
	plain, err := plainBolt()
	if err != nil {
		return err
	}
	progress, fought := console.NewProgress(len(skills)+2), 0
	defer progress.Clear()
	try := func(skill *scenario.Skill, control bool) (trial, error) {
		progress.Show(fought, func() string { return skill.Title })
		fought++
		arena, err := arenaFor(&plain, skill, r.Bouts, control)
		if err != nil {
			return trial{}, err
		}
		return fight(ctx, device, arena, r.Bouts)
	}
	control, err := try(&plain, true)
	if err != nil {
		return err
	}
	yardstick, err := try(&plain, false)
	if err != nil {
		return err
	}
	r.Plain = new(scoreOf(&plain, yardstick, control))
	for i := range skills {
		tried, err := try(&skills[i], false)
		if err != nil {
			return fmt.Errorf("seed %d: %w", skills[i].Seed, err)
		}
		r.Skills = append(r.Skills, Place{Seed: skills[i].Seed, Score: scoreOf(&skills[i], tried, control)})
	}
	return nil
}

func scoreOf(skill *scenario.Skill, tried, control trial) Score {
	each := func(total float64) float64 { return total / float64(len(tried.balances)) }
	tenths := func(x float64) float64 { return math.Round(10*x) / 10 }
	gain, mana := gainOf(tried.balances, control.balances), each(float64(tried.tally.Casts)*float64(skill.Cost)/float64(scenario.Point))
	s := Score{
		Name: skill.Title, Casts: tenths(each(float64(tried.tally.Casts))), Touches: tenths(each(float64(tried.tally.Touches))), Mana: tenths(mana),
		Effect: gain.times(100 / sideWorth()).rounded(), gist: skilltext.Gist(skill), cast: tried.tally.Casts > 0,
	}
	if mana > 0 {
		s.PerMana = new(gain.times(1 / mana).rounded())
	}
	s.judge()
	return s
}

// standing is what a skill is ranked by: first its tier, and then its merit. One that is free has no effect per
// mana. It comes before all that cost any if it surely does some good, and else counts as doing none.
func (s *Score) standing() (tier int, merit Estimate) {
	switch {
	case !s.cast:
		return -1, Estimate{}
	case s.PerMana != nil:
		return 0, *s.PerMana
	case s.Effect.exceeds(Estimate{}):
		return 1, s.Effect
	}
	return 0, Estimate{}
}

func (s *Score) surelyBeats(other *Score) bool {
	tier, merit := s.standing()
	otherTier, otherMerit := other.standing()
	return tier > otherTier || tier == otherTier && merit.exceeds(otherMerit)
}

func order(places []Place) {
	slices.SortStableFunc(places, func(a, b Place) int {
		tierA, meritA := a.standing()
		tierB, meritB := b.standing()
		return cmp.Or(cmp.Compare(tierB, tierA), cmp.Compare(meritB.Value, meritA.Value))
	})
	for i := range places {
		p := &places[i]
		p.Rank, p.Best, p.Worst = i+1, 1, len(places)
		for j := range places {
			if places[j].surelyBeats(&p.Score) {
				p.Best++
			} else if p.surelyBeats(&places[j].Score) {
				p.Worst--
			}
		}
	}
}
