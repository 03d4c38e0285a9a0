package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// plain gives the types that have no model of their own a body of the right size.
func plain() (all []*kit.Model) {
	for _, name := range []string{"archer", "arsonist", "wizard", "worker"} {
		m := pedestrian()
		m.Name = name
		all = append(all, m)
	}
	for name, size := range map[string]vec{
		"catapult": {2, 2, 2.6}, "ballista": {1.8, 1.5, 2.2}, "castle": {11, 16, 11}, "barracks": {10, 6, 7}, "sawmill": {8, 5.5, 6},
		"farm": {8, 6, 6}, "laboratory": {7, 9, 7}, "mine": {6, 6, 6}, "factory": {11, 8, 8}, "stables": {11, 5.5, 6},
		"mill": {6, 12, 6}, "fence": {4, 2.5, 1}, "tower": {4, 11, 4},
	} {
		m := kit.New(name)
		root := m.Bone("body", nil, vec{})
		w, h, d := size.X()/2, size.Y(), size.Z()/2
		m.Attach(root, kit.Box().Paint(wool).Ring(0, 0, 0, w, d).Ring(0, 0.7*h, 0, w, d).Paint(nation).Ring(0, h, 0, w, 0.05))
		for _, clip := range []string{"idle", "walk", "attack"} {
			m.Clip(clip, 1, 1, func(p kit.Pose, _ float64) { p.Set(root, kit.Placed(vec{}, vec{})) })
		}
		m.Clip("death", 2, 8, func(p kit.Pose, t float64) { p.Set(root, kit.Placed(vec{0, (0.4 - h) * t * t, 0}, vec{})) })
		all = append(all, m)
	}
	return all
}
