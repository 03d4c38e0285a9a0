package validation

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var publishing = flag.Bool("publish", false, "rewrite the figures and pictures of docs/validation.md")

const docs = "../../docs"

// report logs a figure. When publishing, it becomes the last cell of the page's row with that name.
func report(t *testing.T, name, format string, args ...any) {
	t.Helper()
	figure := fmt.Sprintf(format, args...)
	if t.Log(name+":", figure); !*publishing {
		return
	}
	path := filepath.Join(docs, "validation.md")
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	row := regexp.MustCompile(`(?m)^(\| ` + regexp.QuoteMeta(name) + ` \|.*\|)[^|\n]*\|$`)
	if !row.Match(page) {
		t.Fatalf("%s has no row for %q", path, name)
	}
	if err := os.WriteFile(path, row.ReplaceAll(page, []byte("${1} "+figure+" |")), 0o644); err != nil {
		t.Fatal(err)
	}
}

// drawing is the elements of an SVG picture.
type drawing struct{ strings.Builder }

func (d *drawing) add(format string, args ...any) { fmt.Fprintf(&d.Builder, format+"\n", args...) }

func (d *drawing) line(points []point, colour string, width float64) {
	var path strings.Builder
	for _, p := range points {
		fmt.Fprintf(&path, "%.2f,%.2f ", p.x, p.y)
	}
	d.add(`<polyline points="%s" fill="none" stroke="%s" stroke-width="%g"/>`, &path, colour, width)
}

// publish writes the part of the drawing that is in view, so many pixels high.
func (d *drawing) publish(t *testing.T, name string, view box, height float64) {
	t.Helper()
	if !*publishing {
		return
	}
	across, down := view[2]-view[0], view[3]-view[1]
	area := fmt.Sprintf(`x="%g" y="%g" width="%g" height="%g"`, view[0], view[1], across, down)
	text := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%g" viewBox="%g %g %g %g" font-family="sans-serif" font-size="13">
<rect %s fill="#f6f4ee"/>
%s</svg>
`, height*across/down, height, view[0], view[1], across, down, area, d)
	if err := os.WriteFile(filepath.Join(docs, "images", name+".svg"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

var partyColours = [...]string{"#c8402f", "#2a62b8"}

// still draws the walls and the walkers in view at a time, with their tracks over the seconds before it.
func (f film) still(t *testing.T, name string, view box, seconds, trail float64) {
	t.Helper()
	var d drawing
	for _, wall := range f.walls {
		d.add(`<rect x="%g" y="%g" width="%g" height="%g" fill="#777"/>`, wall[0], wall[1], wall[2]-wall[0], wall[3]-wall[1])
	}
	for i, p := range f.at(seconds) {
		if !view.holds(p) {
			continue
		}
		colour := partyColours[f.walkers[i].party]
		var track []point
		for when := max(seconds-trail, 0); when <= seconds; when += 0.5 {
			track = append(track, f.at(when)[i])
		}
		d.line(track, colour, f.radius/4)
		d.add(`<circle cx="%.2f" cy="%.2f" r="%g" fill="%s"/>`, p.x, p.y, f.radius, colour)
	}
	d.publish(t, name, view, 240)
}
