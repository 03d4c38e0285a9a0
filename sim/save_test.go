package sim

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const scuffle = atWar + `map.size = [60, 40]
army = [{ name = "west", nation = "Red", unit = "swordsman", roster = "0.csv" }, { name = "east", nation = "Blue", unit = "swordsman", count = 20, at = [30, 20] }]`

func openScuffle(t *testing.T) battle {
	t.Helper()
	b := open(t, scuffle, "x,y\n20,18\n20,20\n20,22\n")
	b.run(30)
	return b
}

func (b battle) save() []byte {
	b.t.Helper()
	var file bytes.Buffer
	if err := b.Save(&file); err != nil {
		b.t.Fatal(err)
	}
	return file.Bytes()
}

func openSave(device *gpu.Device, file []byte) (*World, error) {
	save, err := ReadSave("battle.save", bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	return save.Open(device)
}

func sectionsOf(t testing.TB, file []byte) (sections []archive.Section) {
	t.Helper()
	r, err := archive.NewReader(bytes.NewReader(file), archive.Save)
	for err == nil {
		var section archive.Section
		if section, err = r.Next(); err == nil {
			sections = append(sections, section)
		}
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	return sections
}

// forge writes a file whose checksums hold, whatever is in it.
func forge(kind archive.Kind, revision int, sections []archive.Section) []byte {
	var file bytes.Buffer
	w := archive.NewWriter(&file, kind, revision)
	for _, section := range sections {
		_ = w.Add(section)
	}
	_ = w.End()
	return file.Bytes()
}

// grafted returns sections in which the one of that name comes from others.
func grafted(sections, others []archive.Section, name string) []archive.Section {
	named := func(s archive.Section) bool { return s.Name == name }
	sections = slices.Clone(sections)
	sections[slices.IndexFunc(sections, named)] = others[slices.IndexFunc(others, named)]
	return sections
}

func TestASaveNeedsNoOtherFile(t *testing.T) {
	b := openScuffle(t)
	folder := filepath.Dir(b.scenario.Files[0])
	path := filepath.Join(t.TempDir(), "battle.save")
	if err := errors.Join(os.RemoveAll(folder), os.WriteFile(path, b.save(), 0o644)); err != nil {
		t.Fatal(err)
	}
	save, err := LoadSave(path)
	if err != nil {
		t.Fatal(err)
	}
	if !IsSave(path) || IsSave(folder) || save.Tick != 30 || save.Hash != b.result().Hash || save.Revision != Revision {
		t.Errorf("read %+v", save)
	}
	world, err := save.Open(openDevice(t, gpu.Options{Backend: gpu.Vulkan}))
	if err != nil {
		t.Fatal(err)
	}
	resumed := battle{world, t}
	b.run(40)
	if resumed.run(40); !bytes.Equal(resumed.save(), b.save()) {
		t.Errorf("they differ in %v", differingSections(b, resumed))
	}
}

func TestASaveHasTheLengthThatTheRunHasNow(t *testing.T) {
	b := openScuffle(t)
	b.save()
	b.scenario.Ticks = 77
	if save, err := ReadSave("", bytes.NewReader(b.save())); err != nil || save.Scenario.Ticks != 77 {
		t.Errorf("%+v: %v", save, err)
	}
}

func TestDigestsNameOnlyTheSectionThatDiffers(t *testing.T) {
	a, b := openScuffle(t), openScuffle(t)
	if differing := differingSections(a, b); differing != nil {
		t.Errorf("twins differ in %v", differing)
	}
	b.teleport(func(slot int) navmesh.Point { return at(float64(slot), 5) })
	b.submit(scenario.Order{Tick: 99, Action: scenario.Stop})
	if differing := differingSections(a, b); !slices.Contains(differing, "units/motions") || !slices.Contains(differing, "orders") || slices.Contains(differing, "units/lives") {
		t.Errorf("they differ in %v", differing)
	}
}

type fullDisk struct{ room int }

func (d *fullDisk) Write(data []byte) (int, error) {
	if d.room -= len(data); d.room < 0 {
		return 0, io.ErrShortWrite
	}
	return len(data), nil
}

func TestAFailedSaveIsToldOfAndTheBattleGoesOn(t *testing.T) {
	b := openScuffle(t)
	size, hash := len(b.save()), b.result().Hash
	for _, room := range []int{0, size / 2, size - 1} {
		if err := b.Save(&fullDisk{room}); !errors.Is(err, io.ErrShortWrite) || b.result().Hash != hash {
			t.Errorf("with room for %d of %d bytes: %v", room, size, err)
		}
	}
	b.run(1)
}

func TestABadSaveIsRefusedByNameAndTakesNoMemory(t *testing.T) {
	b := openScuffle(t)
	file := b.save()
	sections, flipped, newer := sectionsOf(t, file), slices.Clone(file), archive.Save
	flipped[len(file)/2] ^= 4
	newer.Version++
	b.run(1)
	later, other := sectionsOf(t, b.save()), sectionsOf(t, open(t, skirmish, scouts).save())
	held := b.Device().Allocated()
	for want, file := range map[string][]byte{
		"is empty":                 nil,
		"cut short":                file[:len(file)-1],
		"damaged":                  flipped,
		"goes on past its end":     append(slices.Clone(file), 0),
		"is a snapshot":            b.snapshot(),
		"format version 2":         forge(newer, Revision, sections),
		"of the engine":            forge(archive.Save, Revision+1, sections),
		`lacks section "scenario"`: forge(archive.Save, Revision, sections[1:]),
		"scenario is oversized":    forge(archive.Save, Revision, []archive.Section{archive.NewSection(scenarioSection, scenarioVersion, make([]byte, 40<<20))}),
		"over 1024 sections":       forge(archive.Save, Revision, slices.Repeat(sections, 100)),
		"and was saved with":       forge(archive.Save, Revision, grafted(sections, later, "units/motions")),
		"where its scenario":       forge(archive.Save, Revision, grafted(sections, other, "units/lives")),
	} {
		_, err := openSave(b.Device(), file)
		if faults, ok := errors.AsType[scenario.Faults](err); !ok || faults[0].File != "battle.save" || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if now := b.Device().Allocated(); now != held {
		t.Errorf("the device held %d bytes, and now %d", held, now)
	}
}

func TestAMadeUpStateEndsInAnErrorAndNoPanic(t *testing.T) {
	b := openScuffle(t)
	b.staff.Submit(scenario.Order{Tick: b.tick + 2, Army: 1 << 20, Action: scenario.Stop})
	world, err := openSave(b.Device(), b.save())
	for i := 0; err == nil && i < 5; i++ {
		err = world.Step()
	}
	if err == nil || !strings.Contains(err.Error(), "battle.save: its state is not that of a battle") {
		t.Errorf("got %v", err)
	}
}

// FuzzReadSave changes a section behind its checksum, as well as the bare file.
func FuzzReadSave(f *testing.F) {
	file := keptSave(f, "siege")
	sections := sectionsOf(f, file)
	for i, section := range sections[:2] {
		data, _ := section.Data()
		f.Add(uint8(i), data)
	}
	f.Add(uint8(2), file)
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		if which < 2 {
			changed := slices.Clone(sections)
			changed[which] = archive.NewSection(sections[which].Name, sections[which].Version, data)
			data = forge(archive.Save, Revision, changed)
		}
		save, err := ReadSave("battle.save", bytes.NewReader(data))
		if err == nil && save.Scenario == nil || err != nil && !strings.Contains(err.Error(), "battle.save") {
			t.Errorf("%+v: %v", save, err)
		}
	})
}

// FuzzOpenSave changes a section of the state. An older revision's hash is not checked, so the battle then runs.
func FuzzOpenSave(f *testing.F) {
	sections := sectionsOf(f, keptSave(f, "towns"))
	f.Add(uint8(slices.IndexFunc(sections, func(s archive.Section) bool { return s.Name == "town" })), uint32(4000), []byte{0x7F})
	f.Fuzz(func(t *testing.T, which uint8, offset uint32, patch []byte) {
		changed, i := slices.Clone(sections), max(int(which)%len(sections), 1)
		data, _ := sections[i].Data()
		data = slices.Clone(data)
		copy(data[int(offset)%(len(data)+1):], patch)
		changed[i] = archive.NewSection(sections[i].Name, sections[i].Version, data)
		device := openDevice(t, gpu.Options{})
		world, err := openSave(device, forge(archive.Save, 0, changed))
		if err != nil && device.Err() == nil && !strings.Contains(err.Error(), "battle.save") {
			t.Errorf("the file is not named: %v", err)
		}
		for i := 0; err == nil && i < 5; i++ {
			err = world.Step()
		}
	})
}
