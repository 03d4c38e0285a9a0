package main

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/manualtest"
)

const commandsPage = "docs/commands.md"

// flagsOn returns those that a page explains: in its inline code, and not in a whole command.
func flagsOn(page manualtest.Page) (flags []string) {
	for _, part := range page.Parts {
		for _, code := range part.Spans() {
			if regexp.MustCompile(`^(\w+ )?--[a-z]`).MatchString(code) {
				flags = append(flags, regexp.MustCompile(`--[a-z-]+`).FindAllString(code, -1)...)
			}
		}
	}
	return flags
}

func TestTheManualExplainsEveryFlagWhereItsCommandLeads(t *testing.T) {
	pages := map[string]manualtest.Page{}
	for _, page := range manualtest.Pages(t) {
		pages[page.Path] = page
	}
	for _, command := range modelOf(t).Children {
		if command.Hidden {
			continue
		}
		row := slices.IndexFunc(pages[commandsPage].Parts, func(part manualtest.Part) bool {
			return regexp.MustCompile("^\\| [^|]*`myriad " + command.Name + "[ `]").MatchString(part.Text)
		})
		if row < 0 {
			t.Errorf("%s has no row for %s", commandsPage, command.Name)
			continue
		}
		explained := flagsOn(pages[commandsPage])
		for _, target := range pages[commandsPage].Parts[row].Links() {
			file, _, _ := strings.Cut(target, "#")
			explained = append(explained, flagsOn(pages[path.Join("docs", file)])...)
		}
		for _, flag := range slices.Concat(command.AllFlags(true)...) {
			if !slices.Contains(explained, "--"+flag.Name) {
				t.Errorf("neither %s nor a page in its row explains %s --%s", commandsPage, command.Name, flag.Name)
			}
		}
	}
}

func TestEveryFlagOfTheManualExists(t *testing.T) {
	known := []string{"--array", "--job-name", "--output", "--clusters", "--mem"} // of sbatch
	for _, command := range modelOf(t).Children {
		for _, flag := range slices.Concat(command.AllFlags(true)...) {
			known = append(known, "--"+flag.Name)
		}
	}
	for _, page := range manualtest.Pages(t) {
		for _, flag := range flagsOn(page) {
			if !slices.Contains(known, flag) {
				t.Errorf("%s has %s, which no command takes", page.Path, flag)
			}
		}
	}
}
