package reference

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
	"github.com/myriad-sim/myriad/bench/report"
)

// field returns a green frame with a red block of that many columns.
func field(columns int) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, 400, 200))
	draw.Draw(frame, frame.Rect, image.NewUniform(color.RGBA{60, 120, 40, 255}), image.Point{}, draw.Src)
	draw.Draw(frame, image.Rect(0, 0, columns, 200), image.NewUniform(color.RGBA{200, 30, 30, 255}), image.Point{}, draw.Src)
	return thumbnail.Shrink(frame)
}

func TestOnlyWhatWasCheckedInFullIsValid(t *testing.T) {
	ref := &Scene{Work: "w", Hashes: []string{"a", "b", "c"}, Picture: field(100), Source: "preset p"}
	all := ref.Hashes
	for name, c := range map[string]struct {
		Evidence
		ref            *Scene
		valid, finding string
	}{
		"the same":            {Evidence{Work: "w", Hashes: all, Still: field(100)}, ref, "true", "so does the picture"},
		"an edge moved":       {Evidence{Work: "w", Hashes: all, Still: field(102)}, ref, "true", "so does the picture"},
		"units missing":       {Evidence{Work: "w", Hashes: all, Still: field(80)}, ref, "false", "5.0% of the picture"},
		"shorter":             {Evidence{Work: "x", Hashes: all[:2]}, ref, "true", "every tick"},
		"longer":              {Evidence{Work: "x", Hashes: []string{"a", "b", "c", "d"}}, ref, "nil", "up to tick 2"},
		"longer, and wrong":   {Evidence{Work: "x", Hashes: []string{"a", "b", "?", "d"}}, ref, "false", "at tick 2"},
		"wrong, then right":   {Evidence{Work: "w", Hashes: []string{"a", "?", "c"}}, ref, "false", "at tick 1"},
		"another size":        {Evidence{Work: "x", Hashes: all, Still: field(0)}, ref, "nil", "no picture"},
		"no reference":        {Evidence{Work: "w", Hashes: all}, nil, "nil", "--expect"},
		"unsteady with none":  {Evidence{Work: "w", Hashes: all, Unsteady: "shaky"}, nil, "false", "shaky"},
		"unsteady, and right": {Evidence{Work: "w", Hashes: all, Unsteady: "shaky"}, ref, "false", "shaky"},
	} {
		valid, check := Judge(c.Evidence, c.ref)
		got := "nil"
		if valid != nil {
			got = fmt.Sprint(*valid)
		}
		if got != c.valid || !strings.Contains(check.Finding, c.finding) {
			t.Errorf("%s: valid is %s, and %q", name, got, check.Finding)
		}
	}
}

func TestAnInvalidSceneOrABrokenPictureIsNoReference(t *testing.T) {
	hashes := []string{"a"}
	scenes, warnings, err := OfReport(&report.Report{Scenes: []report.Scene{{Name: "bad", Valid: new(false), Hashes: hashes}, {Name: "unchecked", Hashes: hashes}}}, "f")
	if err != nil || len(scenes) != 1 || scenes[0].Name != "unchecked" || len(warnings) != 1 {
		t.Errorf("got %v, %q, %v", scenes, warnings, err)
	}
	for _, scene := range []report.Scene{{Name: "s"}, {Name: "s", Hashes: hashes, Picture: []byte("no PNG")}} {
		if _, _, err := OfReport(&report.Report{Scenes: []report.Scene{scene}}, "f"); err == nil {
			t.Errorf("%+v was taken", scene)
		}
	}
}
