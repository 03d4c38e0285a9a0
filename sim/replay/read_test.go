package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// refusal requires an error to be a fault of the file's, and returns its text.
func refusal(t testing.TB, err error) string {
	t.Helper()
	if faults, ok := errors.AsType[scenario.Faults](err); !ok || !strings.HasPrefix(faults[0].File, "test.replay") {
		t.Fatalf("got %v, want a fault that names the file", err)
	}
	return err.Error()
}

func TestCutPlaysAsFarAsItGoesOnceItHasAHash(t *testing.T) {
	file, last := keptFile(t, 1), scenario.Tick(0)
	for size := 1; size < len(file); size += min(61, max(len(file)-1-size, 1)) {
		r, err := readBytes(file[:size])
		if err != nil && last == 0 && strings.Contains(refusal(t, err), "cut short") {
			continue
		}
		if err != nil || !r.Cut || r.Last < max(last, HashEvery) || r.Check() != nil {
			t.Fatalf("cut to %d bytes, after %d ticks: %+v, %v", size, last, r, err)
		}
		last = r.Last
	}
	if last != lastTick {
		t.Errorf("less its last byte, it plays to %d", last)
	}
}

func TestFlippedBitIsNeverTakenForACut(t *testing.T) {
	file, random := keptFile(t, 1), rand.New(rand.NewPCG(1, 2))
	for at := 0; at < len(file); at += 1 + random.IntN(60) {
		hurt := slices.Clone(file)
		hurt[at] ^= 1 << random.IntN(8)
		if _, err := readBytes(hurt); strings.Contains(refusal(t, err), "cut short") {
			t.Fatalf("byte %d: %v", at, err)
		}
	}
}

func section(name string, data []byte) archive.Section {
	return archive.NewSection(name, sectionVersion, data)
}

func hashAt(tick scenario.Tick) []byte {
	return appendEntry(nil, hashEntry, tick, make([]byte, hashSize))
}

func TestRefusalsSayWhy(t *testing.T) {
	kept := keptFile(t, 1)
	sections, revision := sectionsOf(t, kept, archive.Replay)
	save, snapshot := sections[0], sections[len(sections)-1]
	with := func(more ...archive.Section) []byte {
		return fileOf(t, archive.Replay, revision, append([]archive.Section{save}, more...)...)
	}
	newer := archive.Replay
	newer.Version++
	bomb := section(partsSection, make([]byte, 8<<20))
	saved, err := save.Data()
	must(t, err)
	for want, file := range map[string][]byte{
		"is empty":                  nil,
		"this is a save":            saved,
		"format version":            fileOf(t, newer, revision, save),
		"use a newer one":           fileOf(t, archive.Replay, 1<<20, save),
		"past its end":              append(slices.Clone(kept), 0),
		"no save to start from":     fileOf(t, archive.Replay, revision),
		`"save" is out of place`:    with(save),
		`"log" is out of place`:     with(section(leapSection, make([]byte, 8)), section(logSection, hashAt(9))),
		`"log" has version 2`:       with(archive.NewSection(logSection, 2, nil)),
		"no replay has one":         with(section("banner", nil)),
		"tick 20 follows tick 40":   with(section(logSection, append(hashAt(40), hashAt(20)...))),
		"claims tick":               with(section(logSection, hashAt(20)[:5])),
		"neither an order nor":      with(section(partsSection, []byte("units\n")), section(logSection, hashAt(20))),
		"sees nothing":              with(section(cameraSection, make([]byte, binary.Size(key{})))),
		"names no tick":             with(section(leapSection, nil)),
		`"snapshot" is oversized`:   with(section(snapshotSection, make([]byte, 32<<20))),
		"holds at most 256 MiB":     with(slices.Repeat([]archive.Section{bomb.Padded()}, 33)...),
		"and camera, stored in":     with(slices.Repeat([]archive.Section{bomb}, 5)...),
		"at tick 20 is of tick 450": with(section(logSection, hashAt(20)), snapshot),
	} {
		r, err := readBytes(file)
		if err == nil {
			err = r.Check()
		}
		if got := refusal(t, err); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

// meter counts the bytes that are read.
type meter struct {
	io.ReaderAt
	bytes int
}

func (m *meter) ReadAt(data []byte, offset int64) (int, error) {
	n, err := m.ReaderAt.ReadAt(data, offset)
	m.bytes += n
	return n, err
}

func TestLaterSavesStayInTheFile(t *testing.T) {
	kept := keptFile(t, 1)
	file := &meter{ReaderAt: bytes.NewReader(kept)}
	r, err := read("test.replay", file)
	must(t, err)
	file.bytes = 0
	if save, err := r.saveAt(1); err != nil || save.Tick != 400 || file.bytes == 0 || file.bytes > len(kept)/2 {
		t.Errorf("a save read %d of %d bytes: %v", file.bytes, len(kept), err)
	}
}

// FuzzRead changes a whole file, and also sections whose checksums it then makes to hold.
func FuzzRead(f *testing.F) {
	kept := keptFile(f, 1)
	sections, revision := sectionsOf(f, kept, archive.Replay)
	names := []string{logSection, cameraSection, partsSection, leapSection, snapshotSection}
	for _, s := range append(sections[1:6:6], section(leapSection, []byte{60, 0, 0, 0, 7, 0, 0, 0})) {
		data, err := s.Data()
		must(f, err)
		f.Add(uint8(slices.Index(names, s.Name)), uint8(3), data)
	}
	f.Add(uint8(len(names)), uint8(0), kept)
	f.Fuzz(func(t *testing.T, name, place uint8, data []byte) {
		if int(name) < len(names) {
			data = fileOf(t, archive.Replay, revision, slices.Insert(slices.Clone(sections), 1+int(place)%len(sections), section(names[name], data))...)
		}
		r, err := readBytes(data)
		if err == nil {
			first, last := r.Stretch(r.Last)
			if view := r.Camera(float64(place)); first > last || last != r.Last || r.Watched() && !(key{Pose: poseOf(view)}).drawable() {
				t.Fatalf("its last stretch is from %d to %d of %d, and its camera %+v", first, last, r.Last, view)
			}
			err = r.Check()
		}
		if err != nil {
			refusal(t, err)
		}
	})
}
