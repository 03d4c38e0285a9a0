package scenario

import (
	"math"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	maxEmitters = 64 // with the built-in ones
	maxStops    = 9  // of a size, a colour or an opacity over a life
)

var (
	emitterKeys = []string{
		"base", "on", "units", "missiles", "hits", "rate", "per_metre", "least_speed", "burst", "chance",
		"shape", "extent", "offset", "velocity", "speed", "inherit", "force", "drag", "wind", "noise", "noise_rate", "life", "variety",
		"sprite", "size", "color", "opacity", "glow", "spin", "stretch", "light", "light_color",
	}
	sightedMissileNames = append(slices.Clone(missileLookNames), "fragment")
	hitNames            = []string{"ground", "unit", "building"}
)

// draftEmitter is an emitter whose types are still names.
type draftEmitter struct {
	Emitter
	units []string // types and tags, or nil for all
}

var plainEmitter = draftEmitter{Emitter: Emitter{
	Missiles: math.MaxUint8, Hits: math.MaxUint8, Chance: 1, NoiseRate: 1, Life: TicksPerSecond,
	Sizes: []float64{0.5}, Opacities: []float64{1, 0}, Colors: []Color{rgb(0xffffff)}, LightColor: rgb(0xff5c20),
}}

// emitterList holds the emitters that a scenario may use.
type emitterList struct {
	*directory
	drafts []draftEmitter
	types  *catalogue // nil if names of types go unchecked
}

// readEmitters returns the built-in emitters with a file's changes and additions.
func readEmitters(tables setting, builtins []draftEmitter, types *catalogue) *emitterList {
	l := &emitterList{directory: newDirectory("emitter"), drafts: slices.Clone(builtins), types: types}
	for i, e := range builtins {
		l.add(e.name, i, 0)
	}
	if !tables.is(unstable.Table, "one table for each emitter, headed [emitter.NAME]") {
		l.partial = tables.given()
		return l
	}
	for _, item := range tables.node.items {
		l.declareEmitter(tables.child(item))
	}
	return l
}

func (l *emitterList) declareEmitter(value setting) {
	name := strings.TrimSpace(value.node.key)
	table, ok := value.section(emitterKeys...)
	entry, builtin := l.entries[fold(name)]
	if ok && !builtin && len(l.drafts) == maxEmitters {
		value.fail("a scenario may have at most %d emitters, with the built-in ones", maxEmitters)
		ok = false
	}
	if !ok || !checkName(name, value) {
		l.partial = true
		return
	}
	e, base := plainEmitter, table.get(baseKey)
	if index, found := l.find(base); found {
		e = l.drafts[index]
		e.Cause, e.units, e.Missiles, e.Hits = OnPlume, nil, plainEmitter.Missiles, plainEmitter.Hits
	} else if builtin {
		e = l.drafts[entry.index]
	}
	e.name = name
	e.readSource(table, l.types)
	e.readMotion(table)
	e.readLook(table)
	e.check(table, builtin || base.given())
	if builtin {
		l.drafts[entry.index] = e
		return
	}
	l.add(name, len(l.drafts), value.node.line)
	l.drafts = append(l.drafts, e)
}

// readNameSet reads a list of names as a bit for each.
func readNameSet(value setting, into *uint8, noun string, names []string) {
	if value.given() {
		*into = 0
	}
	for _, item := range value.list(`a list, such as ["` + names[0] + `"]`) {
		if index, ok := item.choice(noun, names); ok {
			*into |= 1 << index
		}
	}
}

func (e *draftEmitter) readSource(table section, types *catalogue) {
	readEnum(table.get("on"), &e.Cause, "cause", emitterCauseNames)
	if units := table.get("units"); units.given() && types != nil {
		e.units = readApplies(units, types, "select them all")
	} else {
		for _, item := range units.list("a list") {
			e.units = append(slices.Clip(e.units), item.node.text)
		}
	}
	readNameSet(table.get("missiles"), &e.Missiles, "missile", sightedMissileNames)
	readNameSet(table.get("hits"), &e.Hits, "thing to hit", hitNames)
	table.get("rate").float(&e.Rate, 0, MaxParticles, "a second")
	table.get("per_metre").float(&e.PerMetre, 0, 1000, "a metre")
	table.get("least_speed").float(&e.LeastSpeed, 0, 1000, "m/s")
	table.get("chance").float(&e.Chance, 0, 1, "(a share)")
	if burst, ok := table.get("burst").whole(0, MaxParticles); ok {
		e.Burst = burst
	}
}

// readVector reads three components. With a least of 0 they are lengths, and one number serves for all.
func readVector(value setting, into *[3]float64, least, most milli, unit string) {
	if least == 0 && value.readable() && value.node.kind != unstable.Array {
		if side, ok := value.number(least, most, unit); ok {
			length := float64(side) / float64(one)
			*into = [3]float64{length, length, length}
		}
		return
	}
	parts, _ := value.numbers("east", "south", "up")
	for i, part := range parts {
		if part < least || part > most {
			value.fail("each must be from %v to %v %s", least, most, unit)
			return
		}
		into[i] = float64(part) / float64(one)
	}
}

