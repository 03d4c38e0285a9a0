package gltf

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
)

// attributes reads the vertices of a primitive.
type attributes struct {
	*reader
	named map[string]whole
	count int      // in each accessor
	used  []uint32 // the elements that become vertices
}

func (a *attributes) find(name string) *whole {
	if accessor, ok := a.named[name]; ok {
		return &accessor
	}
	return nil
}

// read gives an attribute's numbers, or nil if there is no accessor.
func (a *attributes) read(name string, accessor *whole, types ...string) ([]float32, error) {
	if accessor == nil {
		return nil, nil
	}
	if count := a.reader.count(*accessor); count != a.count {
		return nil, fmt.Errorf("%s has %d elements, but POSITION has %d", name, count, a.count)
	}
	numbers, err := a.floats(*accessor, types...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return numbers, a.spend(len(a.used) * len(numbers) / a.count)
}

func (a *attributes) vectors(name string, accessor *whole) ([]mgl32.Vec3, error) {
	numbers, err := a.read(name, accessor, "VEC3")
	if numbers == nil || err != nil {
		return nil, err
	}
	vectors := make([]mgl32.Vec3, len(a.used))
	for i, element := range a.used {
		vectors[i] = mgl32.Vec3(numbers[3*element:])
	}
	return vectors, nil
}

func (a *attributes) vertices(material *whole) ([]Vertex, error) {
	s, err := a.surface(material)
	if err != nil {
		return nil, err
	}
	name := fmt.Sprint("TEXCOORD_", s.coordinates)
	uvs, err := a.read(name, a.find(name), "VEC2")
	if err != nil {
		return nil, err
	}
	if uvs == nil && a.model.Materials[s.material].Texture != nil {
		a.warn(fmt.Sprintf("a mesh has no %s for the texture of material %d, and is drawn in one colour", name, *material))
	}
	colors, err := a.read("COLOR_0", a.find("COLOR_0"), "VEC4", "VEC3")
	if err != nil {
		return nil, err
	}
	channels := len(colors) / a.count
	vertices := make([]Vertex, len(a.used))
	for i, element := range a.used {
		v := Vertex{Color: mgl32.Vec4{1, 1, 1, 1}, Material: s.material}
		copy(v.Color[:channels], colors[channels*int(element):])
		v.Color = saturate(v.Color)
		if uvs != nil {
			uv := s.transform.Mul3x1(mgl32.Vec2(uvs[2*element:]).Vec3(1))
			if !inBounds(uv.Elem()) {
				return nil, fmt.Errorf("%s reaches %g, and a coordinate must be a finite number within %g", name, uv.Vec2(), mostCoordinate)
			}
			v.UV = uv.Vec2()
		}
		vertices[i] = v
	}
	return vertices, nil
}

// influence is a joint's share of a vertex. A vertex's shares add up to 1.
type influence struct {
	joint  int32
	weight float32
}

// influences gives nil for a primitive with no joints.
func (a *attributes) influences() (all [][]influence, lastJoint int, err error) {
	joints, weights, err := a.jointSets()
	if len(joints) == 0 || err != nil {
		return nil, 0, err
	}
	all = make([][]influence, len(a.used))
	store := make([]influence, 0, 4*len(joints)*len(a.used))
	for i, element := range a.used {
		first, total := len(store), 0.0
		for set := range joints {
			for at := 4 * element; at < 4*element+4; at++ {
				// A joint with no weight may be any number.
				if weight := weights[set][at]; weight > 0 {
					store = append(store, influence{int32(joints[set][at]), weight})
					total += float64(weight)
				}
			}
		}
		if total == 0 {
			store, total = append(store, influence{int32(joints[0][4*element]), 1}), 1
		}
		all[i] = store[first:]
		for j, share := range all[i] {
			all[i][j].weight = float32(float64(share.weight) / total)
			if share.joint < 0 {
				return nil, 0, fmt.Errorf("a joint of vertex %d is out of range", element)
			}
			lastJoint = max(lastJoint, int(share.joint))
		}
	}
	return all, lastJoint, nil
}

// jointSets reads JOINTS_0 and WEIGHTS_0, JOINTS_1 and WEIGHTS_1, and so on.
func (a *attributes) jointSets() (joints, weights [][]float32, err error) {
	for set := 0; ; set++ {
		jointName, weightName := fmt.Sprint("JOINTS_", set), fmt.Sprint("WEIGHTS_", set)
		j, err := a.read(jointName, a.find(jointName), "VEC4")
		if j == nil || err != nil {
			return joints, weights, err
		}
		w, err := a.read(weightName, a.find(weightName), "VEC4")
		if err != nil {
			return nil, nil, err
		}
		if w == nil {
			return nil, nil, errors.New("it has " + jointName + " but no " + weightName)
		}
		joints, weights = append(joints, j), append(weights, w)
	}
}
