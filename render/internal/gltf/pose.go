package gltf

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// rig is all that posing needs. Nothing changes it once it is read.
type rig struct {
	nodes   []node
	order   []int // parents first
	weights []float32
	skins   []*skin
	joints  int // of all skins
	parts   []part
	clips   [][]channel

	stances sync.Pool
}

// stance is a rig at one moment, and the scratch space of one call.
type stance struct {
	placements []placement
	moved      []bool
	weights    []float32
	world      []mgl32.Mat4
	joints     []affine

	positions, normals []mgl32.Vec3 // of the part being morphed
	blended            affine
}

func (r *rig) newStance() *stance {
	return &stance{
		placements: make([]placement, len(r.nodes)), moved: make([]bool, len(r.nodes)),
		weights: make([]float32, len(r.weights)), world: make([]mgl32.Mat4, len(r.nodes)), joints: make([]affine, r.joints),
	}
}

func (r *rig) pose(clip int, seconds float64, positions, normals []mgl32.Vec3) {
	s, ok := r.stances.Get().(*stance)
	if !ok {
		s = r.newStance()
	}
	defer r.stances.Put(s)
	r.stand(s, clip, float32(seconds))
	for i := range r.parts {
		p := &r.parts[i]
		r.deform(s, p, positions[p.firstVertex:], normals[p.firstVertex:])
		if p.normals == nil {
			flatten(p.indices, positions, normals)
		}
	}
}

// stand places the nodes and joints.
func (r *rig) stand(s *stance, clip int, seconds float32) {
	clear(s.moved)
	copy(s.weights, r.weights)
	if clip != Rest {
		for i := range r.clips[clip] {
			c := &r.clips[clip][i]
			c.sample(r.driven(s, c), seconds)
		}
	}
	for _, i := range r.order {
		n := &r.nodes[i]
		s.world[i] = n.local
		if s.moved[i] {
			s.world[i] = s.placements[i].matrix()
		}
		if n.parent != noParent {
			s.world[i] = s.world[n.parent].Mul4(s.world[i])
		}
	}
	for _, skin := range r.skins {
		for i, joint := range skin.joints {
			s.joints[skin.firstJoint+i] = affineOf(s.world[joint].Mul4(skin.unbind[i]))
		}
	}
}

// driven gives the numbers of a stance that a channel sets.
func (r *rig) driven(s *stance, c *channel) []float32 {
	n, p := &r.nodes[c.node], &s.placements[c.node]
	if c.property == morphWeights {
		return s.weights[n.firstWeight:][:n.weights]
	}
	if !s.moved[c.node] {
		*p, s.moved[c.node] = n.parts, true
	}
	switch c.property {
	case translation:
		return p.translation[:]
	case rotation:
		return p.rotation[:]
	default:
		return p.scale[:]
	}
}

// morph gives a part's vertices with its node's morph targets added.
func (r *rig) morph(s *stance, p *part) (positions, normals []mgl32.Vec3) {
	if len(p.targets) == 0 {
		return p.positions, p.normals
	}
	s.positions, s.normals = append(s.positions[:0], p.positions...), append(s.normals[:0], p.normals...)
	for i, t := range p.targets {
		if weight := s.weights[r.nodes[p.node].firstWeight+i]; weight != 0 {
			addScaled(s.positions, t.positions, weight)
			addScaled(s.normals, t.normals, weight)
		}
	}
	return s.positions, s.normals
}

func addScaled(to, offsets []mgl32.Vec3, weight float32) {
	for i := range min(len(to), len(offsets)) {
		to[i][0] += weight * offsets[i][0]
		to[i][1] += weight * offsets[i][1]
		to[i][2] += weight * offsets[i][2]
	}
}

// transform gives what places a vertex, until the next call. A skinned mesh ignores its node.
func (s *stance) transform(p *part, vertex int) *affine {
	if p.skin == nil {
		s.blended = affineOf(s.world[p.node])
		return &s.blended
	}
	joints, shares := s.joints[p.skin.firstJoint:], p.influences[vertex]
	if len(shares) == 1 {
		return &joints[shares[0].joint]
	}
	s.blended = affine{}
	for _, share := range shares {
		for i, x := range &joints[share.joint] {
			s.blended[i] += share.weight * x
		}
	}
	return &s.blended
}

func (r *rig) deform(s *stance, p *part, positions, normals []mgl32.Vec3) {
	from, facing := r.morph(s, p)
	var m *affine
	var turn normalTransform
	for v := range from {
		if v == 0 || p.skin != nil && !slices.Equal(p.influences[v], p.influences[v-1]) {
			m = s.transform(p, v)
			turn.follow(m)
		}
		x, y, z := m.point(&from[v])
		if !inBounds(x, y, z) { // only a clip can do this, since the rest pose was checked
			x, y, z = 0, 0, 0
		}
		positions[v][0], positions[v][1], positions[v][2] = x, y, z
		if p.normals != nil {
			normals[v][0], normals[v][1], normals[v][2] = turn.normal(&facing[v])
		}
	}
}

// flatten gives each triangle's corners its own normal.
func flatten(indices []uint32, positions, normals []mgl32.Vec3) {
	for i := 0; i < len(indices); i += 3 {
		a, b, c := indices[i], indices[i+1], indices[i+2]
		x, y, z := unit(positions[b].Sub(positions[a]).Cross(positions[c].Sub(positions[a])).Elem())
		normal := mgl32.Vec3{x, y, z}
		normals[a], normals[b], normals[c] = normal, normal, normal
	}
}