func (e *draftEmitter) readMotion(table section) {
	const most = 1000
	readEnum(table.get("shape"), &e.Shape, "shape", emitterShapeNames)
	readVector(table.get("extent"), &e.Extent, 0, most*one, "m")
	readVector(table.get("offset"), &e.Offset, -most*one, most*one, "m")
	readVector(table.get("velocity"), &e.Velocity, -most*one, most*one, "m/s")
	readVector(table.get("force"), &e.Force, -most*one, most*one, "m/s²")
	table.get("speed").float(&e.Speed, -most, most, "m/s")
	table.get("inherit").float(&e.Inherit, -1, 1, "(a share)")
	table.get("drag").float(&e.Drag, 0, 100, "a second")
	table.get("wind").float(&e.Wind, 0, 100, "a second")
	table.get("noise").float(&e.Noise, 0, 100, "m")
	table.get("noise_rate").float(&e.NoiseRate, 0, 100, "a second")
	table.get("variety").float(&e.Variety, 0, 1, "(a share)")
	if life, ok := table.get("life").number(tickTime, 60*one, "s"); ok {
		e.Life = life.ticks()
	}
}

// readStops reads one value, or a list of them to spread over a life.
func readStops[Stop float64 | Color](value setting, into *[]Stop, read func(setting) Stop) {
	if !value.readable() {
		return
	}
	items := []setting{value}
	if value.node.kind == unstable.Array {
		items = value.list("")
	}
	if len(items) == 0 || len(items) > maxStops {
		value.fail("must be one value, or a list of 1 to %d from birth to death", maxStops)
		return
	}
	*into = nil
	for _, item := range items {
		*into = append(*into, read(item))
	}
}

func (e *draftEmitter) readLook(table section) {
	upTo := func(most float64, unit string) func(setting) float64 {
		return func(item setting) (stop float64) {
			item.float(&stop, 0, most, unit)
			return stop
		}
	}
	readEnum(table.get("sprite"), &e.Sprite, "sprite", particleSpriteNames)
	readStops(table.get("size"), &e.Sizes, upTo(100, "m"))
	readStops(table.get("opacity"), &e.Opacities, upTo(1, "(a share)"))
	readStops(table.get("color"), &e.Colors, func(item setting) Color {
		color, _ := readColor(item)
		return color
	})
	table.get("glow").float(&e.Glow, 0, 1, "(a share)")
	table.get("spin").float(&e.Spin, 0, 3600, "degrees a second")
	table.get("stretch").float(&e.Stretch, 0, 10, "s")
	table.get("light").float(&e.Light, 0, 100, "m")
	if color, ok := readColor(table.get("light_color")); ok {
		e.LightColor = color
	}
}

// check refuses the keys that an emitter's cause would ignore.
func (e *draftEmitter) check(table section, inherits bool) {
	if on := table.get("on"); on.given() && fold(on.node.text) != emitterCauseNames[e.Cause] {
		return // it was unknown
	}
	event, ofMissiles := e.Cause >= OnBlow && e.Cause <= OnStrike, e.Cause == OnFlight || e.Cause == OnStrike
	on := `with on = "` + emitterCauseNames[e.Cause] + `"`
	refuse := func(key string, wrong bool, cause string) {
		if value := table.get(key); wrong && value.readable() {
			value.fail("%s", cause)
		}
	}
	refuse("units", ofMissiles || e.Cause == OnPlume, "an emitter "+on+` is on no unit; set on, such as to "unit"`)
	refuse("missiles", !ofMissiles, "an emitter "+on+` is on no missile; set on to "flight" or "strike"`)
	refuse("hits", e.Cause != OnStrike, `only an emitter with on = "strike" hits anything`)
	refuse("shape", e.Shape == InBolt && e.Cause != OnStrike, `a bolt runs from a shooter to its hit, so it needs on = "strike"`)
	refuse("shape", e.Shape == InBody && (ofMissiles || e.Cause == OnPlume), "an emitter "+on+" has no unit whose body it could fill")
	refuse("rate", event && e.Rate > 0, "an emitter "+on+" goes off at one moment; give it a burst")
	refuse("per_metre", event && e.PerMetre > 0, "an emitter "+on+" goes off at one moment; give it a burst")
	refuse("burst", !event && e.Cause != OnPlume && e.Burst > 0, "an emitter "+on+" runs steadily; give it a rate or per_metre")

	// What it inherited gives way to the other kind of emission.
	steady := table.get("rate").given() && e.Rate > 0 || table.get("per_metre").given() && e.PerMetre > 0
	sudden := table.get("burst").given() && e.Burst > 0
	refuse("burst", e.Cause == OnPlume && steady && sudden, "an emitter has a burst or a rate, not both")
	if event || e.Cause == OnPlume && sudden {
		e.Rate, e.PerMetre = 0, 0
	} else if e.Cause != OnPlume || steady {
		e.Burst = 0
	}
	given := table.get("rate").given() || table.get("per_metre").given() || table.get("burst").given()
	if !given && e.Alive(1) == 0 && (!inherits || table.get("on").given()) {
		table.missing(map[bool]string{false: "rate", true: "burst"}[event], "an emitter "+on+" gives off nothing without it")
	}
}
