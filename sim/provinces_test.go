package sim

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// fiveShires is five provinces of 40 by 40 m in a row. The fourth is sea, and so the fifth an island.
const (
	fiveShires = `map.size = [200, 40]
provinces = { image = "0.csv", table = "1.csv", capture = 2 }
`
	shiresTable = "id,r,g,b,name,type,owner,gold,roads\n1,1,0,0,West,,Red,10,2\n2,2,0,0,Middle,,,5,\n3,3,0,0,East,,Blue,,\n4,4,0,0,Sound,sea,,,\n5,5,0,0,Isle,,,,\n"

	westShire, middleShire, eastShire, isle province.ID = 0, 1, 2, 4
)

func shiresFiles(t *testing.T) []string {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, 25, 5))
	for i := range 25 * 5 {
		picture.SetNRGBA(i%25, i/25, color.NRGBA{R: uint8(1 + i%25/5), A: 255})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return []string{file.String(), shiresTable}
}

func (b battle) conquests() (taken []string) {
	for _, e := range b.result().Events {
		if e.Kind == ProvinceTaken {
			taken = append(taken, fmt.Sprint(e.From, " ", e.Subject, " ", e.To))
		}
	}
	return taken
}

// A sentry is a soldier who stays where it is put, and harms nobody to speak of.
const sentry = `unit.sentry = { speed = 0, health = 1000000, search = 1 }
`

func sentries(nation string, count, x, y int) string {
	return fmt.Sprintf("{ name = '%[1]s %[3]d %[4]d', nation = '%[1]s', unit = 'sentry', count = %[2]d, at = [%[3]d, %[4]d] },", nation, count, x, y)
}

func TestTheDeviceCountsSoldiersByProvinceAsGoWould(t *testing.T) {
	s := parse(t, atWar+`map.size = [130, 90]
provinces = { count = 70, sea = 0 }
army = [
  { name = "reds", nation = "Red", unit = "swordsman", count = 900, at = [30, 45], formation = "circle", spacing = 1.5 },
  { name = "blues", nation = "Blue", unit = "archer", count = 129, at = [115, 10] },
  { name = "hands", nation = "Blue", unit = "worker", count = 9, at = [115, 80] },
]
building = [{ nation = "Red", unit = "castle", at = [80, 70] }]`)
	var hashes []uint64
	for _, options := range []gpu.Options{{Strict: true}, {Strict: true, Backend: gpu.Vulkan}} {
		b := openOn(t, openDevice(t, options), s)
		b.run(1)
		want := make([][scenario.MaxNations]int, len(s.Provinces.List))
		for _, u := range b.units() {
			if u.Army < 2 {
				want[s.Provinces.At(u.Position)][s.Armies[u.Army].Nation]++
			}
		}
		b.run(5)
		for id := range want {
			if got := b.Province(province.ID(id)).Soldiers; got != want[id] {
				t.Errorf("province %d has %v, and the device counts %v", id, want[id][:2], got[:2])
			}
		}
		hashes = append(hashes, b.result().Hash)
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the back ends give %x", hashes)
	}
}

func TestAProvinceFallsToTwiceItsDefendersAndOnlyInWar(t *testing.T) {
	const peace = "nation = [{ name = 'Red' }, { name = 'Blue' }]\n"
	device := openDevice(t, gpu.Options{Strict: true})
	for _, trial := range []struct {
		nations, armies string
		want            []string
	}{
		{atWar, sentries("Red", 1, 60, 20) + sentries("Blue", 1, 180, 20), []string{"0 Middle -1", "1 Isle -1"}},
		{atWar, sentries("Red", 5, 85, 8) + sentries("Blue", 2, 115, 32), []string{"0 East 1"}},
		{atWar, sentries("Red", 4, 85, 8) + sentries("Blue", 2, 115, 32), nil},
		{peace, sentries("Red", 9, 85, 8) + sentries("Blue", 1, 20, 20), nil},
		{peace, sentries("Red", 2, 45, 8) + sentries("Blue", 1, 75, 32), nil},
	} {
		b := openOn(t, device, parse(t, trial.nations+fiveShires+sentry+"army = ["+trial.armies+"]", shiresFiles(t)...))
		if b.run(2 * second); b.conquests() != nil {
			t.Errorf("%s: %v are taken too soon", trial.armies, b.conquests())
		}
		if b.run(second); !slices.Equal(b.conquests(), trial.want) {
			t.Errorf("%s: %v are taken, and %v should be", trial.armies, b.conquests(), trial.want)
		}
		b.Close()
	}
}

