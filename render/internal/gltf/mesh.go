package gltf

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// The modes of a primitive. Those before are points and lines.
const (
	triangleList = 4 + iota
	triangleStrip
	triangleFan
)

// mesh is the primitives that have triangles, and their totals.
type mesh struct {
	primitives                   []*primitive
	vertices, triangles, targets int
}

// primitive has only the vertices that its triangles use, since several often share one accessor.
type primitive struct {
	corners   []uint32
	vertices  []Vertex
	positions []mgl32.Vec3
	normals   []mgl32.Vec3 // nil for flat faces, which then share no vertex
	targets   []target

	influences [][]influence // by vertex, or nil
	lastJoint  int
}

// target is the offsets of a morph target. Either may be nil.
type target struct{ positions, normals []mgl32.Vec3 }

func (r *reader) readMesh(index whole) (*mesh, error) {
	m := new(mesh)
	for i := range r.doc.Meshes[index].Primitives {
		from := &r.doc.Meshes[index].Primitives[i]
		m.targets = max(m.targets, len(from.Targets))
		if from.Mode != nil && *from.Mode >= 0 && *from.Mode < triangleList {
			r.warn("its points and lines are skipped: only triangles are drawn")
			continue
		}
		if _, ok := from.Attributes["POSITION"]; !ok {
			r.warn(fmt.Sprintf("a primitive of mesh %d has no positions, and is skipped", index))
			continue
		}
		p, err := r.readPrimitive(from)
		if err != nil {
			return nil, fmt.Errorf("mesh %d, primitive %d: %w", index, i, err)
		}
		if p != nil {
			m.primitives = append(m.primitives, p)
			m.vertices += len(p.vertices)
			m.triangles += len(p.corners) / 3
		}
	}
	return m, nil
}

// readPrimitive gives nil for one with no triangles.
func (r *reader) readPrimitive(from *primitiveJSON) (*primitive, error) {
	a := attributes{reader: r, named: from.Attributes, count: r.count(from.Attributes["POSITION"])}
	if a.count > mostVertices {
		return nil, limitError{"vertices", mostVertices}
	}
	corners, err := r.readCorners(from, a.count)
	if err != nil || len(corners) == 0 {
		return nil, err
	}
	if a.find("NORMAL") != nil {
		a.used = r.compact(corners, a.count)
	} else {
		a.used, corners = corners, sequence(len(corners))
	}
	if err := r.grow(len(a.used), len(corners)/3); err != nil {
		return nil, err
	}
	p := &primitive{corners: corners}
	if p.positions, err = a.vectors("POSITION", a.find("POSITION")); err != nil {
		return nil, err
	}
	if p.normals, err = a.vectors("NORMAL", a.find("NORMAL")); err != nil {
		return nil, err
	}
	p.targets = make([]target, len(from.Targets))
	for i, t := range from.Targets {
		if p.targets[i].positions, err = a.vectors("a morph target's POSITION", t.Position); err != nil {
			return nil, err
		}
		if p.targets[i].normals, err = a.vectors("a morph target's NORMAL", t.Normal); err != nil {
			return nil, err
		}
	}
	if p.vertices, err = a.vertices(from.Material); err != nil {
		return nil, err
	}
	p.influences, p.lastJoint, err = a.influences()
	return p, err
}

func sequence(count int) []uint32 {
	list := make([]uint32, count)
	for i := range list {
		list[i] = uint32(i)
	}
	return list
}

// readCorners gives three indices for each triangle.
func (r *reader) readCorners(from *primitiveJSON, vertices int) ([]uint32, error) {
	count, mode := vertices, whole(triangleList)
	if from.Indices != nil {
		count = r.count(*from.Indices)
	}
	if from.Mode != nil {
		mode = *from.Mode
	}
	triangles := count - 2
	switch {
	case mode < triangleList || mode > triangleFan:
		return nil, fmt.Errorf("its mode %d is unknown", mode)
	case count < 0:
		return nil, fmt.Errorf("its count is %d", count)
	case mode == triangleList:
		triangles = count / 3
	}
	if r.triangles+triangles > mostTriangles {
		return nil, limitError{"triangles", mostTriangles}
	}
	if from.Indices == nil {
		return assemble(sequence(count), mode), r.spend(count)
	}
	indices, err := r.integers(*from.Indices)
	if err != nil {
		return nil, err
	}
	for _, index := range indices {
		if int(index) >= vertices {
			return nil, fmt.Errorf("vertex index %d is out of range: there are %d", index, vertices)
		}
	}
	return assemble(indices, mode), nil
}

// assemble leaves out the triangles with a repeated corner, by which strips are joined.
func assemble(indices []uint32, mode whole) []uint32 {
	corners, step := make([]uint32, 0, len(indices)), 1
	if mode == triangleList {
		step = 3
	}
	for i := 0; i+2 < len(indices); i += step {
		a, b, c := indices[i], indices[i+1], indices[i+2]
		if mode == triangleFan {
			a = indices[0]
		} else if mode == triangleStrip && i%2 == 1 {
			b, c = c, b
		}
		if a != b && b != c && a != c {
			corners = append(corners, a, b, c)
		}
	}
	return corners
}

// compact renumbers corners to count only the vertices that they use, and lists those in the file's order.
func (r *reader) compact(corners []uint32, count int) (used []uint32) {
	if len(r.renumbers) < count {
		r.renumbers = make([]uint32, max(count, 2*len(r.renumbers)))
	}
	for _, corner := range corners {
		if r.renumbers[corner] == 0 {
			r.renumbers[corner] = 1
			used = append(used, corner)
		}
	}
	slices.Sort(used)
	for i, vertex := range used {
		r.renumbers[vertex] = uint32(i)
	}
	for i, corner := range corners {
		corners[i] = r.renumbers[corner]
	}
	for _, vertex := range used {
		r.renumbers[vertex] = 0
	}
	return used
}
