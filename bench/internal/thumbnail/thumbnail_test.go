package thumbnail

import (
	"image"
	"testing"
)

func TestASmallPictureHasPixelsWhateverTheFramesShape(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {3, 5000}, {16384, 2}, {641, 359}} {
		data := Encode(Shrink(image.NewRGBA(image.Rectangle{Max: size})))
		if small, err := Decode(data); err != nil || small.Bounds().Empty() {
			t.Errorf("%v: %v", size, err)
		}
	}
}
