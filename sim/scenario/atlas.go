package scenario

import "cmp"

// Atlas is a province map with the names that its owners and yields go by.
type Atlas struct {
	*Provinces
	Nations, Resources []string
	Files              []string // that it is made from
	Warnings           []string
}

// LoadAtlas reads a province map's picture, and its table unless that is "", apart from any scenario. So it takes
// any owner, knows only the built-in resources, and has no Size. Any error is of type Faults.
func LoadAtlas(picture, table string, wraps bool) (*Atlas, error) {
	log := &faultLog{inputs: newInputs(contents{}, false)}
	g := newSoleGeographer(log)
	if err := g.readPicture(picture, wraps, Goods{}); err != nil {
		return nil, Faults{{Source{File: picture}, err.Error()}}
	}
	if table != "" {
		raw, err := log.inputs.fetch(table, provinceTableFile, readFile)
		text, undecoded := decodeText(raw)
		if err := cmp.Or(err, undecoded); err != nil {
			return nil, Faults{{Source{File: table}, err.Error()}}
		}
		g.readTable(table, text)
	}
	if err := log.err(); err != nil {
		return nil, err
	}
	return &Atlas{g.Provinces, g.nations.names, g.resources.names, log.inputs.finish(), g.warnings}, nil
}

// newSoleGeographer returns one that has no scenario.
func newSoleGeographer(log *faultLog) *geographer {
	goods := readResources(setting{log: log}, shipped().resources, &catalogue{})
	return &geographer{Provinces: &Provinces{}, log: log, nations: newDirectory("nation"), resources: goods, anyOwner: true}
}
