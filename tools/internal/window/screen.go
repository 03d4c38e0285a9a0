package window

import "image"

// firstSize returns the size that a window opens at, on a screen of that scale with that much room.
func firstSize(asked image.Point, scale float64, room image.Point) image.Point {
	if asked != (image.Point{}) {
		return image.Pt(min(asked.X, room.X), min(asked.Y, room.Y))
	}
	const width, height = 1280, 720
	scale = min(scale, float64(room.X)/width, float64(room.Y)/height)
	return image.Pt(max(int(width*scale+0.5), 1), max(int(height*scale+0.5), 1))
}

// screenOf returns the index of the screen that holds most of a window. There is at least one.
func screenOf(window image.Rectangle, screens []image.Rectangle) (best int) {
	held := func(i int) int {
		size := window.Intersect(screens[i]).Size()
		return size.X * size.Y
	}
	for i := range screens {
		if held(i) > held(best) {
			best = i
		}
	}
	return best
}

// toPixels turns a place in a window of that size, as the desktop measures it, into its pixels.
func toPixels(x, y float64, size, pixels image.Point) (float64, float64) {
	return x * float64(pixels.X) / float64(max(size.X, 1)), y * float64(pixels.Y) / float64(max(size.Y, 1))
}
