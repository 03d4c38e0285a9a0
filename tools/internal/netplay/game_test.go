package netplay

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/proxytest"
)

// In threeWars, each player has the army of its nation's number. Grey is at peace, so the battle is never decided.
const threeWars = `version = 1
ticks = 1000000
max_units = 400
map.size = [160, 160]
economy = {}
nation = [{ name = "Red" }, { name = "Green" }, { name = "Blue" }, { name = "Grey", ai = true }]
relation = [{ between = ["Red", "Green"], state = "war" }, { between = ["Green", "Blue"], state = "war" }, { between = ["Blue", "Red"], state = "war" }]
army = [{ name = "red", nation = "Red", unit = "swordsman", count = 40, at = [72, 72] },
        { name = "green", nation = "Green", unit = "archer", count = 40, at = [88, 72] },
        { name = "blue", nation = "Blue", unit = "arsonist", count = 40, at = [80, 88] }]
building = [{ nation = "Red", unit = "castle", at = [25, 25] }, { nation = "Green", unit = "castle", at = [135, 25] },
            { nation = "Blue", unit = "castle", at = [25, 135] }, { nation = "Grey", unit = "castle", at = [135, 135] }]
`

const armySize = 40

// fidget is a session whose player gives an order at random after some of its ticks.
type fidget struct {
	lockstep.Session
	own   scenario.GroupRange
	dice  *rand.Rand
	given int
	after func(f *fidget) // each tick
	heard string
}

func (f *fidget) Poll() ([]string, error) {
	notices, err := f.Session.Poll()
	f.heard += strings.Join(notices, "\n")
	return notices, err
}

func (f *fidget) Step() (bool, error) {
	ran, err := f.Session.Step()
	if ran && f.dice.IntN(4) == 0 && f.order() == nil { // one that is given as the link drops is refused
		f.given++
	}
	if ran && f.after != nil {
		f.after(f)
	}
	return ran, err
}

func (f *fidget) order() (err error) {
	nation := f.Standing().Nation
	along := func() navmesh.Length { return navmesh.Length(60+f.dice.IntN(40)) * navmesh.Metre }
	order := scenario.Order{Army: scenario.ArmyID(nation), Action: scenario.AttackPlace, To: navmesh.Point{X: along(), Y: along()}}
	switch f.dice.IntN(5) {
	case 0:
		order = scenario.Order{Action: scenario.Train, Unit: "worker", Count: 1}
	case 1:
		order.Action = scenario.Move
	case 2, 3:
		var units bitmap.Bitmap
		for range armySize / 2 {
			units.Set(uint32(int(nation)*armySize + f.dice.IntN(armySize)))
		}
		order.Army, order.Group = 0, f.own.First+scenario.GroupID(f.given%f.own.Len())
		err = f.Give(scenario.Order{Action: scenario.Enrol, Group: order.Group, Units: groups.Ranges(units)})
	}
	order.Queued = f.dice.IntN(3) == 0
	return errors.Join(err, f.Give(order))
}

