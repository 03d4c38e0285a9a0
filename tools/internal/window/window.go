package window

import (
	"image"
	"sync"
)

// Window is a window and its OpenGL context. It is a gpu.Window, and is unseen until Show.
// Swap belongs to the goroutine that attached it. The methods in this file are for any goroutine, and never wait.
type Window struct {
	system

	mutex  sync.Mutex
	wanted wishes
	shape  Shape
}

// wishes are what the main thread is to make of the window.
type wishes struct {
	title                    string
	shown, fullScreen, ended bool
}

func (w *Window) wish(change func(*wishes)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	before := w.wanted
	if change(&w.wanted); w.wanted != before && !before.ended {
		w.wake()
	}
}

func (w *Window) wishes() wishes {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.wanted
}

// SetTitle changes the title.
func (w *Window) SetTitle(title string) { w.wish(func(s *wishes) { s.title = title }) }

// Show puts the window on the screen, or takes it off.
func (w *Window) Show(shown bool) { w.wish(func(s *wishes) { s.shown = shown }) }

// SetFullScreen fills the screen that holds most of the window, or puts the window back.
func (w *Window) SetFullScreen(full bool) { w.wish(func(s *wishes) { s.fullScreen = full }) }

// FullScreen reports whether the window fills its screen, or is about to.
func (w *Window) FullScreen() bool { return w.wishes().fullScreen }

// Shape returns the window's present shape.
func (w *Window) Shape() Shape {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.shape
}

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
