package scoresheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	columns     = 100 // that prose is wrapped to
	longestName = 16  // in a table of scenes
	factsIndent = 10
	lowsInBrief = "Times are ms a frame, without warm-up. A low is the fps at the mean time of the slowest 1% or 0.1% of the frames. Spread is the standard deviation of the repeats' means."
)

// Text returns a report for the terminal, with each scene's passes and worst frames if they are asked for.
func Text(r *report.Report, passes, spikes bool) string {
	var facts, notes, verdicts strings.Builder
	for _, f := range factsOf(r) {
		facts.WriteString(wrapped(fmt.Sprintf("%-*s", factsIndent, f.Name), f.Value, factsIndent))
	}
	parts := []string{facts.String()}
	for _, s := range r.Scenes {
		if passes && timed(s) {
			parts = append(parts, passesText(s))
		}
		if spikes && timed(s) {
			parts = append(parts, spikesText(r, s))
		}
		if s.Valid == nil || !*s.Valid {
			notes.WriteString(note(s.Name+" is "+validity(s.Valid), s.Check.Finding))
		}
	}
	if len(r.Scenes) > 0 {
		parts = append(parts, scenesText(r.Scenes), wrapped("", lowsInBrief, 0))
	}
	for _, s := range r.Skipped {
		notes.WriteString(note(s.Name+" was skipped", s.Reason))
	}
	for _, v := range verdictsOf(r) {
		verdicts.WriteString(note(v.Word, v.Sentence))
	}
	return paragraphs(append(parts, notes.String(), verdicts.String())...)
}

func scenesText(scenes []report.Scene) string {
	rows := [][]string{
		{"", "", "", "", "", "", "1%", "0.1%", "", "Units", "", "", ""},
		{"Scene", "Mean", "p50", "p95", "p99", "Worst", "low", "low", "Spread", "a sec", "Memory", "Limit", "Check"},
	}
	for _, s := range scenes {
		t, check := s.FrameMS, validity(s.Valid)
		if isFalse(s.Valid) {
			check = strings.ToUpper(check)
		}
		if !timed(s) {
			rows = append(rows, slices.Concat([]string{shortened(s.Name)}, slices.Repeat([]string{"-"}, len(rows[0])-2), []string{check}))
			continue
		}
		rows = append(rows, []string{shortened(s.Name), figure(t.Mean), figure(t.P50), figure(t.P95), figure(t.P99), figure(t.Worst),
			figure(s.FPS.Low1), figure(s.FPS.LowTenth), spreadOf(s), abridged(s.UnitsPerSecond), byteSize(s.Memory), limitName(s.Limit), check})
	}
	return console.Table(1, rows)
}

func passesText(s report.Scene) string {
	rows := [][]string{{"Pass", "GPU ms", "Share", "CPU ms", "Calls"}}
	for _, row := range passRows(s) {
		rows = append(rows, []string{row.Name, row.GPU, row.Share, row.CPU, row.Calls})
	}
	return note(s.Name, "the passes of a mean frame of "+figure(s.FrameMS.Mean)+" ms") + console.Table(1, rows)
}

func recursOf(s report.Scene) string {
	if len(s.Repeats) < 2 {
		return "One repeat cannot tell work from noise."
	}
	return "Work recurs, and noise does not."
}

func recurrence(s report.Scene, spike report.Spike) string {
	return console.Count(spike.Recurs) + " of " + console.Count(len(s.Repeats))
}

func spikesText(r *report.Report, s report.Scene) string {
	if len(s.Spikes) == 0 {
		return note(s.Name, "no frame stands out")
	}
	rows := [][]string{{"Pass that grew", "From ms", "To ms", "Frame", "Frame ms", "Tick", "Repeat", "Recurs"}}
	for _, spike := range s.Spikes {
		rows = append(rows, []string{cmp.Or(spike.Pass, "none"), figure(spike.UsualMS), figure(spike.PassMS), fmt.Sprint(spike.Frame), figure(spike.MS),
			fmt.Sprint(spike.Tick), fmt.Sprint(spike.Repeat), recurrence(s, spike)})
	}
	return note(s.Name, "the worst frames, where the median is "+figure(s.FrameMS.P50)+" ms. "+recursOf(s)) + console.Table(1, rows) +
		"Run the worst again: " + rerun(r, s) + "\n"
}

// shortened cuts a name down from its middle, since the names of scenarios often differ only at one end.
func shortened(name string) string {
	name = console.Plain(name)
	if uniseg.StringWidth(name) <= longestName {
		return name
	}
	var letters []string
	for g := uniseg.NewGraphemes(name); g.Next(); {
		letters = append(letters, g.Str())
	}
	for keep := min(len(letters), longestName); ; keep-- {
		short := strings.Join(letters[:keep-keep/2], "") + "…" + strings.Join(letters[len(letters)-keep/2:], "")
		if uniseg.StringWidth(short) <= longestName {
			return short
		}
	}
}

func note(subject, sentence string) string {
	return wrapped("", subject+when(sentence != "", ": ")+sentence, 2)
}

// wrapped returns whole lines of text, the first after a lead and the others indented.
func wrapped(lead, text string, indent int) string {
	var lines strings.Builder
	line, bare := lead, true
	for word := range strings.SplitSeq(console.Plain(text), " ") {
		if !bare && uniseg.StringWidth(line+" "+word) > columns {
			lines.WriteString(line + "\n")
			line, bare = strings.Repeat(" ", indent), true
		}
		line, bare = line+when(!bare, " ")+word, false
	}
	return lines.String() + strings.TrimRight(line, " ") + "\n"
}

// paragraphs puts an empty line between the parts that are not empty.
func paragraphs(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}
