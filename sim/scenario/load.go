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
)

const (
	formatVersion = 1
	defaultSeed   = 1
	defaultTicks  = 12_000
)

// The keys at the top of a scenario: those with plain values, and those of tables.
var (
	runKeys   = []string{"version", "seed", "ticks", "max_units", "max_field_tiles", "max_missiles", "max_particles"}
	tableKeys = []string{
		"map", "terrain", "paint", "obstacle", "unit", "technology", "trigger", "tactics", "nation", "relation", "diplomacy",
		"army", "building", "zone", "order", "victory", "camera", "emitter", "plume",
		"economy", "resource", "deposit", "forest", "wizard",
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
	text, err := readFile(nameOrPath, scenarioFile)
	if err != nil {
		return nil, Faults{{Source{File: nameOrPath}, err.Error()}}
	}
	s, err := Parse(nameOrPath, text)
	if err == nil {
		s.Files = slices.Insert(s.Files, 0, nameOrPath)
	}
	return s, err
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
	err := scenarioFile.checkSize(int64(len(text)))
	if err == nil {
		text, err = decodeText(text)
	}
	if err != nil {
		return nil, Faults{{Source{File: file}, err.Error()}}
	}
	var log faultLog
	root := parseDocument(file, text, &log)
	if root == nil {
		return nil, log.err()
	}
	top, _ := setting{log: &log, file: file, node: root}.section(slices.Concat(runKeys, tableKeys)...)
	scenario := readScenario(top)
	if err := log.err(); err != nil {
		return nil, err
	}
	scenario.Files = log.read
	return scenario, nil
}

// readScenario reads on past every fault, so its result is sound only if none was logged.
func readScenario(top section) *Scenario {
	checkVersion(top)
	s := &Scenario{Name: stem(top.file), Seed: readSeed(top.get("seed"))}
	s.Ticks, _ = top.get("ticks").tick(defaultTicks)
	ground := readGround(top)
	ground.readTerrain(top)
	s.Map = ground.Layout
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
	s.rules = readRulebook(top, judge)
	s.Warnings = s.rules.warnings
	s.Nations = readNations(top.get("nation"), nations, s.rules)
	wizards := wizardTables(top.get("wizard"), len(s.Nations))
	s.Nations = addWizards(s.Nations, wizards, nations)
	readRelations(top.get("relation"), s.Nations, nations)
	s.Diplomacy = s.readDiplomacy(top)
	armies := muster{log: top.log, scenario: s, ground: ground, nations: nations, judge: judge}
	armies.read(top.get("army"))
	armies.readWizards(wizards)
	armies.readTowns(top)
	armies.readMaxMissiles(top.get("max_missiles"))
	armies.readScript(top)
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

// filePath reads the name of a file, and returns it as seen from the working folder.
func (s setting) filePath() (string, bool) {
	name, ok := s.text()
	if !ok {
		return "", false
	}
	if strings.TrimSpace(name) == "" {
		s.fail("must name a file")
		return "", false
	}
	// A scenario written on Windows reads the same elsewhere.
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name, true
	}
	return filepath.Join(filepath.Dir(s.file), name), true
}

// fileText returns the text of the file at path, which s names.
func (s setting) fileText(path string, kind fileKind) ([]byte, bool) {
	s.log.read = append(s.log.read, path)
	text, err := readFile(path, kind)
	if err == nil {
		text, err = decodeText(text)
	}
	if err != nil {
		s.fail("%q: %v", path, err)
	}
	return text, err == nil
}
