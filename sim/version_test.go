package sim

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var keepSaves = flag.Bool("keep", false, "write the saves of this format version that are missing, and add new fields to the list")

// revisions has the pinned hashes of each. New hashes are a new line, and then Revision rises.
var revisions = []string{
	1: "d0b4f82bd3cccc02 ae36702c96cda4e1 d325ee29ad896519",
	2: "d0b4f82bd3cccc02 21b6dd8f11e64e7b d325ee29ad896519 bfb2dcc6dde84913 65a28f0e77b94859",
}

func TestTheRevisionRisesWithThePinnedHashes(t *testing.T) {
	if pinned := skirmishHash + " " + smallSiegeHash + " " + borderlandHash + " " + copseHash + " " + covenHash; len(revisions) != Revision+1 || revisions[Revision] != pinned {
		t.Errorf("revision %d is not the latest, or does not have the hashes %s", Revision, pinned)
	}
}

// keptBattles are saved once for each format version, and those files never change.
var keptBattles = []struct {
	name    string
	fight   func(t *testing.T) battle
	content string // by contentOf
	hash    string // 50 ticks on, in the file's own revision
}{
	{"siege", func(t *testing.T) battle {
		b := open(t, smallSiege, siegeHeights(t))
		b.run(531)
		return b
	}, "tick 531, 209 alive, 10 events, 6068658dbe5de0d1", "76975c2013b538f5"},
	{"towns", func(t *testing.T) battle {
		b := open(t, strings.Replace(borderland, `name = "Red",`, `name = "Red", ai = true,`, 1))
		b.run(262)
		b.submit(scenario.Order{Tick: 262, Army: 3, Action: scenario.Move, To: at(60, 60), Via: []navmesh.Point{at(30, 50)}})
		b.run(1)
		return b
	}, "tick 263, 75 alive, 20 events, a40250b77bd767b4", "a7b976379b518e6e"},
	{"wilds", func(t *testing.T) battle {
		b := open(t, trek+"sky = { day_length = 40 }\nprovinces = { count = 6 }\n")
		b.run(90)
		return b
	}, "tick 90, 65 alive, 1 events, 58093e4814a00059", "5fa4d68d82b09d97"},
	{"copse", func(t *testing.T) battle {
		b := open(t, copse)
		b.run(261)
		return b
	}, "tick 261, 11 alive, 1 events, cf71f4d5c42d42dd", "ee214e7ef95d95cf"},
	{"coven", func(t *testing.T) battle {
		b := open(t, coven)
		b.run(137)
		return b
	}, "tick 137, 196 alive, 0 events, b62cf2a9c62114fc", "f9976c9386606e28"},
}

func keptPath(name string, version int) string {
	return fmt.Sprintf("testdata/%s.v%d.save", name, version)
}

