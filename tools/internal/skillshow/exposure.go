package skillshow

import "image"

// An exposure gathers several moments in one picture. Each pixel is from the moment at which it differed most from
// the empty stage, so that smoke shows as well as light.
type exposure struct{ empty, picture *image.RGBA }

func newExposure(empty *image.RGBA) exposure {
	picture := image.NewRGBA(empty.Rect)
	copy(picture.Pix, empty.Pix)
	return exposure{empty, picture}
}

func (e exposure) add(frame *image.RGBA) {
	for i := 0; i < len(frame.Pix); i += 4 {
		empty, kept, fresh := e.empty.Pix[i:i+3], e.picture.Pix[i:i+3], frame.Pix[i:i+3]
		if difference(fresh, empty) > difference(kept, empty) {
			copy(kept, fresh)
		}
	}
}

func difference(a, b []uint8) (sum int) {
	for i := range a {
		step := int(a[i]) - int(b[i])
		sum += step * step
	}
	return sum
}
