//go:build !headless

package main

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// invocation is a line of myriad's that has parsed as it was written, and can be changed.
type invocation struct {
	command   string
	arguments []string
	flags     []flagValue
}

type flagValue struct{ name, value string }

func (r *reader) parse(args []string) *invocation {
	r.Helper()
	if args[0] == "--help" || args[0] == "--version" { // parsing these would end the test's process
		return &invocation{command: args[0]}
	}
	parser, err := kong.New(&commandLine{})
	r.check(err)
	parsed, err := parser.Parse(args)
	if err != nil {
		r.Fatalf("myriad %s: %v", strings.Join(args, " "), err)
	}
	line := &invocation{command: parsed.Selected().Name}
	args = slices.Delete(slices.Clone(args), slices.Index(args, line.command), slices.Index(args, line.command)+1)
	for i := 0; i < len(args); i++ {
		word, isFlag := strings.CutPrefix(args[i], "--")
		name, value, joined := strings.Cut(word, "=")
		switch {
		case !isFlag:
			line.arguments = append(line.arguments, word)
			continue
		case joined:
		case slices.ContainsFunc(parsed.Flags(), func(f *kong.Flag) bool { return f.Name == name && f.IsBool() }):
			value = "true"
		default:
			i++
			value = args[i]
		}
		line.flags = append(line.flags, flagValue{name, value})
	}
	return line
}

func (l *invocation) args() []string {
	args := append([]string{l.command}, l.arguments...)
	for _, flag := range l.flags {
		args = append(args, "--"+flag.name+"="+flag.value)
	}
	return args
}

func (l *invocation) has(names ...string) bool {
	return slices.ContainsFunc(l.flags, func(f flagValue) bool { return slices.Contains(names, f.name) })
}

func (l *invocation) drop(name string) *invocation {
	l.flags = slices.DeleteFunc(l.flags, func(f flagValue) bool { return f.name == name })
	return l
}

func (l *invocation) set(name, value string) *invocation {
	l.flags = append(l.drop(name).flags, flagValue{name, value})
	return l
}

const (
	fewTicks    = 14 // a profile and a benchmark leave out the first 10
	smallSize   = "320x240"
	largeBattle = 30_000
)

// smaller is what each flag becomes where it is given. No verdict is left to the machine's speed.
var smaller = map[string]string{
	"seeds": "1-2", "count": "2", "duration": "0.1s", "frames": "12-13", "start": "2", "device": "0",
	"target-fps": "0.01", "threshold": "1000",
}

// shrink makes the line quick, and returns the status with which it must exit.
func (l *invocation) shrink() (status int) {
	for i, flag := range l.flags {
		if value, found := smaller[flag.name]; found && flag.value != "all" {
			l.flags[i].value = value
		}
	}
	if l.has("shot", "video") || l.command == "skill" && l.has("sheet") {
		l.set("size", smallSize)
	}
	if l.has("video") {
		l.set("fps", "2")
	}
	if l.has("video") && l.has("from", "to") {
		l.set("from", "2").set("to", "6")
	}
	if l.has("rank") {
		l.drop("seeds").drop("count").set("bouts", "8")
	}
	switch l.command {
	case "run", "sweep", "replay":
		l.shrinkBattle()
	case "play", "host":
		if len(l.arguments) > 0 && !l.has("workshop") || l.command == "host" {
			l.set("speed", "64").shrinkBattle()
		}
		l.set("size", smallSize)
	case "join":
		if !l.has("headless") {
			l.set("size", smallSize)
		}
	case "bench":
		return l.shrinkBench()
	}
	return 0
}

func (l *invocation) shrinkBattle() {
	l.set("ticks", strconv.Itoa(fewTicks))
	if l.has("load") {
		l.set("ticks", strconv.Itoa(2*fewTicks))
	}
	if l.command == "replay" || len(l.arguments) == 0 {
		return
	}
	scaled := slices.ContainsFunc(l.flags, func(f flagValue) bool { return strings.HasPrefix(f.value, "scale=") })
	if s, err := scenario.Load(l.arguments[0]); err == nil && s.MaxUnits > largeBattle && !scaled {
		l.flags = append(l.flags, flagValue{"set", "scale=0.02"})
	}
}

func (l *invocation) shrinkBench() (status int) {
	if l.has("list") {
		return 0
	}
	if len(l.arguments) == 0 {
		l.arguments = []string{"melee"}
	}
	l.drop("preset").drop("ticks").set("quick", "true").set("repeat", "2")
	if !l.has("no-draw") {
		l.set("size", smallSize)
	}
	if l.has("at") {
		l.set("at", "12")
	}
	switch ofSuite := slices.ContainsFunc(bench.Scenes(), func(s bench.Scene) bool { return s.Name == l.arguments[0] }); {
	case l.has("capacity"): // a rate that nothing holds ends the search at its least
		l.set("target-fps", "100000")
		return 1
	case ofSuite:
		l.set("units", strconv.Itoa(bench.FewestUnits))
	case path.Ext(l.arguments[0]) != ".replay":
		l.set("ticks", strconv.Itoa(fewTicks))
	}
	return 0
}
