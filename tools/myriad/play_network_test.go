//go:build !headless

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/battle"
)

func TestWindowHostsAGameThatItCannotPause(t *testing.T) {
	duel, err := filepath.Abs("testdata/duel.toml")
	if err != nil {
		t.Fatal(err)
	}
	p := newDesktop(t).open("host", duel, "--listen", "127.0.0.1:0", "--size", "320x240", "--speed", "4")
	p.awaitTitle("lobby")
	p.xdotool("key space")
	p.shoot()
	out, err := p.command("myriad", "join", regexp.MustCompile(`127.0.0.1:\d+`).FindString(p.stderr()), "--headless", "--json").Output()
	p.check(err)
	var guest battle.Outcome
	p.check(json.Unmarshal(out, &guest))
	p.awaitTitle("Red wins")
	p.interrupt()
	if host := p.result(duel); host.Hash != guest.Hash || host.Network.Received == 0 {
		t.Errorf("the host ended on %s after %+v, and its guest on %s", host.Hash, host.Network, guest.Hash)
	}
}

func TestWindowJoinsLateAndEndsWithItsHost(t *testing.T) {
	d := newDesktop(t)
	d.check(os.WriteFile(filepath.Join(d.folder, "parade.toml"), []byte(parade+"[[nation]]\nname = 'Crowd'\n[[army]]\nname = 'crowd'\nnation = 'Crowd'\nunit = 'pedestrian'\ncount = 1\nat = [9, 9]\n"), 0o644))
	host := d.command("myriad", "host", "parade.toml", "--listen", "127.0.0.1:0", "--players", "1", "--headless", "--json")
	var result strings.Builder
	news, err := host.StderrPipe()
	d.check(err)
	host.Stdout = &result
	d.check(host.Start())
	first := make([]byte, 200)
	n, err := news.Read(first)
	d.check(err)
	p := d.open("join", regexp.MustCompile(`127.0.0.1:\d+`).FindString(string(first[:n])), "--size", "320x240")
	p.await("its nation", func() bool { return strings.Contains(p.stderr(), "Crowd has a player") })
	d.check(host.Process.Signal(os.Interrupt))
	d.check(host.Wait())
	p.awaitTitle("Broken off at tick")
	p.interrupt()
	if guest := p.result("parade.toml"); !strings.Contains(result.String(), guest.Hash) || !strings.Contains(p.stderr(), "the host ended the battle") {
		t.Errorf("the guest ended on %s after %s, and the host with %s", guest.Hash, p.stderr(), &result)
	}
}
