package gltf

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const noParent = -1

// node is a place in the scene's tree.
type node struct {
	parent int
	local  mgl32.Mat4 // at rest; a matrix may shear, which parts cannot
	parts  placement
	// Its morph weights are rig.weights[firstWeight:][:weights].
	firstWeight, weights int
}

// placement is a transform in the parts that a clip moves.
type placement struct {
	translation, scale mgl32.Vec3
	rotation           mgl32.Vec4 // x, y, z, w, of any length
}

func (p *placement) matrix() mgl32.Mat4 {
	q := p.rotation
	m := mgl32.Ident4()
	if length := q.Len(); length > 0 {
		m = mgl32.Quat{V: q.Vec3(), W: q[3]}.Scale(1 / length).Mat4()
	}
	for axis := range 3 {
		m.SetCol(axis, m.Col(axis).Mul(p.scale[axis]))
	}
	m.SetCol(3, p.translation.Vec4(1))
	return m
}

// decompose serves files that animate a node which has a matrix, though the format forbids it.
func decompose(m mgl32.Mat4) placement {
	p := placement{translation: m.Col(3).Vec3(), rotation: mgl32.Vec4{0, 0, 0, 1}}
	p.scale[0], p.scale[1], p.scale[2] = mgl32.Extract3DScale(m)
	if m.Mat3().Det() < 0 {
		p.scale[0] = -p.scale[0]
	}
	if !slices.Contains(p.scale[:], 0) {
		q := mgl32.Mat4ToQuat(m.Mul4(mgl32.Scale3D(1/p.scale[0], 1/p.scale[1], 1/p.scale[2])))
		p.rotation = q.V.Vec4(q.W)
	}
	return p
}

// fill copies a list that the file may leave out.
func fill(into []float32, key string, list []float32) error {
	if list != nil && len(list) != len(into) {
		return fmt.Errorf("its %s has %d numbers, not %d", key, len(list), len(into))
	}
	copy(into, list)
	return nil
}

func readNode(from *nodeJSON) (node, error) {
	n := node{parent: noParent, parts: placement{scale: mgl32.Vec3{1, 1, 1}, rotation: mgl32.Vec4{0, 0, 0, 1}}}
	for _, err := range []error{
		fill(n.parts.translation[:], "translation", from.Translation),
		fill(n.parts.rotation[:], "rotation", from.Rotation),
		fill(n.parts.scale[:], "scale", from.Scale),
		fill(n.local[:], "matrix", from.Matrix),
	} {
		if err != nil {
			return n, err
		}
	}
	// Some exporters write an identity matrix beside the parts.
	if from.Matrix == nil || n.local == mgl32.Ident4() {
		n.local = n.parts.matrix()
	} else {
		n.parts = decompose(n.local)
	}
	return n, nil
}

// readNodes builds the tree. A file with meshes alone gets a node for each.
func (r *reader) readNodes() error {
	doc := r.doc
	if len(doc.Nodes) == 0 {
		for i := range min(len(doc.Meshes), mostNodes+1) {
			doc.Nodes = append(doc.Nodes, nodeJSON{Mesh: new(whole(i))})
		}
		doc.Scenes = nil
	}
	if len(doc.Nodes) > mostNodes {
		return limitError{"nodes", mostNodes}
	}
	nodes := make([]node, len(doc.Nodes))
	for i := range nodes {
		var err error
		if nodes[i], err = readNode(&doc.Nodes[i]); err != nil {
			return fmt.Errorf("node %d: %w", i, err)
		}
	}
	for i := range nodes {
		for _, child := range doc.Nodes[i].Children {
			if first := nodes[child].parent; first != noParent && first != i {
				return r.explainParents(int(child), first, i)
			}
			nodes[child].parent = i
		}
	}
	r.rig.nodes = nodes
	return r.orderNodes()
}

func cycleError(node int) error {
	return fmt.Errorf("its nodes form a cycle: node %d is its own ancestor", node)
}

// explainParents reports a second parent, or the cycle that it closes.
func (r *reader) explainParents(child, first, second int) error {
	seen := make([]bool, len(r.doc.Nodes))
	for queue := []whole{whole(child)}; len(queue) > 0; queue = queue[1:] {
		for _, next := range r.doc.Nodes[queue[0]].Children {
			if int(next) == child {
				return cycleError(child)
			}
			if !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return fmt.Errorf("node %d has two parents, nodes %d and %d", child, first, second)
}

// orderNodes puts parents before their children.
func (r *reader) orderNodes() error {
	nodes := r.rig.nodes
	depths := make([]int, len(nodes)) // from 1
	var order []int
	for i, n := range nodes {
		if n.parent == noParent {
			order, depths[i] = append(order, i), 1
		}
	}
	for at := 0; at < len(order); at++ {
		parent := order[at]
		if depths[parent] > mostDepth {
			return limitError{"levels of nodes within nodes", mostDepth}
		}
		for _, child := range r.doc.Nodes[parent].Children {
			if depths[child] == 0 {
				order, depths[child] = append(order, int(child)), depths[parent]+1
			}
		}
	}
	// What no root reaches is in a cycle, or hangs from one.
	if lost := slices.Index(depths, 0); lost >= 0 {
		for range nodes {
			lost = nodes[lost].parent
		}
		return cycleError(lost)
	}
	r.rig.order = order
	return nil
}
