package bake

import (
	"fmt"
	"math"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/render/internal/cores"
	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// farthest keeps the squares of coordinates within what the device's floats can hold.
const farthest = 1e15

// pose has a place and a normal for each of the file's vertices.
type pose struct{ positions, normals []mgl32.Vec3 }

func newPose(vertices int) pose {
	return pose{make([]mgl32.Vec3, vertices), make([]mgl32.Vec3, vertices)}
}

func (p pose) shift(by vec) {
	for i, at := range p.positions {
		p.positions[i] = widen(at).plus(by).narrow()
	}
}

func (p pose) rotate(by basis) {
	for i := range p.positions {
		p.positions[i] = by.out(widen(p.positions[i])).narrow()
		p.normals[i] = by.out(widen(p.normals[i])).narrow()
	}
}

// motion is a clip as it will be baked.
type motion struct {
	name     string
	seconds  float64
	missing  bool // it is the rest pose, for want of a clip
	vertices int
	strike   func(share float64, p pose) // fills p; share runs from 0 to 1
}

func (m motion) at(share float64) pose {
	p := newPose(m.vertices)
	m.strike(share, p)
	return p
}

// then is the motion with a change made to each pose.
func (m motion) then(change func(share float64, p pose)) motion {
	strike := m.strike
	m.strike = func(share float64, p pose) {
		strike(share, p)
		change(share, p)
	}
	return m
}

// held is one moment of the motion, kept up for a time.
func (m motion) held(share float64, name string, seconds float64) motion {
	still := m.at(share)
	return motion{name: name, seconds: seconds, vertices: m.vertices, strike: func(_ float64, p pose) {
		copy(p.positions, still.positions)
		copy(p.normals, still.normals)
	}}
}

// play visits the poses at both ends of even steps, each with the one before it (at first, itself).
func (m motion) play(steps int, visit func(share float64, before, now pose)) {
	before, now := m.at(0), newPose(m.vertices)
	visit(0, before, before)
	for step := 1; step <= steps; step++ {
		share := float64(step) / float64(steps)
		m.strike(share, now)
		visit(share, before, now)
		before, now = now, before
	}
}

// stage poses a model so that no later step meets a stray vertex or a number that is not one.
type stage struct {
	model  *gltf.Model
	turn   float64 // radians
	shown  []bool
	stand  int32 // a shown vertex, whose place the others take
	broken atomic.Pointer[error]
}

func newStage(m *gltf.Model, f *figure, degrees float64) *stage {
	s := &stage{model: m, turn: math.Mod(degrees, 360) * math.Pi / 180, shown: make([]bool, len(m.Vertices)), stand: f.ties[0].place}
	for _, t := range f.ties {
		s.shown[t.place] = true
	}
	return s
}

func (s *stage) motions(sources []Source) []motion {
	if len(sources) == 0 {
		sources = []Source{{gltf.Rest}}
	}
	motions := make([]motion, len(sources))
	for i, source := range sources {
		clip := gltf.Clip{Name: "rest"}
		if source.Clip != gltf.Rest {
			clip = s.model.Clips[source.Clip]
		}
		motions[i] = motion{
			name: clip.Name, seconds: clip.Seconds, missing: source.Clip == gltf.Rest, vertices: len(s.shown),
			strike: func(share float64, p pose) { s.strike(source.Clip, share*clip.Seconds, p) },
		}
	}
	return motions
}

func (s *stage) strike(clip int, seconds float64, p pose) {
	s.model.Pose(clip, seconds, p.positions, p.normals)
	for i, shown := range s.shown {
		if !shown {
			p.positions[i] = p.positions[s.stand]
		}
		if at := widen(p.positions[i]); !(at.dot(at) < farthest*farthest) {
			s.refuse(clip, seconds, p.positions[i])
			p.positions[i] = mgl32.Vec3{}
		}
		if n := widen(p.normals[i]); !(n.dot(n) < farthest) {
			p.normals[i] = mgl32.Vec3{0, 1, 0}
		}
	}
	if s.turn != 0 {
		p.rotate(rotation(upright.y, s.turn))
	}
}

func (s *stage) refuse(clip int, seconds float64, at mgl32.Vec3) {
	if s.broken.Load() != nil {
		return
	}
	when := "in the rest pose"
	if clip != gltf.Rest {
		when = fmt.Sprintf("%.3g s into clip %d (%q)", seconds, clip, s.model.Clips[clip].Name)
	}
	err := fmt.Errorf("%s, a vertex is at %v, which is too far away or not a number", when, at)
	s.broken.CompareAndSwap(nil, &err)
}

// fault is the first bad pose that was met.
func (s *stage) fault() error {
	if err := s.broken.Load(); err != nil {
		return *err
	}
	return nil
}

// samplePoses picks the poses in which the coarse levels must look right.
func samplePoses(motions []motion, r Recipe, vertices int) []pose {
	type moment struct {
		motion int
		share  float64
	}
	moments := []moment{{idle, 0}, {attack, 0.4}, {walk, 0.25}, {death, 1}, {walk, 0.75}, {attack, 0.6}, {walk, 0}, {attack, 0.2}}
	if r.Building {
		moments = []moment{{idle, 0}, {death, 0.5}, {death, 0.25}, {death, 1}, {idle, 0.4}, {death, 0.75}}
	} else if !r.Roles {
		for i := range moments {
			moments[i] = moment{i * len(motions) / len(moments), math.Mod(float64(i)*(math.Phi-1), 1)}
		}
	}
	// The simplifier keeps some 200 bytes for each vertex in each pose.
	const mostPosedVertices = 1 << 20
	poses := make([]pose, min(len(moments), max(2, mostPosedVertices/vertices)))
	cores.Each(len(poses), func(i int) { poses[i] = motions[moments[i].motion].at(moments[i].share) })
	return poses
}
