package gltf

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// part is a primitive where a node shows it.
type part struct {
	*primitive
	node        int
	skin        *skin // or nil
	firstVertex int
	indices     []uint32 // its stretch of Model.Indices
}

// skin is a list of joints. Its matrices in a pose start at firstJoint.
type skin struct {
	joints     []whole
	unbind     []mgl32.Mat4
	firstJoint int
}

// shown marks the nodes of the default scene, or of the first. With no scene, all are shown.
func (r *reader) shown() []bool {
	doc := r.doc
	if len(doc.Scenes) == 0 {
		return slices.Repeat([]bool{true}, len(doc.Nodes))
	}
	scene, shown := doc.Scenes[0], make([]bool, len(doc.Nodes))
	if doc.Scene != nil {
		scene = doc.Scenes[*doc.Scene]
	}
	for _, root := range scene.Nodes {
		shown[root] = true
	}
	for _, i := range r.rig.order {
		if parent := r.rig.nodes[i].parent; parent != noParent && shown[parent] {
			shown[i] = true
		}
	}
	return shown
}

// readScene lists the parts, and then joins them into one mesh.
func (r *reader) readScene() error {
	meshes, skins := map[whole]*mesh{}, map[whole]*skin{}
	for i, shown := range r.shown() {
		n := &r.doc.Nodes[i]
		if !shown || n.Mesh == nil {
			continue
		}
		var err error
		if m := meshes[*n.Mesh]; m != nil {
			err = r.grow(m.vertices, m.triangles)
		} else {
			meshes[*n.Mesh], err = r.readMesh(*n.Mesh)
		}
		if err != nil {
			return err
		}
		var s *skin
		if n.Skin != nil {
			if skins[*n.Skin] == nil {
				if skins[*n.Skin], err = r.readSkin(&r.doc.Skins[*n.Skin]); err != nil {
					return fmt.Errorf("skin %d: %w", *n.Skin, err)
				}
			}
			s = skins[*n.Skin]
		}
		if err := r.place(i, meshes[*n.Mesh], s); err != nil {
			return fmt.Errorf("node %d: %w", i, err)
		}
	}
	if r.triangles == 0 {
		return errors.New("its scene has no triangles")
	}
	r.join()
	return nil
}

// grow counts what is about to be added to the scene.
func (r *reader) grow(vertices, triangles int) error {
	if r.vertices += vertices; r.vertices > mostVertices {
		return limitError{"vertices", mostVertices}
	}
	if r.triangles += triangles; r.triangles > mostTriangles {
		return limitError{"triangles", mostTriangles}
	}
	return nil
}

// place shows a mesh at a node.
func (r *reader) place(at int, m *mesh, s *skin) error {
	from, n := &r.doc.Nodes[at], &r.rig.nodes[at]
	// Each place of a mesh is morphed anew in every pose.
	if err := r.spend(m.targets * (1 + m.vertices)); err != nil {
		return err
	}
	n.firstWeight, n.weights = len(r.rig.weights), m.targets
	weights := make([]float32, m.targets)
	copy(weights, r.doc.Meshes[*from.Mesh].Weights)
	copy(weights, from.Weights)
	r.rig.weights = append(r.rig.weights, weights...)
	for _, p := range m.primitives {
		placed := part{primitive: p, node: at}
		if s != nil && p.influences != nil {
			if p.lastJoint >= len(s.joints) {
				return fmt.Errorf("joint %d of mesh %d is out of range: skin %d has %d", p.lastJoint, *from.Mesh, *from.Skin, len(s.joints))
			}
			placed.skin = s
		}
		r.rig.parts = append(r.rig.parts, placed)
	}
	return nil
}

func (r *reader) readSkin(from *skinJSON) (*skin, error) {
	const size = len(mgl32.Mat4{})
	if err := r.spend(size * len(from.Joints)); err != nil {
		return nil, err
	}
	s := &skin{joints: from.Joints, unbind: slices.Repeat([]mgl32.Mat4{mgl32.Ident4()}, len(from.Joints)), firstJoint: r.rig.joints}
	if from.InverseBindMatrices != nil {
		numbers, err := r.floats(*from.InverseBindMatrices, "MAT4")
		if err != nil {
			return nil, err
		}
		if len(numbers) < size*len(s.joints) {
			return nil, fmt.Errorf("it has %d joints, but %d inverse bind matrices", len(s.joints), len(numbers)/size)
		}
		for i := range s.unbind {
			s.unbind[i] = mgl32.Mat4(numbers[i*size:])
		}
	}
	r.rig.skins = append(r.rig.skins, s)
	r.rig.joints += len(s.joints)
	return s, nil
}

func (r *reader) join() {
	m := r.model
	m.Vertices, m.Indices = make([]Vertex, 0, r.vertices), make([]uint32, 0, 3*r.triangles)
	for i := range r.rig.parts {
		p := &r.rig.parts[i]
		p.firstVertex = len(m.Vertices)
		m.Vertices = append(m.Vertices, p.vertices...)
		for _, corner := range p.corners {
			m.Indices = append(m.Indices, uint32(p.firstVertex)+corner)
		}
		p.indices = m.Indices[len(m.Indices)-len(p.corners):]
	}
}

// settle checks the rest pose, and turns the triangles that it mirrors the right way round.
func (r *reader) settle() error {
	s := r.rig.newStance()
	r.rig.stand(s, Rest, 0)
	for i := range r.rig.parts {
		p := &r.rig.parts[i]
		mirrored := make([]bool, len(p.vertices))
		positions, _ := r.rig.morph(s, p)
		var turn normalTransform
		for v := range positions {
			m := s.transform(p, v)
			if x, y, z := m.point(&positions[v]); !inBounds(x, y, z) {
				return fmt.Errorf("node %d puts a vertex at %g, %g, %g, and a coordinate must be a finite number within %g", p.node, x, y, z, mostCoordinate)
			}
			turn.follow(m)
			mirrored[v] = turn.mirrors
		}
		for at := 0; at < len(p.corners); at += 3 {
			if mirrored[p.corners[at]] {
				p.indices[at+1], p.indices[at+2] = p.indices[at+2], p.indices[at+1]
			}
		}
	}
	return nil
}
