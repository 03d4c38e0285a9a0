package skilltext

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Describe says in a few sentences how a skill flies, whom it touches, what it does to them and what it costs.
func Describe(s *scenario.Skill) string {
	sentences := []string{flight(s), touch(s)}
	sentences = append(sentences, effects(s)...)
	if s.Recasts > 0 {
		sentences = append(sentences, fmt.Sprintf("A spell that has touched anybody flies on to another %s within %s, %s",
			side(s, 1), metres(s.Range), [...]string{"once", "up to twice", fmt.Sprintf("up to %d times", s.Recasts)}[min(s.Recasts, 3)-1]))
	}
	return strings.Join(append(sentences, price(s)), ". ") + "."
}

// Gist is a line for a label or a table, such as "area, circular, 3 allies: +12 health ×3, +20 defence".
func Gist(s *scenario.Skill) string {
	return fmt.Sprintf("%v, %v, %s: %s", s.Targeting, s.Trail, Whom(s), Changes(s))
}

// Whom returns a skill's scope, such as "3 allies" or "all enemies".
func Whom(s *scenario.Skill) string {
	if s.MostTargets() == 0 {
		return "all " + side(s, 0)
	}
	return strconv.Itoa(s.MostTargets()) + " " + side(s, s.MostTargets())
}

// Changes returns what a skill does to one that it touches, such as "-12 health ×3, -20 defence".
func Changes(s *scenario.Skill) string {
	sign, changes := "-", make([]string, len(s.Changes))
	if s.Scope.Helps() {
		sign = "+"
	}
	for i, change := range s.Changes {
		if changes[i] = sign + amount(change); !change.Stat.Returns() && s.Iterations > 1 {
			changes[i] += " ×" + strconv.Itoa(s.Iterations)
		}
	}
	return strings.Join(changes, ", ")
}

func flight(s *scenario.Skill) string {
	text := "Sends a spell"
	if s.Splits > 1 {
		text = fmt.Sprintf("Sends %d spells", s.Splits)
	}
	if s.Spread > 0 && matters(s, "spread") {
		text += fmt.Sprintf(", %d° apart,", s.Spread)
	}
	switch {
	case s.RoundCaster():
		text += " out to the rim of a circle round the caster"
	case s.Targeting == scenario.SingleTarget:
		text += fmt.Sprintf(" after an %s up to %s away", side(s, 1), metres(s.Range))
	case s.Targeting == scenario.AreaTarget:
		text += fmt.Sprintf(" at a place up to %s away", metres(s.Range))
	case s.Trail == scenario.Circular:
		text += fmt.Sprintf(" out to a ring of up to %s in radius", metres(s.Range))
	default:
		text += fmt.Sprintf(" along a way of up to %s", metres(s.Range))
	}
	text += ". " + byNumber(s.Splits, "It flies", "They fly")
	switch {
	case s.Trail == scenario.Circular:
		text += " three laps round the caster"
	case s.Trail == scenario.Sinusoidal && s.Sway > 0:
		text += fmt.Sprintf(" in %s of %s to each side", byNumber(s.Waves, "a wave", strconv.Itoa(s.Waves)+" waves"), metres(s.Sway))
	case s.Targeting != scenario.SingleTarget || s.Splits == 1 || s.Spread == 0: // the others bow outwards
		text += " straight"
	}
	if text += " at up to " + metres(s.Speed) + "/s"; s.Height > 0 {
		text += ", rising to " + metres(s.Height)
	}
	return text
}

func touch(s *scenario.Skill) string {
	subject, whom := byNumber(s.Splits, "It", "Each"), fmt.Sprintf("up to %d %s", s.MostTargets(), side(s, s.MostTargets()))
	switch {
	case s.MostTargets() == 0:
		whom = "every " + side(s, 1)
	case s.MostTargets() == 1 && s.Targeting == scenario.SingleTarget:
		return subject + " touches that " + side(s, 1) + " alone"
	case s.MostTargets() == 1 && s.Targeting == scenario.VectorTarget:
		whom = "the first " + side(s, 1)
	case s.MostTargets() == 1:
		whom = "the nearest " + side(s, 1)
	}
	switch {
	case s.Targeting == scenario.VectorTarget:
		return fmt.Sprintf("%s touches %s in its path, which is %s wide", subject, whom, metres(s.Width))
	case s.RoundCaster():
		return fmt.Sprintf("%s then touches %s within %s of the caster", subject, whom, metres(s.Area))
	}
	return fmt.Sprintf("%s touches %s within %s of where it lands", subject, whom, metres(s.Area))
}

func effects(s *scenario.Skill) (sentences []string) {
	var lasting, passing []string
	for _, change := range s.Changes {
		if change.Stat.Returns() {
			passing = append(passing, amount(change))
		} else {
			lasting = append(lasting, amount(change))
		}
	}
	subject, gives, lends := "A touch", " takes ", " takes away "
	if s.Scope.Helps() {
		gives, lends = " restores ", " adds "
	}
	if lasting != nil {
		text := subject + gives + listed(lasting)
		if s.Iterations > 1 {
			text += fmt.Sprintf(", %s over %s", times(s.Iterations), seconds(s.Duration))
		}
		sentences, subject = append(sentences, text), "It also"
	}
	if passing != nil {
		sentences = append(sentences, subject+lends+listed(passing)+" for "+seconds(s.Duration))
	}
	return sentences
}

func price(s *scenario.Skill) string {
	cost := "no"
	if s.Cost > 0 {
		cost = points(s.Cost)
	}
	text := fmt.Sprintf("A cast costs %s mana, and the next waits %s", cost, seconds(s.Cooldown))
	if !s.Auto {
		text += ". It is cast only on an order"
	}
	return text
}

func matters(s *scenario.Skill, key string) bool {
	for _, p := range s.Parameters() {
		if p.Key == key {
			return p.Matters
		}
	}
	return false
}

func side(s *scenario.Skill, count int) string {
	if s.Scope.Helps() {
		return byNumber(count, "ally", "allies")
	}
	return byNumber(count, "enemy", "enemies")
}

func byNumber(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

func times(count int) string {
	if count == 2 {
		return "twice"
	}
	return strconv.Itoa(count) + " times"
}

func listed(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func amount(change scenario.StatChange) string {
	return points(change.Amount) + " " + change.Stat.String()
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func points(p scenario.Points) string { return number(float64(p) / float64(scenario.Point)) }

func metres(l navmesh.Length) string { return l.String() + " m" }

func seconds(t scenario.Tick) string { return number(float64(t)/scenario.TicksPerSecond) + " s" }
