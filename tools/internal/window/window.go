package window

import "sync"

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
	clip                     *string // for the clipboard; its address tells one copying from the next
	shown, fullScreen, ended bool
	opened                   bool // it has been shown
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

// Copy puts a text on the clipboard.
func (w *Window) Copy(text string) { w.wish(func(s *wishes) { s.clip = &text }) }

// Show puts the window on the screen, or takes it off.
func (w *Window) Show(shown bool) {
	w.wish(func(s *wishes) { s.shown, s.opened = shown, s.opened || shown })
}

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
