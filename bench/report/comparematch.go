package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// match is a scene in two reports. One of them may lack it.
type match struct{ before, after *Scene }

func (m match) sameWork() bool {
	return m.before != nil && m.after != nil && m.before.Work == m.after.Work && m.before.Units == m.after.Units &&
		m.before.FirstFrame == m.after.FirstFrame && m.before.LastFrame == m.after.LastFrame
}

// timed is false for a scene that a wrong answer ended before its first repeat.
func (m match) timed() bool { return len(m.before.Repeats) > 0 && len(m.after.Repeats) > 0 }

// matchScenes pairs scenes by name. Two scenarios can share one, so those of the same work pair first.
func matchScenes(before, after []Scene) []match {
	matches, taken := make([]match, len(before)), make([]bool, len(after))
	for _, strictly := range []bool{true, false} {
		for i := range before {
			matches[i].before = &before[i]
			for j := 0; j < len(after) && matches[i].after == nil; j++ {
				if m := (match{&before[i], &after[j]}); !taken[j] && m.before.Name == m.after.Name && (m.sameWork() || !strictly) {
					matches[i], taken[j] = m, true
				}
			}
		}
	}
	for j := range after {
		if !taken[j] {
			matches = append(matches, match{after: &after[j]})
		}
	}
	return matches
}

func (m match) problem(before, after side) (Problem, string) {
	switch {
	case m.before == nil:
		return Missing, before.lacks(m.after.Name)
	case m.after == nil:
		return Missing, after.lacks(m.before.Name)
	case !m.sameWork():
		return OtherWork, strings.TrimSpace("The work differs: " + m.otherWork() + ". " + m.invalid(before, after))
	}
	if finding := m.invalid(before, after); finding != "" {
		return Invalid, finding
	}
	if !m.timed() {
		return Missing, "One of the two did not time it."
	}
	return "", ""
}

func (s side) lacks(name string) string {
	if i := slices.IndexFunc(s.Skipped, func(skipped Skipped) bool { return skipped.Name == name }); i >= 0 {
		return fmt.Sprintf("It was skipped in %s: %s", s.label, s.Skipped[i].Reason)
	}
	return "It is not in " + s.label + "."
}

func (m match) otherWork() string {
	a, b := m.before, m.after
	switch {
	case a.Units != b.Units:
		return fmt.Sprintf("%d units, then %d", a.Units, b.Units)
	case a.FirstFrame != b.FirstFrame || a.LastFrame != b.LastFrame:
		return fmt.Sprintf("frames %d-%d, then %d-%d", a.FirstFrame, a.LastFrame, b.FirstFrame, b.LastFrame)
	}
	return fmt.Sprintf("another scenario, camera or picture (%s, then %s)", a.Work, b.Work)
}

func (m match) invalid(before, after side) string {
	var findings []string
	note := func(label string, s *Scene) {
		if s.Valid != nil && !*s.Valid {
			findings = append(findings, strings.TrimSpace(fmt.Sprintf("It is invalid in %s. %s", label, s.Check.Finding)))
		}
	}
	note(before.label, m.before)
	note(after.label, m.after)
	return strings.Join(findings, " ")
}

func differences(before, after *Report) []Difference {
	found, others := []Difference{}, after.conditions()
	for i, c := range before.conditions() {
		if c.value != others[i].value {
			found = append(found, Difference{c.key, c.value, others[i].value})
		}
	}
	return found
}

type condition struct{ key, value string }

// conditions are what a run's times depend on, by their keys in the JSON. The device's number and its
// free memory are left out: they change from run to run of one machine.
func (r *Report) conditions() []condition {
	d, m, s := r.Device, r.Machine, r.Settings
	seed := ""
	if s.Seed != nil {
		seed = strconv.FormatUint(*s.Seed, 10)
	}
	return []condition{
		{"device.name", d.Name}, {"device.backend", d.Backend}, {"device.driver", d.Driver}, {"device.software", strconv.FormatBool(d.Software)},
		{"machine.os", m.OS}, {"machine.kernel", m.Kernel}, {"machine.cpu", m.CPU}, {"machine.cores", strconv.Itoa(m.Cores)},
		{"machine.memory", fmt.Sprintf("%.0f GiB", float64(m.Memory)/(1<<30))},
		{"build.version", r.Build.Version}, {"build.go", r.Build.Go}, {"build.platform", r.Build.Platform},
		{"shaders.digest", r.Shaders.Digest}, {"shaders.folder", r.Shaders.Folder}, {"timers.timing", string(r.Timers.Timing)},
		{"settings.preset", s.Preset}, {"settings.units", given(s.Units)}, {"settings.size", fmt.Sprintf("%dx%d", s.Width, s.Height)},
		{"settings.samples", strconv.Itoa(s.Samples)}, {"settings.repeats", strconv.Itoa(s.Repeats)},
		{"settings.duration_seconds", fmt.Sprint(s.Seconds)}, {"settings.window", strconv.FormatBool(s.Window)},
		{"settings.target_fps", fmt.Sprint(s.TargetFPS)}, {"settings.capacity", strconv.FormatBool(s.Capacity)},
		{"settings.ticks", given(s.Ticks)}, {"settings.seed", seed}, {"settings.camera", s.Camera}, {"settings.no_draw", strconv.FormatBool(s.NoDraw)},
	}
}

// given is empty for a setting that was left to the preset.
func given(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
