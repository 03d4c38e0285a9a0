package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// remark is a line of a notice, and the thing that it is about, if any.
type remark struct {
	text  string
	thing *thing
}

// compile reads a plan through the very text that saving it would write, so that the two cannot differ.
// Its rosters lie in a folder of their own until the scenario holds them.
func compile(p *plan, name string) (*scenario.Scenario, []remark) {
	path := name + ".toml"
	if slices.ContainsFunc(p.things, func(t thing) bool { return t.painted }) {
		folder, err := os.MkdirTemp("", "myriad-sandbox-")
		if err != nil {
			return nil, []remark{{text: "Painted armies need a temporary folder: " + err.Error()}}
		}
		defer func() { _ = os.RemoveAll(folder) }() // what is left there does no harm
		path = filepath.Join(folder, path)
	}
	d := draftOf(p, path, func(file string) string { return file })
	for _, r := range d.rosters {
		if err := os.WriteFile(r.path, r.data, 0o600); err != nil {
			return nil, []remark{{text: "Painted armies need a temporary file: " + err.Error()}}
		}
	}
	s, remarks := d.check(path)
	if s != nil {
		s.Files = slices.DeleteFunc(s.Files, func(file string) bool { return file != p.ground.file && file != p.ground.heightmap })
	}
	return s, remarks
}

// check returns the scenario of a draft whose rosters are written, or else a fault for each thing that has any.
func (d *draft) check(path string) (*scenario.Scenario, []remark) {
	s, err := scenario.Parse(path, d.text)
	if err == nil {
		err = sim.Check(s)
	}
	if err == nil {
		return s, nil
	}
	var remarks []remark
	for _, fault := range faultsOf(err) {
		r := remark{text: causeOf(fault)}
		if i := slices.IndexFunc(d.rosters, func(f file) bool { return f.path == fault.File }); i >= 0 {
			r = remark{"some of its units are off the map", d.rosters[i].owner}
		} else if fault.File == path && fault.Line > 0 && fault.Line <= len(d.owners) {
			r.thing = d.owners[fault.Line-1]
		}
		if r.thing != nil {
			r.text = r.thing.title() + ": " + r.text
		}
		if r.thing == nil || !slices.ContainsFunc(remarks, func(earlier remark) bool { return earlier.thing == r.thing }) {
			remarks = append(remarks, r)
		}
	}
	return nil, remarks
}

func faultsOf(err error) scenario.Faults {
	if faults, ok := errors.AsType[scenario.Faults](err); ok {
		return faults
	}
	return scenario.Faults{{Cause: err.Error()}}
}

// lineNumber is of a text that the player has never seen.
var lineNumber = regexp.MustCompile(`,? (from|on) line \d+`)

func causeOf(f scenario.Fault) string {
	cause := lineNumber.ReplaceAllString(f.Cause, "")
	switch f.Key {
	case "army.at", "building.at", "deposit.at", "forest.at":
		return fmt.Sprintf("at %s, %s", f.Value, cause)
	case "order.to":
		return "the place that it is sent to " + cause
	}
	return cause
}

// causesOf words the faults of a draft that no file holds. Those of a user's own file keep their place in it.
func causesOf(err error) (causes []string) {
	for _, fault := range faultsOf(err) {
		if fault.File == unwritten || fault.File == "" {
			causes = append(causes, causeOf(fault))
		} else {
			causes = append(causes, fault.Error())
		}
	}
	return causes
}

func remarksOf(lines ...string) (remarks []remark) {
	for _, line := range lines {
		remarks = append(remarks, remark{text: line})
	}
	return remarks
}

// faultInName returns "" for a name that can stand beside some others.
func faultInName(name string, others []string) string {
	d := bareDraft()
	d.line("[[nation]]\nname = 'n'")
	for _, each := range append(others, name) {
		d.line("[[army]]\nnation = 'n'\nunit = 'pedestrian'\ncount = 1\nat = [1, 1]\nname = %s", console.TOMLString(each))
	}
	_, err := scenario.Parse(unwritten, d.text)
	if err == nil {
		return ""
	}
	switch faults := faultsOf(err); {
	case faults[len(faults)-1].Line != bytes.Count(d.text, []byte("\n")): // it is another's, which Run will tell of
		return ""
	case strings.HasPrefix(faults[len(faults)-1].Cause, "another"):
		return fmt.Sprintf("The name %q is taken.", name)
	default:
		return "That will not do: " + faults[len(faults)-1].Cause + "."
	}
}