func TestProvincesPayWhoeverOwnsThemThen(t *testing.T) {
	b := open(t, atWar+fiveShires+sentry+`economy.tax_period = 2
resource.gold = { start = 0, tax = 0 }
army = [`+sentries("Red", 1, 20, 20)+sentries("Blue", 1, 60, 20)+"]", shiresFiles(t)...)
	news := b.News()
	b.run(6*second + 1)
	if red, blue := b.Books(0), b.Books(1); red.Stock[scenario.Gold] != 30*scenario.Whole || blue.Stock[scenario.Gold] != 10*scenario.Whole || blue.Taxes[scenario.Gold] != blue.Stock[scenario.Gold] {
		t.Errorf("Red has %v and Blue %v", red.Stock[scenario.Gold], blue.Stock[scenario.Gold])
	}
	if first := news(); len(first) != 1 || first[0].Province != middleShire || len(news()) != 0 || b.result().Owners[middleShire] != 1 {
		t.Errorf("the news is %+v", first)
	}
}

func TestProvincesDecideVictory(t *testing.T) {
	const taken = 2*second + 4 // a capture, and a report's lag
	device := openDevice(t, gpu.Options{Strict: true})
	for terms, want := range map[string]string{
		"provinces = 2":                                 fmt.Sprint("Blue at ", taken),
		"provinces = 2, time = 1":                       fmt.Sprint("Blue at ", taken+second),
		"provinces = ['middle', 'East']":                fmt.Sprint("Blue at ", taken),
		"provinces = 2, nation = 'Red'":                 "undecided",
		"provinces = ['Middle', 'West']":                "undecided",
		"provinces = 'most', time = 3":                  "Blue at 60",
		"provinces = 'most', time = 1":                  "Red at 20", // who is level, but stronger
		"provinces = 'most', time = 3, nation = 'Red' ": "undecided",
	} {
		b := openOn(t, device, parse(t, atWar+fiveShires+sentry+"victory = [{ "+terms+" }]\narmy = ["+sentries("Red", 2, 20, 20)+sentries("Blue", 1, 60, 20)+"]", shiresFiles(t)...))
		got := "undecided"
		if r := b.finish(4 * second); r.Winner != nil {
			got = fmt.Sprint(b.scenario.Nations[*r.Winner].Name, " at ", r.Tick)
		}
		if b.Close(); got != want {
			t.Errorf("%s: %s, and not %s", terms, got, want)
		}
	}
}

const ledOverShires = `nation = [{ name = "Red", ai = true }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
unit.swordsman.speed = 8
victory = [{ provinces = 3 }]
` + fiveShires + sentry + `army = [
  { name = "host", nation = "Red", unit = "swordsman", count = 12, at = [20, 20] },
  { name = "exile", nation = "Blue", unit = "sentry", count = 1, at = [140, 20] },
]
`

func TestALeaderTakesEveryProvinceThatItCanWalkTo(t *testing.T) {
	b := open(t, ledOverShires, shiresFiles(t)...)
	r := b.finish(40 * second)
	if r.Winner == nil || *r.Winner != 0 || r.Victory.Terms != scenario.ByProvinces || r.Owners[eastShire] != 0 || r.Owners[isle] == 0 {
		t.Errorf("by tick %d the owners are %v, after %v", r.Tick, r.Owners, b.conquests())
	}
}

func TestAMarshalGoesForProvincesEvenInPeace(t *testing.T) {
	b := open(t, alone+`map.size = [90, 30]
provinces = { count = 3, sea = 0, capture = 1 }
unit.swordsman.speed = 8
victory = [{ provinces = 3 }]
army = [{ name = "host", nation = "Red", unit = "swordsman", count = 5, at = [10, 15] }]`)
	b.submit(scenario.Order{Action: scenario.Appoint})
	if r := b.finish(40 * second); r.Winner == nil {
		t.Errorf("the owners are %v", r.Owners)
	}
}

func TestAConquestResumesInMidClaimAndItsSaveNeedsNoFiles(t *testing.T) {
	s := parse(t, ledOverShires, shiresFiles(t)...)
	newRelay(t, 2, 101, 59, 43).run(t, s)
	b := openOn(t, openDevice(t, gpu.Options{}), s)
	world, err := openSave(b.Device(), b.save())
	if err != nil || world.Scenario().Files != nil || world.Province(westShire).Owner != 0 {
		t.Fatal(err)
	}
}

func TestInTheCampaignEveryNationSoonGrows(t *testing.T) {
	s, err := scenario.Load("campaign")
	if err != nil {
		t.Fatal(err)
	}
	b := openOn(t, openDevice(t, gpu.Options{}), s)
	r := b.finish(45 * second)
	for id, nation := range s.Nations {
		owned := len(slices.DeleteFunc(slices.Clone(r.Owners), func(owner scenario.NationID) bool { return int(owner) != id }))
		if owned < 3 || r.Nations[id].Spawned <= s.Armies[id].Count || r.Warnings != nil {
			t.Errorf("%s has %d provinces and has had %d units; %v", nation.Name, owned, r.Nations[id].Spawned, r.Warnings)
		}
	}
}
