package bake

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/render/internal/cores"
)

const (
	framesPerSecond = 30
	longClipSteps   = 240 // a longer clip has fewer frames a second, unless it needs them
	mostRoleFrames  = 1000
	frameBytes      = 64 << 20
	pointBytes      = 8
)

// schedule gives each motion its frames: more where blending would cut corners, and fewer all round
// where they would not fit.
func schedule(motions []motion, meshes []*mesh, r Recipe) ([]Clip, error) {
	vertices := 0
	for _, m := range meshes {
		vertices += len(m.vertices)
	}
	room := frameBytes / (pointBytes * vertices)
	// Two frames are the least that a clip can have, even if that is somewhat too many.
	if len(motions) > 2*room {
		return nil, fmt.Errorf("%d clips of %d vertices are too many to bake at once; choose one", len(motions), len(meshes[0].vertices))
	}
	if r.Roles {
		room = min(room, mostRoleFrames)
	}
	room -= len(motions) // from frames to the steps between them

	steps := make([]int, len(motions))
	wanted := 0
	for i, m := range motions {
		steps[i] = int(clamp(math.Round(m.seconds*framesPerSecond), 1, longClipSteps))
		if r.Building {
			steps[i] = buildingSteps(m)
		}
		wanted += steps[i]
	}
	// What is spare is shared in proportion, so that no clip is thinned for the sake of another's extra frames.
	share := float64(room) / float64(wanted)
	if share < 1 {
		share = float64(max(room-len(motions), 0)) / float64(wanted-len(motions)+1)
		for i := range steps {
			steps[i] = 1 + int(float64(steps[i]-1)*share)
		}
		if r.Building {
			steps[death] = max(steps[death]/stages, 1) * stages
		}
	} else {
		cores.Each(len(motions), func(i int) { steps[i] = refine(motions[i], steps[i], int(float64(steps[i])*share)) })
	}
	clips := make([]Clip, len(motions))
	first := 0
	for i, m := range motions {
		clips[i] = Clip{Name: m.name, Seconds: m.seconds, First: first, Frames: steps[i] + 1}
		first += clips[i].Frames
	}
	return clips, nil
}

// refine doubles a motion's steps until a blend of two frames is close to the true pose between them.
func refine(m motion, steps, most int) int {
	const (
		tolerance = 0.01 // of the pose's diagonal
		// A motion that jumps is never close, and stops here.
		mostPerSecond = 8 * framesPerSecond
	)
	for 2*steps <= most && float64(steps) < m.seconds*mostPerSecond && strays(m, steps, tolerance) {
		steps *= 2
	}
	return steps
}

func strays(m motion, steps int, tolerance float64) bool {
	before, between, after := m.at(0), newPose(m.vertices), newPose(m.vertices)
	for step := range steps {
		m.strike((float64(step)+0.5)/float64(steps), between)
		m.strike(float64(step+1)/float64(steps), after)
		limit := tolerance * boxOf(between.positions).size().length()
		for i, at := range between.positions {
			miss := widen(before.positions[i]).plus(widen(after.positions[i])).times(0.5).minus(widen(at))
			if miss.dot(miss) > limit*limit {
				return true
			}
		}
		before, after = after, before
	}
	return false
}

// record fills in the levels and the bounds, once the clips have their frames.
func (m *Model) record(motions []motion, meshes []*mesh) {
	var clipOf []int
	for i, clip := range m.Clips {
		for range clip.Frames {
			clipOf = append(clipOf, i)
		}
	}
	// Positions wait here until the bounds are known.
	positions := make([][]mgl32.Vec3, len(meshes))
	for i, mesh := range meshes {
		points := len(clipOf) * len(mesh.vertices)
		positions[i] = make([]mgl32.Vec3, points)
		m.Levels = append(m.Levels, Level{mesh.vertices, mesh.indices, make([]Point, points)})
	}
	cores.EachWith(len(clipOf), func() func(int) {
		p := newPose(motions[0].vertices)
		return func(frame int) {
			clip := m.Clips[clipOf[frame]]
			motions[clipOf[frame]].strike(float64(frame-clip.First)/float64(clip.Frames-1), p)
			for level, mesh := range meshes {
				first := frame * len(mesh.ties)
				for i := range mesh.ties {
					position, normal := mesh.ties[i].follow(p)
					positions[level][first+i] = position.narrow()
					m.Levels[level].Frames[first+i].Normal = packNormal(normal)
				}
			}
		}
	})

	// The bounds are the whole model's. The little of a coarse level that pokes out is pressed in.
	bounds := boxOf(positions[0])
	m.Low, m.High = bounds.low.narrow(), bounds.high.narrow()
	m.Standing = boxOf(positions[0][:len(meshes[0].vertices)]).size().narrow()
	size := bounds.size()
	cores.Each(len(meshes), func(level int) {
		for i, position := range positions[level] {
			at := widen(position).minus(bounds.low)
			m.Levels[level].Frames[i].Position = [3]uint16{packShare(at.x, size.x), packShare(at.y, size.y), packShare(at.z, size.z)}
		}
	})
}
