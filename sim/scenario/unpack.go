package scenario

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Unpack returns the scenario that Pack was given, with the built-in rules that it had then. The bytes
// need not be trusted: they pass all the checks of a file, and nothing is read from the disk.
// The scenario has no Files. Any error is of type Faults, and names name.
func Unpack(name string, pack []byte) (*Scenario, error) {
	s, err := unpack(name, pack)
	if err == nil {
		return s, nil
	}
	faults, within := errors.AsType[Faults](err)
	if !within {
		return nil, Faults{{Source{File: name}, "its scenario cannot be read, since " + err.Error()}}
	}
	outer := make(Faults, len(faults))
	for i, fault := range faults {
		if fault.File = excerpt(trimHolder(fault.File, name)); fault.File == "" {
			fault.File = "a built-in type"
		}
		outer[i] = Fault{Source{File: name}, "its scenario has a fault: " + fault.Error()}
	}
	return nil, outer
}

func unpack(name string, pack []byte) (*Scenario, error) {
	if err := checkPackSize(len(pack)); err != nil {
		return nil, err
	}
	in := unpacker{packed: packed{rest: slices.Clone(pack)}}
	if version := in.unsigned(math.MaxUint64); version > packVersion {
		return nil, fmt.Errorf("it was packed by a later Myriad, in version %d, and this one reads up to %d", version, packVersion)
	} else if version == 0 {
		return nil, errDamagedPack
	}
	ownName, seed, ticks := in.text(), in.unsigned(math.MaxUint64), Tick(in.unsigned(math.MaxUint32))
	o, texts := in.origin()
	var cameras []Camera
	hasCameras := in.flag()
	if hasCameras {
		cameras = in.cameras()
	}
	if err := checkPackItems(in.items); err != nil {
		return nil, err
	}
	if in.spoilt || len(in.rest) > 0 {
		return nil, errDamagedPack
	}
	if err := o.checkSizes(texts); err != nil {
		return nil, err
	}
	if o.builtins = shipped(); texts != o.builtins.texts {
		if o.builtins = readCatalogues(texts, shipped().defaults); o.builtins.err != nil {
			return nil, o.builtins.err
		}
	}
	o.file = name + "(" + excerpt(o.title) + ")"
	s, err := o.read()
	if err != nil {
		return nil, err
	}
	if s.Name, s.Seed, s.Ticks = ownName, seed, ticks; hasCameras {
		s.Cameras = cameras
	}
	return s, s.checkCarried(hasCameras)
}

var errDamagedPack = errors.New("it is damaged or cut short")

// trimHolder turns "battle.save(duel.toml)" into "duel.toml".
func trimHolder(file, holder string) string {
	if inner, held := strings.CutPrefix(file, holder+"("); held {
		return strings.TrimSuffix(inner, ")")
	}
	return file
}

func (o *origin) checkSizes(texts catalogueTexts) error {
	switch {
	case len(o.changes) > maxChanges:
		return fmt.Errorf("it has over %d changes", maxChanges)
	case max(len(texts.units), len(texts.resources), len(texts.emitters)) > maxCatalogueBytes:
		return fmt.Errorf("one of its catalogues has over %d bytes", maxCatalogueBytes)
	}
	if err := scenarioFile.checkSize(int64(len(o.text))); err != nil {
		return fmt.Errorf("its text %w", err)
	}
	return nil
}

// unpacker reads what a packer wrote.
type unpacker struct {
	packed
	items int // in all lists
}

func (in *unpacker) flag() bool    { return in.unsigned(1) == 1 }
func (in *unpacker) block() []byte { return in.bytes(in.unsigned(maxPackBytes)) }
func (in *unpacker) text() string  { return string(in.block()) }

// count begins a list. Past the limit, lists are empty.
func (in *unpacker) count() int {
	items := int(in.unsigned(uint64(len(in.rest))))
	if in.items += items; in.items > maxPackItems {
		return 0
	}
	return items
}

func (in *unpacker) origin() (*origin, catalogueTexts) {
	o := &origin{title: in.text(), text: in.block()}
	texts := catalogueTexts{in.text(), in.text(), in.text()}
	for range in.count() {
		o.changes = append(o.changes, Change{in.text(), in.text()})
	}
	files := unpackMap(in, in.block)
	models := unpackMap(in, func() modelFiles { return unpackMap(in, in.block) })
	o.inputs = newInputs(contents{files, models}, true)
	return o, texts
}

func unpackMap[Value any](in *unpacker, read func() Value) map[string]Value {
	values := map[string]Value{}
	for range in.count() {
		name := in.text()
		values[name] = read()
	}
	return values
}
