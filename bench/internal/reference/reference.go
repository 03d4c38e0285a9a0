// Package reference holds the hashes and pictures that a scene must match, and judges it by them.
package reference

import (
	"embed"
	"encoding/json"
	"fmt"
	"image"
	"slices"

	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
	"github.com/myriad-sim/myriad/bench/report"
)

//go:generate go run -tags egl ./publish

//go:embed presets
var presets embed.FS

// Scene is the reference for one piece of work.
type Scene struct {
	Name   string   `json:"name"`
	Work   string   `json:"work"`
	Hashes []string `json:"hashes"` // by tick, from the work's first

	Source  string      `json:"-"` // "preset quick", or a report's file
	Picture image.Image `json:"-"` // of the last tick; nil if it has none
	PNG     []byte      `json:"-"` // that picture's file
}

// Shipped is the file of a preset.
type Shipped struct {
	// Basis is a digest of the quick preset's hashes and pictures when these were made. It shows that a larger
	// preset is stale without running it.
	Basis  string  `json:"basis"`
	Scenes []Scene `json:"scenes"`
}

// PictureFile returns the name of the file beside it that holds a scene's picture.
func PictureFile(preset, scene string) string { return preset + "-" + scene + ".png" }

// OfPreset returns the references that ship for a preset.
func OfPreset(name string) (shipped Shipped, err error) {
	text, err := presets.ReadFile("presets/" + name + ".json")
	if err == nil {
		err = json.Unmarshal(text, &shipped)
	}
	for i := range shipped.Scenes {
		s := &shipped.Scenes[i]
		s.Source = "preset " + name
		if s.PNG, _ = presets.ReadFile("presets/" + PictureFile(name, s.Name)); s.PNG != nil && err == nil { // only drawn scenes have one
			s.Picture, err = thumbnail.Decode(s.PNG)
		}
	}
	if err != nil {
		return Shipped{}, fmt.Errorf("the references of preset %s: %w", name, err)
	}
	return shipped, nil
}

// OfReport returns the references that another run gives, and warns of the scenes that give none.
func OfReport(r *report.Report, source string) (scenes []Scene, warnings []string, err error) {
	for _, s := range r.Scenes {
		if s.Valid != nil && !*s.Valid {
			warnings = append(warnings, fmt.Sprintf("%s is invalid in %s, so it is no reference", s.Name, source))
			continue
		}
		if len(s.Hashes) == 0 {
			return nil, nil, fmt.Errorf("its scene %s has no hashes", s.Name)
		}
		scene := Scene{Name: s.Name, Work: s.Work, Hashes: s.Hashes, Source: source, PNG: s.Picture}
		if len(s.Picture) > 0 {
			if scene.Picture, err = thumbnail.Decode(s.Picture); err != nil {
				return nil, nil, fmt.Errorf("the picture of its scene %s: %w", s.Name, err)
			}
		}
		scenes = append(scenes, scene)
	}
	return scenes, warnings, nil
}

// Find returns the reference for the same work or, failing that, for the same battle: one that
// starts from the same hash. It returns nil if there is none.
func Find(scenes []Scene, work string, hashes []string) *Scene {
	i := slices.IndexFunc(scenes, func(s Scene) bool { return s.Work == work })
	if i < 0 && len(hashes) > 0 {
		i = slices.IndexFunc(scenes, func(s Scene) bool { return s.Hashes[0] == hashes[0] })
	}
	if i < 0 {
		return nil
	}
	return &scenes[i]
}
