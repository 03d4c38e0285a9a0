package scenario

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Role is what a clip of a model shows.
type Role int

// The roles.
const (
	IdleRole Role = iota
	WalkRole
	AttackRole
	DeathRole
)

// Look is how a type of unit is drawn. It has no effect on a battle, or on its hash.
type Look struct {
	Model   string // the path of a glTF file or, with BuiltIn, the name of a built-in unit type
	BuiltIn bool
	// Packed is nil unless the scenario was unpacked. Model is then only a name, and the files are here:
	// the model's own under "", and each buffer and image under its URI. They must not be written to.
	Packed map[string][]byte
	// Scale is the metres in one of the model's units. With 0, its longest side is 4.5 times the unit's radius.
	Scale float64
	Turn  float64 // degrees, anticlockwise from above, that bring the model's front to +Z
	// Clips has a name or an index for each Role. An empty one is guessed from the names.
	Clips  []string
	Stride float64 // metres walked in one cycle of the walk; 0 to measure it
	Impact float64 // seconds into the attack at which the blow lands; 0 to measure it

	Source      Source   // of the model
	ClipSources []Source // by Role
}

var (
	lookKeys  = []string{"model", "scale", "turn", "clips", "stride", "impact"}
	roleNames = []string{IdleRole: "idle", WalkRole: "walk", AttackRole: "attack", DeathRole: "death"}
)

const (
	modelForms   = "a .glb or .gltf file"
	maxClipIndex = 1_000_000
)

func lookOf(model string, builtIn bool, source Source) Look {
	return Look{Model: model, BuiltIn: builtIn, Source: source, Clips: make([]string, len(roleNames)), ClipSources: make([]Source, len(roleNames))}
}

// readLook returns base with what a table sets. What suited one model does not suit another, so
// a table that names a model inherits nothing.
func readLook(table section, base Look) Look {
	look := lookOf(base.Model, base.BuiltIn, base.Source)
	if model := table.get("model"); model.given() {
		look = readModel(model)
	} else {
		look.Packed = base.Packed
		look.Scale, look.Turn, look.Stride, look.Impact = base.Scale, base.Turn, base.Stride, base.Impact
		copy(look.Clips, base.Clips)
		copy(look.ClipSources, base.ClipSources)
	}
	table.get("scale").float(&look.Scale, 0.000_001, 10_000, "m to a unit of the model")
	table.get("turn").float(&look.Turn, -360, 360, "degrees")
	table.get("stride").float(&look.Stride, 0.01, 100, "m")
	table.get("impact").float(&look.Impact, 0.001, 600, "s")
	look.readClips(table.get("clips"))
	return look
}

// readModel takes a word for the name of a built-in type, and anything with a dot or a slash for a path.
func readModel(value setting) Look {
	word, ok := value.text()
	if !ok {
		return lookOf("", false, Source{})
	}
	if builtinIndex(word) >= 0 {
		return lookOf(fold(word), true, value.source())
	}
	path, ok := value.filePath()
	look := lookOf(path, false, value.source())
	switch extension := fold(filepath.Ext(path)); {
	case !ok:
	case !strings.ContainsAny(word, `./\`):
		advice := value.log.inputs.hint(path)
		if advice == "" {
			advice = hint(word, shipped().namesIn("unit"))
		}
		value.fail("is neither %s nor a built-in unit type%s", modelForms, advice)
	case extension != ".glb" && extension != ".gltf":
		value.fail("must be %s; export the model as glTF 2.0", modelForms)
	default:
		look.Packed = value.log.inputs.keepModel(path)
	}
	return look
}

// Hint ends the message about a model that is missing with the likely name of its file, or is "".
func (l Look) Hint() string {
	if l.BuiltIn || l.Packed != nil {
		return ""
	}
	if _, err := os.Stat(l.Model); !errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	return fileHint(l.Model)
}

func (l *Look) readClips(value setting) {
	if value.readable() && value.node.kind != unstable.Table {
		value.fail(`must be a table, such as { walk = "Run", death = 3 }`)
		return
	}
	table, ok := value.section(roleNames...)
	if !ok {
		return
	}
	for role, name := range roleNames {
		clip := table.get(name)
		switch {
		case !clip.readable():
			continue
		case clip.node.kind == unstable.Integer || clip.node.kind == unstable.Float:
			index, _ := clip.whole(0, maxClipIndex)
			l.Clips[role] = strconv.Itoa(index)
		case clip.node.kind == unstable.String && clip.node.text != "":
			l.Clips[role] = clip.node.text
		default:
			clip.fail("must be the name of a clip, in quotes, or its index from 0")
		}
		l.ClipSources[role] = clip.source()
	}
}

// sized gives a built-in model with no scale the one that suits a body of that radius.
func (l Look) sized(radius milli) Look {
	if l.BuiltIn && builtinIndex(l.Model) < 0 { // a packed type that this release has no model for
		l.Model = defaultBase
	}
	if l.BuiltIn && l.Scale == 0 {
		l.Scale = float64(radius) / float64(builtinRadius(l.Model))
	}
	return l
}
