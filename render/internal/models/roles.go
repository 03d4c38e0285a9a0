package models

import (
	"regexp"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/render/internal/gltf"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Roles has a clip, or gltf.Rest, for each scenario.Role.
type Roles [len(parts)]int

// part is how the clip for a role is told by the words of its name.
type part struct {
	name    string   // counts even within a longer word
	others  []string // that will do, best first
	shunned []string // make a clip the last resort
}

var parts = [...]part{
	scenario.IdleRole: {
		"idle",
		strings.Fields("idling stand standing survey breathe breathing wait waiting"),
		strings.Fields("jump sit sitting lie lying sleep swim fall crouch hit react up to pose"),
	},
	scenario.WalkRole: {
		"walk",
		strings.Fields("march marching trot jog jogging run running gallop sprint move moving fly flying crawl swim"),
		strings.Fields("back backward backwards strafe left right turn start stop end jump crouch attack to pose"),
	},
	scenario.AttackRole: {
		"attack",
		strings.Fields("melee slash swing strike chop stab thrust punch bite kick shoot shooting fire throw cast spellcast"),
		strings.Fields("idle block jump walk run hit react pose"),
	},
	scenario.DeathRole: {
		"death",
		strings.Fields("die dies dying dead killed defeat defeated"),
		strings.Fields("idle pose"),
	},
}

// word splits "1H_MeleeAttack02" into H, Melee and Attack.
var word = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

// misfit ranks a name for the part, lowest first. It is nil for a name that does not fit at all.
func (p part) misfit(name string) []int {
	var words []string
	for _, w := range word.FindAllString(action(name), -1) {
		if len(w) > 1 { // one letter only tells variants apart
			words = append(words, strings.ToLower(w))
		}
	}
	has := func(w string) bool { return slices.Contains(words, w) }
	rank, shunned := 0, 0
	if !strings.Contains(strings.ToLower(action(name)), p.name) {
		if rank = 1 + slices.IndexFunc(p.others, has); rank == 0 {
			return nil
		}
	}
	if slices.ContainsFunc(p.shunned, has) {
		shunned = 1
	}
	return []int{shunned, rank, len(words)}
}

func (p part) best(clips []gltf.Clip) int {
	best, least := gltf.Rest, []int(nil)
	for i, clip := range clips {
		if misfit := p.misfit(clip.Name); misfit != nil && (least == nil || slices.Compare(misfit, least) < 0) {
			best, least = i, misfit
		}
	}
	return best
}

// guess fills the roles for which no clip is named.
func guess(clips []gltf.Clip, named map[scenario.Role]int) Roles {
	var roles Roles
	for role, p := range parts {
		clip, ok := named[scenario.Role(role)]
		if !ok {
			clip = p.best(clips)
		}
		roles[role] = clip
	}
	// A lone clip with no name, or with its exporter's ("Take 001"), is most often a walk.
	if len(clips) == 1 && len(roles.Spare(1)) == 1 {
		roles[scenario.WalkRole] = 0
	}
	return roles
}

// lacking names the roles with no clip. Of a building, only its death counts.
func (r Roles) lacking(building bool) (names []string) {
	for role, clip := range r {
		if clip == gltf.Rest && (!building || scenario.Role(role) == scenario.DeathRole) {
			names = append(names, parts[role].name)
		}
	}
	return names
}

// Spare lists those of so many clips that have no role.
func (r Roles) Spare(clips int) (spare []int) {
	for clip := range clips {
		if !slices.Contains(r[:], clip) {
			spare = append(spare, clip)
		}
	}
	return spare
}