// finalHash plays a replay, which checks each of its hashes.
func finalHash(t *testing.T, path string) string {
	t.Helper()
	var outputs outfile.Set
	b, err := battle.Prepare(battle.Plan{Setup: battle.Setup{Replay: path}, Every: 1}, &outputs)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := b.Fight(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return outcome.Hash
}

func TestThreePlayersOnMixedBackEndsEndOnOneHashOverABadLink(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "wars.toml")
	if err := os.WriteFile(path, []byte(threeWars), 0o644); err != nil {
		t.Fatal(err)
	}
	const delay, jitter, code = 200 * time.Millisecond, 60 * time.Millisecond, "correct-horse-battery"
	ctx, end := context.WithTimeout(t.Context(), 10*time.Minute)
	defer end()
	var (
		outputs  [3]outfile.Set
		outcomes [3]battle.Outcome
		players  [3]*fidget
		all      sync.WaitGroup
	)
	files := func(i int) Files { return Files{Record: filepath.Join(folder, string(rune('a'+i)))} }
	play := func(ctx context.Context, i int, g *Game, backend string, after func(*fidget)) {
		defer g.Hangup()
		players[i] = &fidget{Session: g.session, own: g.Scenario().GroupsOf(g.session.Standing().Nation), dice: rand.New(rand.NewPCG(1, uint64(i))), after: after}
		g.session = players[i]
		var err error
		outcomes[i], err = g.Run(ctx, device.Choice{Backend: backend})
		if err = errors.Join(err, outcomes[i].Failure(), outputs[i].Commit()); err != nil {
			t.Errorf("player %d: %v", i, err)
			end()
		}
	}
	host, err := Host(battle.Setup{Scenario: path}, Address{usualMachine, "0"}, lockstep.Terms{Players: 3, Code: code, Speed: 1, Checks: 10}, files(0), &outputs[0])
	if err != nil {
		t.Fatal(err)
	}
	all.Go(func() { play(ctx, 0, host, gpu.GL, nil) })
	join := func(i int, nation, backend string, after func(*fidget, *proxytest.Proxy)) {
		link := proxytest.New(t, host.address, delay, jitter)
		all.Go(func() {
			g, err := Join(ctx, lockstep.Call{Address: link.Address, Code: code, Nation: nation}, files(i), &outputs[i])
			if err != nil {
				t.Error(err)
				end()
				return
			}
			play(t.Context(), i, g, backend, func(f *fidget) { after(f, link) })
		})
	}
	join(1, "Green", gpu.Vulkan, func(*fidget, *proxytest.Proxy) {})
	cut, returned := false, 0
	join(2, "Blue", gpu.GL, func(f *fidget, link *proxytest.Proxy) {
		switch {
		case !cut && f.given >= 25:
			cut = true
			link.Cut()
		case returned == 0 && strings.Contains(f.heard, "Going on from"):
			returned = f.given
		case returned > 0 && f.given >= returned+35:
			end()
		}
	})
	if all.Wait(); t.Failed() {
		return
	}
	for i, o := range outcomes {
		if o.Hash != outcomes[0].Hash || o.Ticks != outcomes[0].Ticks || finalHash(t, files(i).Record) != o.Hash || players[i].given < 25 {
			t.Errorf("player %d gave %d orders, and ended on %s at tick %d; the host on %s at %d", i, players[i].given, o.Hash, o.Ticks, outcomes[0].Hash, outcomes[0].Ticks)
		}
		if heard := players[i].heard; strings.Contains(heard, "desync") || strings.Contains(heard, "refused") || o.Network.Delay < 8 && i > 0 {
			t.Errorf("player %d had a delay of %d, and heard %s", i, o.Network.Delay, heard)
		}
	}
	if o := outcomes[1]; o.Backend != gpu.Vulkan || returned == 0 || !strings.Contains(players[1].heard, "A computer leader takes over") || o.Nations[1].Dead+o.Nations[0].Dead == 0 {
		t.Errorf("on %s, the nations ended as %+v after %s", o.Backend, o.Nations, players[1].heard)
	}
}

func TestAnAddressMayLeaveOutItsMachineOrItsPort(t *testing.T) {
	for text, want := range map[string]string{
		"": "127.0.0.1:7417", "9000": "127.0.0.1:9000", ":9000": ":9000", "10.0.0.5": "10.0.0.5:7417", " keep.example:1 ": "keep.example:1",
		"keep": "keep:7417", "::1": "[::1]:7417", "[::1]": "[::1]:7417", "[::1]:5": "[::1]:5",
		"keep:": "", "keep:65536": "", "70000": "", "a:b:c": "", "http://keep": "", "tcp://keep:1": "", "me@keep": "",
	} {
		if got, err := ParseAddress(text); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q is %v (%v), want %q", text, got, err, want)
		}
	}
}
