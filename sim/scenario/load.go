package scenario

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/archive"
)

const (
	formatVersion = 1
	defaultSeed   = 1
	defaultTicks  = 12_000
)

// The keys at the top of a scenario: those with plain values, and those of tables.
var (
	runKeys   = []string{"version", "seed", "ticks", "max_units", "max_field_tiles", "max_missiles", "max_particles", "max_spells", "max_effects", "scale", "skip", dayLengthKey}
	tableKeys = []string{
		"map", "sky", "terrain", "paint", "obstacle", "unit", "technology", "trigger", "tactics", "nation", "relation", "diplomacy",
		"army", "building", "zone", "order", "victory", "camera", "emitter", "plume",
		"economy", "resource", "deposit", "forest", "wizard",
		"provinces", "province",
		"wildlife", "herd", "species", "plant", "tree",
		skillKey, rangesKey,
	}
)

// Load reads the scenario in a file or, when no file has that name, the built-in one.
// Any error is of type Faults.
func Load(nameOrPath string) (*Scenario, error) {
	info, err := os.Stat(nameOrPath)
	if err != nil || info.IsDir() {
		var names []string
		for _, builtin := range Builtins() {
			if builtin.Name == fold(nameOrPath) {
				return Parse(builtin.Name, []byte(builtin.Text))
			}
			names = append(names, builtin.Name)
		}
		if errors.Is(err, fs.ErrNotExist) && filepath.Dir(nameOrPath) == "." {
			return nil, unknownScenario(nameOrPath, names)
		}
	}
	for _, kind := range []archive.Kind{archive.Save, archive.Replay} {
		if kind.Holds(nameOrPath) {
			return nil, Faults{{Source{File: nameOrPath}, "this is a " + kind.Name + ", and not a scenario"}}
		}
	}
	text, err := readFile(nameOrPath, scenarioFile)
	if err != nil {
		return nil, Faults{{Source{File: nameOrPath}, err.Error()}}
	}
	return parse(nameOrPath, text, true)
}

func unknownScenario(name string, builtins []string) Faults {
	advice := fileHint(name)
	if advice == "" {
		advice = hint(stem(name), builtins)
	}
	if name == "" {
		name = `""`
	}
	return Faults{{Source{File: name}, "no such file or built-in scenario" + advice}}
}

// Parse reads a scenario from text, and the map and rosters that it names from paths relative to
// file. Any error is of type Faults, and lists what is wrong with all of them.
func Parse(file string, text []byte) (*Scenario, error) {
	return parse(file, slices.Clone(text), false)
}

// parse keeps the text.
func parse(file string, text []byte, onDisk bool) (*Scenario, error) {
	err := scenarioFile.checkSize(int64(len(text)))
	if err == nil {
		text, err = decodeText(text)
	}
	if err != nil {
		return nil, Faults{{Source{File: file}, err.Error()}}
	}
	o := &origin{file: file, title: filepath.Base(file), onDisk: onDisk, text: text, builtins: shipped(), inputs: newInputs(contents{}, false)}
	return o.read()
}

// readScenario reads on past every fault, so its result is sound only if none was logged.
func readScenario(top section, builtins *catalogues) *Scenario {
	checkVersion(top)
	s := &Scenario{Name: stem(top.file), Seed: readSeed(top.get("seed"))}
	s.Ticks, _ = top.get("ticks").tick(defaultTicks)
	ground := readGround(top)
	ground.readTerrain(top)
	s.Map, s.Rockfall = ground.Layout, ground.rockfall
	if value := top.get("map"); value.given() {
		s.MapSource = value.source()
		s.MapSource.Value = ""
	}
	s.MaxFieldTiles = defaultFieldTiles
	if value := top.get("max_field_tiles"); value.given() {
		s.MaxFieldTiles, _ = value.whole(fewestFieldTiles, navmesh.MaxFieldTiles)
	}
	nations := newDirectory("nation")
	judge := newJudge(top.log)
	s.rules = readRulebook(top, builtins, judge)
	s.Warnings = s.rules.warnings
	s.Nations = readNations(top.get("nation"), nations, s.rules)
	wizards := wizardTables(top.get("wizard"), len(s.Nations))
	s.Nations = addWizards(s.Nations, wizards, nations)
	readRelations(top.get("relation"), s.Nations, nations)
	s.Diplomacy = s.readDiplomacy(top)
	armies := muster{log: top.log, scenario: s, ground: ground, nations: nations, judge: judge}
	armies.read(top.get("army"))
	armies.readWizards(wizards)
	armies.readProvinces(top)
	armies.readTowns(top)
	armies.readMaxMissiles(top.get("max_missiles"))
	s.Magic = armies.readMagic(top)
	armies.readScript(top)
	s.Sky = readSky(top)
	s.Wildlife = armies.readWildlife(top, builtins)
	s.Tactics, s.Particles = readTactics(top.get("tactics")), armies.readParticles(top)
	s.Cameras = readCameras(top.get("camera"), &armies)
	return s
}

func checkVersion(top section) {
	value := top.get("version")
	if !value.given() {
		top.missing("version", "start the file with version = "+strconv.Itoa(formatVersion))
	}
	if version, ok := value.decimal(); ok && version != (decimal{value: formatVersion * one}) {
		value.fail("this build of Myriad reads only version %d", formatVersion)
	}
}

func readSeed(value setting) uint64 {
	if !value.readable() {
		return defaultSeed
	}
	seed, err := strconv.ParseUint(strings.TrimPrefix(value.node.text, "+"), 0, 64)
	if err != nil || value.node.kind != unstable.Integer {
		value.fail("must be a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	return seed
}
