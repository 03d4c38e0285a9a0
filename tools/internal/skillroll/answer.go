package skillroll

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/picture"
	"github.com/myriad-sim/myriad/tools/internal/skillrank"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

const textWidth = 100

// Answer is the document of `myriad skill`.
type Answer struct {
	Skills   []Entry            `json:"skills"`
	Ranking  *skillrank.Ranking `json:"ranking,omitzero"`
	Warnings []string           `json:"warnings"`
	TOML     string             `json:"toml,omitzero"`
	Sheet    *picture.Written   `json:"sheet,omitzero"`
	Video    *film.Written      `json:"video,omitzero"`

	brief bool // a file was asked for
}

// Entry is one skill.
type Entry struct {
	Seed        uint64   `json:"seed"`
	Name        string   `json:"name"`
	Ranges      string   `json:"ranges"`
	Description string   `json:"description"`
	Targeting   string   `json:"targeting"`
	Trail       string   `json:"trail"`
	Scope       string   `json:"scope"`
	Changes     []Change `json:"changes"`
	// Parameters are by their keys in a [skill.NAME], and Idle are the keys of those that make no difference to this skill.
	Parameters map[string]json.RawMessage `json:"parameters"`
	Idle       []string                   `json:"idle"`

	skill *scenario.Skill
}

// Change is what a touch does to a stat.
type Change struct {
	Stat    string  `json:"stat"`
	Amount  float64 `json:"amount"` // below 0 for a skill that harms
	Returns bool    `json:"returns"`
}

func answerOf(skills []scenario.Skill, warnings []string) *Answer {
	a := &Answer{Skills: make([]Entry, len(skills)), Warnings: append([]string{}, warnings...)}
	for i := range skills {
		a.Skills[i] = entryOf(&skills[i])
	}
	return a
}

func entryOf(s *scenario.Skill) Entry {
	e := Entry{
		Seed: s.Seed, Name: s.Title, Ranges: s.Base, Description: skilltext.Describe(s),
		Targeting: s.Targeting.String(), Trail: s.Trail.String(), Scope: s.Scope.String(),
		Parameters: map[string]json.RawMessage{}, Idle: []string{}, skill: s,
	}
	for _, change := range s.Changes {
		amount := float64(change.Amount) / float64(scenario.Point)
		if !s.Scope.Helps() {
			amount = -amount
		}
		e.Changes = append(e.Changes, Change{change.Stat.String(), amount, change.Stat.Returns()})
	}
	for _, p := range s.Parameters() {
		if e.Parameters[p.Key] = json.RawMessage(p.Text); !p.Matters { // a number, a word or a flag is the same in TOML and JSON
			e.Idle = append(e.Idle, p.Key)
		}
	}
	return e
}

func (a *Answer) warn(warnings ...string) { a.Warnings = append(a.Warnings, warnings...) }

// Text implements console.Document. With a file to hold the rest, it has only a line for each of several skills.
func (a *Answer) Text() string {
	var parts []string
	files := a.files()
	switch {
	case a.Ranking != nil:
		parts = append(parts, a.Ranking.Text())
	case len(a.Skills) > 1 && a.brief:
		parts = append(parts, a.list())
	default:
		for _, e := range a.Skills {
			parts = append(parts, e.text())
		}
	}
	if files != nil {
		parts = append(parts, console.Table(2, files))
	}
	return strings.Join(parts, "\n")
}

func (a *Answer) list() string {
	rows := [][]string{{"Seed", "Name", "What it does"}}
	for _, e := range a.Skills {
		rows = append(rows, []string{fmt.Sprint(e.Seed), e.Name, skilltext.Gist(e.skill)})
	}
	return console.Table(3, rows)
}

func (a *Answer) files() (rows [][]string) {
	if a.TOML != "" {
		rows = append(rows, []string{"TOML", a.TOML})
	}
	if a.Sheet != nil {
		rows = append(rows, []string{"Sheet", a.Sheet.String()})
	}
	if a.Video != nil {
		rows = append(rows, []string{"Film", a.Video.String()})
	}
	return rows
}

// text gives the parameters that matter, with those of each table, such as look.trail, on lines of their own.
func (e Entry) text() string {
	lines := append([]string{console.Plain(fmt.Sprintf("%s (seed %d of %s)", e.Name, e.Seed, e.Ranges))}, paragraph(e.Description)...)
	var tables []string
	items := map[string][]string{}
	for _, p := range e.skill.Parameters() {
		if !p.Matters {
			continue
		}
		dot := strings.LastIndex(p.Key, ".")
		table := p.Key[:max(dot, 0)]
		if items[table] == nil {
			tables = append(tables, table)
		}
		items[table] = append(items[table], p.Key[dot+1:]+" = "+strings.Trim(p.Text, `"`))
	}
	const margin = 12
	for _, table := range tables {
		for _, line := range console.Wrap(items[table], textWidth-margin) {
			lines, table = append(lines, fmt.Sprintf("%-*s%s", margin, table, line)), ""
		}
	}
	return strings.Join(lines, "\n  ") + "\n"
}

func paragraph(text string) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= textWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
