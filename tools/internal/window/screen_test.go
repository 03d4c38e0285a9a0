package window

import (
	"image"
	"testing"
)

func TestWindowOpensAtTheScreensScaleAndWithinIt(t *testing.T) {
	for _, c := range []struct {
		asked      image.Point
		scale      float64
		room, want image.Point
	}{
		{image.Point{}, 1, image.Pt(1920, 1080), image.Pt(1280, 720)},
		{image.Point{}, 2, image.Pt(3840, 2160), image.Pt(2560, 1440)},
		{image.Point{}, 1, image.Pt(640, 480), image.Pt(640, 360)},
		{image.Pt(800, 600), 2, image.Pt(3840, 2160), image.Pt(800, 600)},
		{image.Pt(16384, 600), 1, image.Pt(1920, 1080), image.Pt(1920, 600)},
	} {
		if got := firstSize(c.asked, c.scale, c.room); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestFullScreenTakesTheScreenWithMostOfTheWindow(t *testing.T) {
	screens := []image.Rectangle{image.Rect(0, 0, 1920, 1080), image.Rect(1920, 0, 3840, 1080)}
	for left, want := range map[int]int{100: 0, 1500: 0, 1700: 1, 9000: 0} {
		if got := screenOf(image.Rect(left, 0, left+600, 400), screens); got != want {
			t.Errorf("a window from %d is on screen %d, want %d", left, got, want)
		}
	}
}

func TestCursorIsMeasuredInPixelsOnADenseScreen(t *testing.T) {
	if x, y := toPixels(100, 50.5, image.Pt(640, 360), image.Pt(1280, 720)); x != 200 || y != 101 {
		t.Errorf("the cursor is at %v, %v", x, y)
	}
}
