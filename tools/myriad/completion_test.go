package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/completion"
)

func modelOf(t *testing.T) *kong.Node {
	t.Helper()
	parser, err := kong.New(&commandLine{})
	if err != nil {
		t.Fatal(err)
	}
	return parser.Model.Node
}

// offered returns the words that finish a line, and then its kind of paths in brackets.
func offered(model *kong.Node, line string) (all []string) {
	offer := completion.Complete(model, strings.Split(line, " "), offerOf)
	for _, word := range offer.Words {
		all = append(all, word.Text)
	}
	if offer.Paths != "" {
		all = append(all, "["+string(offer.Paths)+"]")
	}
	return all
}

func TestCompletionKnowsWhereInTheLineItIs(t *testing.T) {
	model := modelOf(t)
	for line, want := range map[string]string{
		"sw":                         "sweep",
		"--json --backend gl ru":     "run rules",
		"nonsense r":                 "",
		"run cla":                    "clash [files]",
		"run --caption --seed 3 cla": "clash [files]",
		"run --seed=3 cla":           "clash [files]",
		"run clash cla":              "",
		"check clash cla":            "clash [files]",
		"run --tra":                  "--tracks --trace",
		"run -- --tra":               "[files]",
		"run --ticks ":               "",
		"run --shot ":                "[files]",
		"run --backend ":             "gl vulkan",
		"run --backend=v":            "vulkan",
		"run --nonsense=":            "",
		"bench --out ":               "[folders]",
		"bench --preset q":           "quick",
		"bench mel":                  "melee [files]",
		"bench wiz":                  "wizards [files]",
		"compare --metric p9":        "p95 p99",
		"path --layers costs,r":      "costs,regions costs,routes",
		"scenarios cla":              "clash",
		"completion ":                "bash zsh fish",
	} {
		if got := strings.Join(offered(model, line), " "); got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func TestEveryCommandFlagAndArgumentIsCompleted(t *testing.T) {
	model := modelOf(t)
	for _, command := range model.Children {
		if slices.Contains(offered(model, ""), command.Name) == command.Hidden {
			t.Errorf("%s is offered though hidden, or not offered", command.Name)
		}
		if command.Hidden {
			continue
		}
		values := slices.Clone(command.Positional)
		for _, flag := range slices.Concat(command.AllFlags(true)...) {
			if values = append(values, flag.Value); !slices.Contains(offered(model, command.Name+" -"), "--"+flag.Name) {
				t.Errorf("%s does not offer --%s", command.Name, flag.Name)
			}
		}
		for _, value := range values {
			tag := value.Tag.Get("offers")
			if value.Flag == nil && tag == "" && value.Name != "addr" {
				t.Errorf("the argument %s of %s has no offers tag", value.Name, command.Name)
			}
			for name := range strings.SplitSeq(tag, ",") {
				if name != "" && offers[name] == nil {
					t.Errorf("%s of %s offers %q, which is unknown", value.Name, command.Name, name)
				}
			}
		}
	}
}
