//go:build !headless

package main

import (
	"image"
	"strings"
	"testing"
)

func TestWindowRecordsSavesAndSeeks(t *testing.T) {
	p := playParade(t, "--paused", "--ticks", "440", "--speed", "64", "--record", "parade.replay")
	p.awaitTitle(`paused at tick 0\)`)
	_, home := guard(p.shoot())
	p.xdotool("mousemove 240 180 mousedown 2 mousemove 280 180 mousemove 340 180 mouseup 2 key period key F5")
	p.await("a save", func() bool { return strings.Contains(p.stderr(), "Quick save.save") })
	p.xdotool("key space")
	p.awaitTitle(`Ended at tick 440`)
	p.interrupt()
	p.result("parade.toml", "--ticks", "440")

	p = p.play("data/myriad/saves/Quick save.save", "--size", "320x240", "--paused")
	p.awaitTitle(`paused at tick 1\)`)
	p.interrupt()
	p.result("parade.toml")

	p = p.play("parade.replay", "--size", "480x360", "--paused", "--start", "410", "--profile")
	p.awaitTitle(`paused at tick 410\)`)
	p.awaitGuard("where it was dragged", func(b image.Rectangle) bool { return b.Min.X > home.Min.X+80 })
	for _, move := range [][2]string{
		{"key comma", `paused at tick 409\)`}, {"key bracketleft", `paused at tick 209\)`}, {"key braceright", `Ended at tick 440`},
		{"key 1", `paused at tick 44\)`}, {"mousemove 400 332 mousedown 1 mousemove 100 200 mouseup 1", `paused at tick 0\)`},
	} {
		p.xdotool(move[0])
		p.awaitTitle(move[1])
	}
	p.xdotool("key c")
	p.awaitGuard("before the scenario's camera", func(b image.Rectangle) bool { return near(b.Min, home.Min) })
	p.xdotool("key period key period")
	p.awaitTitle(`paused at tick 2\)`)
	p.interrupt()
	p.result("parade.toml")
}
