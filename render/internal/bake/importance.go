package bake

// importance says how much each face matters. What is hidden matters little. A figure is known by its
// outline, its head, its weapon and its nation's colour, so those matter more than their areas say.
func importance(s *shape, v *views) []float64 {
	const (
		hidden = 0.02
		inland = 0.5  // for a face that is never near the outline
		neck   = 0.86 // of its height, weapons aside
		// The less there is of the head, or of the nation's colour, the more each face of it matters.
		enoughHead, mostHead     = 0.25, 5.0
		enoughNation, mostNation = 0.3, 8.0
	)
	weights, seen := make([]float64, len(s.faces)), make([]float64, len(s.faces))
	body, area := emptyBox(), 0.0
	for i, face := range s.faces {
		if slenderness(s, face) == 1 {
			body.hold(s.at(face[0], 0))
		}
		seen[i] = v.exposure[i] * facing(s.corners(face, 0)).length()
		area += seen[i]
		weights[i] = (hidden + v.exposure[i]*v.exposure[i]) * (inland + 2*v.outline[i]) * slenderness(s, face)
	}
	favour := func(enough, most float64, chosen func(face int) bool) {
		var faces []int
		var theirs float64
		for i := range s.faces {
			if seen[i] > 0 && chosen(i) {
				faces, theirs = append(faces, i), theirs+seen[i]
			}
		}
		for _, i := range faces {
			weights[i] *= clamp(enough*area/theirs, 1, most)
		}
	}
	favour(enoughNation, mostNation, func(face int) bool { return s.colorOf(int32(face)).A == 255 })
	favour(enoughHead, mostHead, func(face int) bool {
		a, b, c := s.corners(s.faces[face], 0)
		return slenderness(s, s.faces[face]) == 1 && (a.y+b.y+c.y)/3 > body.low.y+neck*body.size().y
	})
	return weights
}

// slenderness is above 1 for a face of something long and thin.
func slenderness(s *shape, face [3]int32) float64 {
	const (
		// A part's length squared over its area is 0.5 for a cube, 1.5 for a leg and 7 for a sword.
		stout       = 2.0
		most        = 20
		leastLength = 0.2 // of the model's size
	)
	p := s.partOf(face[0])
	if p.length < leastLength*s.size {
		return 1
	}
	return clamp(p.length*p.length/p.area/stout, 1, most)
}
