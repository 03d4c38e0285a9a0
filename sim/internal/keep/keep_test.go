package keep

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/archive"
)

type banner struct {
	Motto  string
	colour [3]uint8
}

type regiment struct {
	men      int
	pay      uint64
	routed   bool
	banner   *banner
	files    [][]int32
	officers []string
	Lookout  func() `keep:"-"`
}

func regiments() []regiment {
	return []regiment{
		{men: math.MinInt, pay: math.MaxUint64, routed: true, banner: &banner{"Ζήτω", [3]uint8{255, 0, 7}}, files: [][]int32{{math.MaxInt32, -1}, nil, {}}},
		{men: math.MaxInt, officers: []string{"", "a"}},
	}
}

func stored(t testing.TB, pointer any) []archive.Section {
	t.Helper()
	state := Storing(nil)
	state.Section("army").Value("v", pointer)
	sections, err := state.Sections()
	if err != nil {
		t.Fatal(err)
	}
	return sections
}

func restore(sections []archive.Section, pointer any) error {
	state := Restoring(nil, sections, 1<<20)
	state.Section("army").Value("v", pointer)
	return state.Finish()
}

func TestValuesComeBackExactlyAndInNewMemory(t *testing.T) {
	want, shared := regiments(), []regiment{{men: 3, banner: &banner{Motto: "old"}}, {}, {}}
	got := shared
	if err := restore(stored(t, &want), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v: %v", got, err)
	}
	if shared[0].men != 3 || shared[0].banner.Motto != "old" {
		t.Errorf("the former list became %+v", shared)
	}
}

func TestALaterReleaseMayAddReorderRenameAndLengthen(t *testing.T) {
	type former struct {
		men, horses int32
		goods       [2]int
	}
	type present struct {
		goods   [3]int
		mounts  int `keep:"horses"`
		wagons  int
		captain *banner
		men     int
	}
	captain := &banner{Motto: "new"}
	got := present{wagons: 9, captain: captain}
	err := restore(stored(t, &former{100, 20, [2]int{4, 5}}), &got)
	if want := (present{[3]int{4, 5}, 20, 9, captain, 100}); err != nil || got != want {
		t.Errorf("got %+v: %v", got, err)
	}
}

func TestWhatCannotBeRestoredIsNamed(t *testing.T) {
	type roll struct{ men []int }
	type fixedRoll struct {
		men []int `keep:"fixed"`
	}
	file := stored(t, &roll{[]int{1, 300}})
	newer := slices.Clone(file)
	newer[0].Version++
	for want, err := range map[string]error{
		`does not know the field "v.men#"`: restore(file, &struct{ women []int }{}),
		"v.men[] cannot be 300":            restore(file, &struct{ men []uint8 }{}),
		"v.men has 2 elements":             restore(file, &fixedRoll{make([]int, 3)}),
		"which cannot be kept":             restore(file, &struct{ men []float32 }{}),
		`does not know section "navy"`:     restore(append(file, archive.NewSection("navy", version, nil)), &roll{}),
		"two sections":                     restore(slices.Concat(file, file), &roll{}),
		"has version 2":                    restore(newer, &roll{}),
		"is oversized":                     restore([]archive.Section{archive.NewSection("army", version, make([]byte, 1<<21))}, &roll{}),
		"claims a list of 1099511627776": restore(stored(t, &struct {
			count int `keep:"men#"`
		}{1 << 40}), &roll{}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

type walk struct {
	ID       uint32
	Position [2]int32
	Gait     uint32
	Noise    uint32
	_        uint32
}

func walks(count int) (words []uint32) {
	d := rand.New(rand.NewPCG(1, 2))
	for i := range uint32(count) {
		gait := uint32(uint16(d.IntN(9)-4)) | uint32(uint16(d.IntN(9)-4))<<16
		words = append(words, 1_000_000+i, 700*i, -i, gait, d.Uint32(), 0)
	}
	return words
}

func TestRecordsComeBackAndOnlyNoiseTakesRoom(t *testing.T) {
	l := layoutOf(reflect.TypeFor[walk]())
	for _, count := range []int{0, 1, 2, 20_000} {
		want := walks(count)
		data := l.encode(want)
		if got, err := l.decode(data, wordSize*len(want)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%d records differ: %v", count, err)
		}
		if size := archive.NewSection("", version, data).Stored(); size > 100+count*11/2 {
			t.Errorf("%d records take %d bytes", count, size)
		}
	}
}

func TestRecordsOpenInAnotherLayout(t *testing.T) {
	type later struct {
		Noise, Fatigue, ID uint32
		Position           [2]int32
		Pace               uint32 `keep:"Gait"`
	}
	was := walks(3)
	data := layoutOf(reflect.TypeFor[walk]()).encode(was)
	got, err := layoutOf(reflect.TypeFor[later]()).decode(data, 1000)
	if want := []uint32{was[10], 0, was[6], was[7], was[8], was[9]}; err != nil || !slices.Equal(got[6:12], want) {
		t.Errorf("got %v, want %v: %v", got, want, err)
	}
	if _, err := layoutOf(reflect.TypeFor[later]()).decode(data, 71); err == nil {
		t.Error("three records fitted in the room of two")
	}
	if _, err := layoutOf(reflect.TypeFor[struct{ ID uint32 }]()).decode(data, 1000); err == nil || !strings.Contains(err.Error(), "Position") {
		t.Errorf("a field was dropped: %v", err)
	}
}

func FuzzValues(f *testing.F) {
	seed, _ := stored(f, new(regiments()))[0].Data()
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second []regiment
		if restore([]archive.Section{archive.NewSection("army", version, data)}, &first) != nil || len(first) > 1000 {
			return
		}
		if err := restore(stored(t, &first), &second); err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("%+v became %+v: %v", first, second, err)
		}
	})
}

func FuzzRecords(f *testing.F) {
	l := layoutOf(reflect.TypeFor[walk]())
	f.Add(l.encode(walks(5)))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := l.decode(data, 1000)
		if err != nil {
			return
		}
		if second, err := l.decode(l.encode(first), 1000); err != nil || !slices.Equal(first, second) {
			t.Errorf("%v became %v: %v", first, second, err)
		}
	})
}
