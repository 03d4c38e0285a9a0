package bake

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// cacheFixture is a model with a digest, and an empty cache.
type cacheFixture struct {
	*puppet
	t      *testing.T
	folder string
	poses  atomic.Int64
}

func newCacheFixture(t *testing.T) *cacheFixture {
	f := &cacheFixture{puppet: newCube(gltf.Clip{Name: "wait", Seconds: 1}), t: t, folder: filepath.Join(t.TempDir(), "cache")}
	t.Setenv(cacheVariable, f.folder)
	f.Digest[0] = 1
	pose := f.Pose
	f.Pose = func(clip int, seconds float64, positions, normals []mgl32.Vec3) {
		f.poses.Add(1)
		pose(clip, seconds, positions, normals)
	}
	return f
}

// fetch tells a bake from a hit by the poses that it took.
func (f *cacheFixture) fetch(r Recipe) (m *Model, baked bool) {
	f.t.Helper()
	f.poses.Store(0)
	m, err := Cached(&f.Model, r)
	if err != nil {
		f.t.Fatal(err)
	}
	return m, f.poses.Load() > 20
}

func (f *cacheFixture) files() []string {
	entries, _ := os.ReadDir(f.folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (f *cacheFixture) write(name string, data []byte, age time.Duration) {
	path, then := filepath.Join(f.folder, name), time.Now().Add(-age)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		f.t.Fatal(err)
	}
	if err := os.Chtimes(path, then, then); err != nil {
		f.t.Fatal(err)
	}
}

func TestCacheGivesBackTheWholeModel(t *testing.T) {
	f := newCacheFixture(t)
	f.Materials[cloth] = stripes(gltf.Clamp)
	want, first := f.fetch(battle(0, 0, 0, gltf.Rest))
	got, second := f.fetch(battle(0, 0, 0, gltf.Rest))
	if !first || second {
		t.Errorf("baked the first time: %v; the second: %v", first, second)
	}
	if !cmp.Equal(got, want, cmp.Comparer(slices.Equal[[]uint8]), cmp.Comparer(slices.Equal[[]Point])) {
		t.Error("the cached model differs")
	}
}

func TestAnyChangeMissesTheCache(t *testing.T) {
	f, r := newCacheFixture(t), recipe(0)
	f.fetch(r)
	for what, change := range map[string]func(){
		"the digest":             func() { f.Digest[5]++ },
		"the turn":               func() { r.Turn++ },
		"the clips":              func() { r.Clips = append(r.Clips, Source{gltf.Rest}) },
		"the reader's poses":     func() { f.carry(func(_ int, share float64) vec { return vec{x: share} }) },
		"the reader's materials": func() { f.Materials[cloth].DoubleSided = true },
		"the baker":              func() { version()[0]++ },
	} {
		change()
		if _, baked := f.fetch(r); !baked {
			t.Errorf("a change to %s went unnoticed", what)
		}
	}
}

func TestDamagedEntryIsBakedAnewAndReplaced(t *testing.T) {
	f := newCacheFixture(t)
	m, _ := f.fetch(recipe(0))
	name := f.files()[0]
	whole := encode(m, name)
	flipped := slices.Clone(whole)
	flipped[len(flipped)-50] ^= 1
	for what, data := range map[string][]byte{"empty": nil, "cut short": whole[:len(whole)/2], "flipped": flipped, "another's": encode(m, "other")} {
		f.write(name, data, 0)
		_, first := f.fetch(recipe(0))
		if _, second := f.fetch(recipe(0)); !first || second {
			t.Errorf("%s: baked the first time: %v; the second: %v", what, first, second)
		}
	}
}

func TestModelIsBakedWithoutACache(t *testing.T) {
	f := newCacheFixture(t)
	f.Digest = [32]byte{}
	if _, baked := f.fetch(recipe(0)); !baked || len(f.files()) != 0 {
		t.Errorf("with no digest: baked %v, and left %v", baked, f.files())
	}
	f.Digest[0] = 1
	f.write("", nil, 0) // a file is in the folder's way
	if _, baked := f.fetch(recipe(0)); !baked {
		t.Error("with no folder, it was not baked")
	}
}

func TestWritersAtOnceLeaveOneWholeEntry(t *testing.T) {
	f := newCacheFixture(t)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if _, err := Cached(&f.Model, recipe(0)); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if _, baked := f.fetch(recipe(0)); baked || len(f.files()) != 1 {
		t.Errorf("baked again: %v, with files %v", baked, f.files())
	}
}

func TestPruningDropsTheLeastRecentlyUsedAndNothingOfTheUsers(t *testing.T) {
	f := newCacheFixture(t)
	m, _ := f.fetch(recipe(0))
	used := f.files()[0]
	data := encode(m, used)
	named := func(digit, suffix string) string { return strings.Repeat(digit, 64) + entrySuffix + suffix }
	want := []string{used, named("1", ""), named("3", ".7"+partialSuffix), "bread.baked", "notes.txt"}
	for name, hours := range map[string]int{
		used: 9, want[1]: 1, named("2", ""): 2, want[2]: 0, named("4", ".7"+partialSuffix): 5, want[3]: 99, want[4]: 99,
	} {
		f.write(name, data, time.Duration(hours)*time.Hour)
	}
	f.fetch(recipe(0))
	prune(f.folder, 2*int64(len(data)))
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), f.files()); diff != "" {
		t.Error(diff)
	}
}
