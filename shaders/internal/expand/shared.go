package expand

import "regexp"

// Twins lists, for each package that shares records with shaders, the files that declare them.
var Twins = map[string][]string{
	"bench":   {"profile/records.glsl"},
	"navmesh": {"ground/records.glsl", "field/records.glsl"},
	"render":  {"base/records.glsl", "draw/map.glsl", "draw/dye.glsl", "draw/records.glsl", "draw/figures.glsl", "draw/ghost.glsl", "draw/boxes.glsl", "draw/muster.glsl", "draw/particles.glsl", "draw/picking.glsl", "draw/marking.glsl", "draw/relief.glsl", "draw/nature.glsl", "rockfall/records.glsl", "ground/records.glsl", "scan/records.glsl"},
	"tools":   {"draw/patch.glsl", "draw/plan.glsl", "draw/rollcall.glsl", "draw/coven.glsl", "draw/earshot.glsl"},
	"sim": {
		"base/records.glsl", "unit/records.glsl", "unit/tick.glsl", "order/records.glsl", "grid/records.glsl",
		"drill/records.glsl", "field/records.glsl", "scan/records.glsl", "combat/records.glsl", "report/records.glsl",
		"missile/records.glsl", "building/records.glsl", "fire/records.glsl", "morale/records.glsl", "script/records.glsl", "career/records.glsl",
		"diplomacy/records.glsl", "economy/records.glsl", "frontier/records.glsl", "rockfall/records.glsl", "province/records.glsl",
		"wildlife/records.glsl", "skill/records.glsl",
	},
}

var constantPattern = regexp.MustCompile(`(?m)^const\s+u?int\s+(\w+)\s*=\s*(-?(?:0x)?[0-9A-F]+)u?\s*;`)

// Constant is a whole number, as it is written.
type Constant struct{ Name, Value string }

// Constants lists those in GLSL with no comments.
func Constants(glsl string) (constants []Constant) {
	for _, m := range constantPattern.FindAllStringSubmatch(glsl, -1) {
		constants = append(constants, Constant{m[1], m[2]})
	}
	return constants
}

// Shared returns what Go has twins of in one of the files of Twins.
func Shared(glsl string) (constants []Constant, records []Record, err error) {
	glsl = Bare(glsl)
	for _, m := range structPattern.FindAllStringSubmatch(glsl, -1) {
		record, err := readRecord(m[1], m[2])
		if err != nil {
			return nil, nil, err
		}
		records = append(records, record)
	}
	return Constants(glsl), records, nil
}
