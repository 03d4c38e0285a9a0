package render

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/render/internal/bake"
	"github.com/myriad-sim/myriad/render/internal/figures"
	"github.com/myriad-sim/myriad/render/internal/gltf"
	"github.com/myriad-sim/myriad/render/internal/models"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// CheckModels reads a scenario's models and finds their clips, with no baking and no device. An
// error is scenario.Faults. It adds the buffers and images that the models name to s.Files.
func CheckModels(s *scenario.Scenario) (warnings []string, err error) {
	var all scenario.Faults
	for _, unit := range slices.Concat(s.Types, figures.Bodies(s.Wildlife)) {
		cast, err := models.ReadType(unit)
		if err != nil {
			faults, _ := errors.AsType[scenario.Faults](err)
			all = appendNew(all, faults)
			continue
		}
		warnings, s.Files = appendNew(warnings, cast.Warnings), appendNew(s.Files, cast.Model.Files)
	}
	if all != nil {
		return warnings, all
	}
	return warnings, nil
}

// appendNew spares a user the repeats from types that share a model.
func appendNew[T comparable](list, more []T) []T {
	for _, entry := range more {
		if !slices.Contains(list, entry) {
			list = append(list, entry)
		}
	}
	return list
}

// BakeOptions say what Bake is to make.
type BakeOptions struct {
	// Clip is the name or index of the only clip to bake. With none, all are baked, and so is the
	// model as a battle would have it.
	Clip string
	// Pose asks for the mesh At so many seconds into Clip, which a model with several clips then needs.
	Pose  bool
	At    float64
	Sheet bool // asks for a contact sheet
}

// Baked describes a baked model, in the model's own units and axes.
type Baked struct {
	Clips  []BakedClip
	Levels []BakedLevel // most detailed first
	Size   [3]float64   // at the start of the clip, or of idling

	// These are set when the model was baked for a battle.
	Roles  []int   // by scenario.Role: a clip's index, or -1 for a motion that is made up
	Stride float64 // of one cycle of the walk; 0 if its feet do not show that
	Impact float64 // seconds into the attack

	// These are set when asked for. Triangles are anticlockwise from the front, and index Pose.
	Pose      [][3]float32
	Triangles [][3]uint32
	Sheet     image.Image

	Files    []string // all that were read
	Warnings []string
}

// BakedClip is an animation of a baked model.
type BakedClip struct {
	Index   int // in its file
	Name    string
	Seconds float64
	Frames  int
}

// BakedLevel is the size of a level of detail.
type BakedLevel struct{ Vertices, Triangles int }

// Bake bakes a glTF file, or the model of the built-in unit type of that name. It needs no device.
// An error is scenario.Faults.
func Bake(model string, options BakeOptions) (*Baked, error) {
	look, err := models.Named(model)
	if err != nil {
		return nil, err
	}
	cast, err := models.Read(look)
	if err != nil {
		return nil, err
	}
	b := &Baked{Files: cast.Model.Files, Warnings: cast.Model.Warnings}
	if options.Clip == "" && !options.Pose {
		err = b.whole(cast, options.Sheet)
	} else {
		err = b.one(cast, options)
	}
	if err != nil {
		return nil, err
	}
	return b, nil
}

// one bakes a clip, or the rest pose, just as the file has it.
func (b *Baked) one(cast *models.Cast, options BakeOptions) error {
	clip, err := cast.Clip(options.Clip)
	if err != nil {
		return err
	}
	m, err := cast.BakeClips(clip)
	if err != nil {
		return err
	}
	b.measure(m)
	if clip != gltf.Rest {
		b.addClip(cast.Model, clip, m.Clips[0])
	}
	if options.Pose {
		if seconds := m.Clips[0].Seconds; options.At > seconds+0.005 {
			b.Warnings = append(b.Warnings, fmt.Sprintf("the clip lasts %.2f s, so the pose at %g s is its last", seconds, options.At))
		}
		for _, position := range m.Pose(0, 0, options.At) {
			b.Pose = append(b.Pose, position)
		}
		for corners := range slices.Chunk(m.Levels[0].Indices, 3) {
			b.Triangles = append(b.Triangles, [3]uint32(corners))
		}
	}
	if options.Sheet {
		b.Sheet = contactSheet(m, []int{clip})
	}
	return nil
}

// whole bakes a model for a battle and then any clips that a battle leaves out.
func (b *Baked) whole(cast *models.Cast, sheet bool) error {
	battle, err := cast.Bake()
	if err != nil {
		return err
	}
	b.Roles = cast.Roles[:]
	b.Stride, b.Impact = float64(battle.Stride), float64(battle.Impact)*battle.Clips[scenario.AttackRole].Seconds
	b.measure(battle)

	spare := cast.Roles.Spare(len(cast.Model.Clips))
	var others *bake.Model
	if len(spare) > 0 {
		if others, err = cast.BakeClips(spare...); err != nil {
			return err
		}
	}
	for clip := range cast.Model.Clips {
		if at, ok := slices.BinarySearch(spare, clip); ok {
			b.addClip(cast.Model, clip, others.Clips[at])
		} else {
			b.addClip(cast.Model, clip, battle.Clips[slices.Index(b.Roles, clip)])
		}
	}
	if sheet {
		b.Sheet = contactSheet(battle, b.Roles)
		if others != nil {
			b.Sheet = stack(b.Sheet, contactSheet(others, spare))
		}
	}
	return nil
}

func (b *Baked) addClip(from *gltf.Model, index int, baked bake.Clip) {
	b.Clips = append(b.Clips, BakedClip{index, from.Clips[index].Name, from.Clips[index].Seconds, baked.Frames})
}

func (b *Baked) measure(m *bake.Model) {
	for _, level := range m.Levels {
		b.Levels = append(b.Levels, BakedLevel{len(level.Vertices), len(level.Indices) / 3})
	}
	for axis, side := range m.Standing {
		b.Size[axis] = float64(side)
	}
}

// contactSheet labels clips with their indices in the file, by which a scenario can choose them.
func contactSheet(m *bake.Model, indices []int) image.Image {
	labelled := *m
	labelled.Clips = slices.Clone(m.Clips)
	for i, index := range indices {
		name := &labelled.Clips[i].Name
		if index != gltf.Rest {
			*name = strings.TrimSpace(fmt.Sprintf("Clip %d %s", index, *name))
		} else if m.Sprites.Paint != nil {
			*name += " (made up)"
		}
	}
	return labelled.ContactSheet(color.RGBA{R: 200, G: 40, B: 40, A: 255})
}

func stack(upper, lower image.Image) image.Image {
	below := lower.Bounds().Add(image.Pt(0, upper.Bounds().Dy()))
	both := image.NewRGBA(upper.Bounds().Union(below))
	draw.Draw(both, upper.Bounds(), upper, image.Point{}, draw.Src)
	draw.Draw(both, below, lower, image.Point{}, draw.Src)
	return both
}
