package bake

import (
	"errors"
	"fmt"
	"math"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// Recipe says what to bake of a model.
type Recipe struct {
	Clips []Source // in the order of Model.Clips; with none, the rest pose is baked
	Turn  float64  // degrees about +Y, anticlockwise from above
	// Roles says that Clips is exactly idle, walk, attack and death. They are made ready for a
	// battle, with sprite rows, Stride and Impact.
	Roles bool
	// Building says, with Roles, that it stands still on a plinth, and that its death is shown in stages.
	Building bool
}

// Source is where a baked clip comes from.
type Source struct {
	Clip int // an index into gltf.Model.Clips, or gltf.Rest when the model lacks one
}

// Bake makes a model's frames, levels of detail and sprites. Its errors do not name the file.
func Bake(m *gltf.Model, r Recipe) (*Model, error) {
	if err := check(m, r); err != nil {
		return nil, err
	}
	whole, err := newFigure(m)
	if err != nil {
		return nil, err
	}
	stage := newStage(m, whole, r.Turn)
	baked := &Model{Textures: whole.textures}
	motions := stage.motions(r.Clips)
	if r.Building {
		motions, baked.Impact = castBuilding(motions)
	} else if r.Roles {
		motions, baked.Stride, baked.Impact = cast(motions)
	}
	meshes := levels(whole, samplePoses(motions, r, len(whole.vertices)), r.Building)
	if baked.Clips, err = schedule(motions, meshes, r); err != nil {
		return nil, err
	}
	baked.record(motions, meshes)
	if err := stage.fault(); err != nil {
		return nil, err
	}
	if r.Roles {
		baked.drawSprites(r.Building)
	}
	return baked, nil
}

func check(m *gltf.Model, r Recipe) error {
	switch {
	case m == nil || m.Pose == nil || len(m.Indices) == 0:
		return errors.New("the model has no triangles")
	case len(m.Indices)%3 != 0:
		return fmt.Errorf("the model has %d indices, which is not three to a triangle", len(m.Indices))
	case (r.Roles || r.Building) && len(r.Clips) != roles:
		return fmt.Errorf("%d clips were given for idle, walk, attack and death", len(r.Clips))
	case !finite(r.Turn):
		return fmt.Errorf("the turn is %v degrees", r.Turn)
	}
	for _, index := range m.Indices {
		if int(index) >= len(m.Vertices) {
			return fmt.Errorf("index %d is out of range: there are %d vertices", index, len(m.Vertices))
		}
		if material := m.Vertices[index].Material; material < 0 || material >= len(m.Materials) {
			return fmt.Errorf("material %d is out of range: there are %d", material, len(m.Materials))
		}
	}
	for _, source := range r.Clips {
		if source.Clip == gltf.Rest {
			continue
		}
		if source.Clip < 0 || source.Clip >= len(m.Clips) {
			return fmt.Errorf("clip %d is out of range: there are %d", source.Clip, len(m.Clips))
		}
		if seconds := m.Clips[source.Clip].Seconds; !finite(seconds) || seconds < 0 {
			return fmt.Errorf("clip %d lasts %v seconds", source.Clip, seconds)
		}
	}
	return nil
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
