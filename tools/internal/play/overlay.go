package play

import (
	"image"
	"slices"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// texts are what the panels say. An empty one has no panel.
type texts struct {
	caption, status, banner, help, notice lines
	reading                               *reading
	position                              *position // nil but in a replay
}

// overlay lays texts out over the picture.
type overlay struct {
	caption, status, banner, help, notice plate
	dashboard                             dashboard
	timeline                              timeline
}

// plate keeps a text's picture, since the renderer uploads every picture that is new to it.
type plate struct {
	text    lines
	height  int
	room    image.Point
	picture *image.RGBA
}

const (
	lineHeight     = 20 // pixels, on an ordinary screen
	smallestHeight = 9
)

// set returns the picture of a text, in smaller letters if it would not fit the room.
func (p *plate) set(text lines, height int, room image.Point) *image.RGBA {
	if p.picture == nil || height != p.height || room != p.room || !slices.EqualFunc(text, p.text, slices.Equal) {
		*p = plate{text: text, height: height, room: room}
		if size := lettering.Measure(text, height); size.X > room.X || size.Y > room.Y {
			height = max(min(height*room.X/size.X, height*room.Y/size.Y)-1, smallestHeight)
		}
		p.picture = lettering.Plate(text, height)
	}
	return p.picture
}

func (o *overlay) panels(t texts, shape window.Shape) (panels []render.Panel) {
	// Text follows the screen's scale, but does not swamp a small window or get lost in a huge one.
	height := max(min(int(lineHeight*shape.Scale), shape.Size.Y/22), shape.Size.Y/60, smallestHeight)
	area := image.Rectangle{Max: shape.Size}.Inset(height / 2)
	// Across and down are 0, 1 or 2 halves of the way over the area.
	place := func(p *plate, text lines, height, across, down int) (size image.Point) {
		if len(text) == 0 || area.Empty() {
			return size
		}
		picture := p.set(text, height, area.Size())
		spare := area.Size().Sub(picture.Rect.Size())
		panels = append(panels, render.Panel{Picture: picture, At: area.Min.Add(image.Pt(max(spare.X, 0)*across/2, max(spare.Y, 0)*down/2))})
		return picture.Rect.Size()
	}
	caption := place(&o.caption, t.caption, height, 0, 0)
	if banner := place(&o.banner, t.banner, 2*height, 1, 0); banner.X > 0 && 2*caption.X+banner.X > area.Dx() {
		panels[len(panels)-1].At.Y += min(caption.Y+height/4, max(area.Dy()-banner.Y, 0))
	}
	if t.position != nil && !area.Empty() {
		picture := o.timeline.set(*t.position, height, area)
		panels = append(panels, render.Panel{Picture: picture, At: o.timeline.area.Min})
		area.Max.Y -= picture.Rect.Dy() + height/4
	}
	area.Max.Y -= place(&o.status, t.status, height, 0, 2).Y + height/4
	notice := place(&o.notice, t.notice, height, 0, 2)
	if t.reading != nil {
		letters, room := max(height*17/20, legibleHeight), area
		if notice.X+dashboardWidth*letters > area.Dx() {
			room.Max.Y -= notice.Y + height/4
		}
		if caption.X+dashboardWidth*letters > area.Dx() {
			room.Min.Y += caption.Y + height/4
		}
		if picture := o.dashboard.set(t.reading, letters, room.Size()); picture != nil {
			panels = append(panels, render.Panel{Picture: picture, At: image.Pt(room.Max.X-picture.Rect.Dx(), room.Min.Y)})
		}
	}
	place(&o.help, t.help, height, 1, 1)
	return panels
}