func keptSave(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(keptPath(name, 1))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// contentOf tells of a battle in terms that no revision changes.
func contentOf(b battle) string {
	r, all := b.result(), sha256.New()
	for _, u := range b.units() {
		_, _ = fmt.Fprintln(all, u.ID, u.Army, u.Position.X, u.Position.Y, u.Health, u.Level)
	}
	for i := 0; r.Economy != nil && i < len(r.Economy.Books); i++ {
		_, _ = fmt.Fprintln(all, r.Economy.Books[i].Stock[:5], r.Economy.Carried[i][:5])
	}
	for id, p := range r.Wildlife.Species {
		for _, a := range b.animals(b.scenario.Wildlife.Species[id].Name) {
			_, _ = fmt.Fprintln(all, p.Born, p.Died, a.ID, a.Position.X, a.Position.Y, a.Health, a.Age, a.Food, a.State)
		}
	}
	for _, c := range b.characters() {
		_, _ = fmt.Fprintln(all, c.ID, c.Mana, c.Rests, c.Effects)
	}
	_, _ = fmt.Fprintln(all, r.Relations)
	return fmt.Sprintf("tick %d, %d alive, %d events, %x", r.Tick, len(b.units()), len(r.Events), all.Sum(nil)[:8])
}

// A later revision takes the second path with every file: it checks no hash, and must still find all there.
func TestKeptSavesOpenWholeInTheirOwnRevisionAndInALaterOne(t *testing.T) {
	for _, kept := range keptBattles {
		if _, err := os.Stat(keptPath(kept.name, archive.Save.Version)); err != nil && *keepSaves {
			if err := os.WriteFile(keptPath(kept.name, archive.Save.Version), kept.fight(t).save(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		device := openDevice(t, gpu.Options{Strict: true})
		for version := 1; version <= archive.Save.Version; version++ {
			file, err := os.ReadFile(keptPath(kept.name, version))
			if err != nil {
				t.Fatal(err)
			}
			save, err := ReadSave(kept.name, bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			outdated := *save
			outdated.Revision, outdated.Hash = Revision-1, ^save.Hash
			for _, save := range []*Save{save, &outdated} {
				world, err := save.Open(device)
				if err != nil {
					t.Fatal(err)
				}
				b := battle{world, t}
				content := contentOf(b)
				b.run(50)
				if hash := fmt.Sprintf("%016x", b.result().Hash); content != kept.content || save.Revision == Revision && hash != kept.hash {
					t.Errorf("%s, version %d, revision %d: got %q, %q", kept.name, version, save.Revision, content, hash)
				}
			}
		}
	}
}

func TestALaterRevisionSolvesItsOwnFieldsAndTiles(t *testing.T) {
	b := open(t, atWar+`map = { size = [120, 80], walls = [[58, 0, 62, 70]] }
army = [{ name = "west", nation = "Red", unit = "swordsman", count = 30, at = [20, 10] }]
order = [{ army = "west", do = "move", to = [100, 10] }]`)
	b.giveNow(scenario.Order{Action: scenario.Block, Outline: []navmesh.Point{at(70, 30), at(120, 30), at(120, 34), at(70, 34)}})
	b.run(100)
	sections, changed := sectionsOf(t, b.save()), 0
	for i, s := range sections {
		if s.Name == "tiles" || strings.HasPrefix(s.Name, "fields") {
			sections[i], changed = archive.NewSection(s.Name, s.Version, []byte("as some other solver had it")), changed+1
		}
	}
	if _, err := openSave(b.Device(), forge(archive.Save, Revision, sections)); err == nil || changed < 3 {
		t.Fatalf("its own revision has opened it with %d sections changed", changed)
	}
	world, err := openSave(b.Device(), forge(archive.Save, Revision-1, sections))
	if err != nil {
		t.Fatal(err)
	}
	later := battle{world, t}
	arrived := func() bool {
		return count(later.units(), func(u Unit) bool { return u.Position.DistanceTo(at(100, 10)) < 8*metre }) == 30
	}
	if later.run(20 * second); arrived() || !later.until(100*second, arrived) {
		t.Errorf("they have not gone round the wall and the obstacle: %+v", later.units())
	}
}

// Files have the names of Go's fields. To rename one, tag it with its name in the list.
func TestEveryFieldThatASaveMayHaveIsStillKept(t *testing.T) {
	const list = "testdata/fields.txt"
	var fields []string
	device := openDevice(t, gpu.Options{})
	for _, kept := range keptBattles {
		world, err := openSave(device, keptSave(t, kept.name))
		if err != nil {
			t.Fatal(err)
		}
		state := keep.Storing(world.set)
		world.keep(state)
		fields = append(fields, slices.DeleteFunc(state.Fields(), func(field string) bool {
			return strings.HasPrefix(field, "fields") || strings.HasPrefix(field, "tiles") // which a later revision discards
		})...)
	}
	text, _ := os.ReadFile(list)
	listed := slices.Collect(strings.Lines(string(text)))
	for _, field := range listed {
		if !slices.Contains(fields, strings.TrimSpace(field)) {
			t.Errorf("older saves have %q, which nothing restores", field)
		}
	}
	for _, field := range fields {
		if !slices.Contains(listed, field+"\n") {
			if listed = append(listed, field+"\n"); !*keepSaves {
				t.Errorf("%q is new: run this test with -keep", field)
			}
		}
	}
	if *keepSaves {
		slices.Sort(listed)
		if err := os.WriteFile(list, []byte(strings.Join(listed, "")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
