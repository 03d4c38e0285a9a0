//go:build !headless

package window

import (
	"fmt"
	"image"
	"runtime"
	"strings"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// The driver shares the connection to the display, and may take events off it without waking the
// main thread. That thread therefore looks after each frame, and at least this often, in seconds.
const longestWait = 0.1

// GLFW must be called from the main thread, and only a lock taken this early keeps main on it.
func init() { runtime.LockOSThread() }

// system is the window as GLFW has it. After its creation, all but the handle is the main thread's.
type system struct {
	handle   *glfw.Window
	asked    chan struct{} // for the window to be created
	created  chan error
	unsynced bool
	granted  wishes
	windowed image.Rectangle // where it was before it filled the screen
}

// Run calls work on a goroutine of its own, and returns what that does. Meanwhile it keeps the
// window alive and passes its events to listen, which must not wait. Only main's goroutine may call it.
func Run(settings Settings, listen func(*Window, Event), work func(*Window) error) error {
	if err := start(); err != nil {
		return fmt.Errorf("%w. %s", err, settings.Instead)
	}
	w := &Window{
		system: system{asked: make(chan struct{}), created: make(chan error), unsynced: settings.Unsynced},
		wanted: wishes{title: settings.Title, fullScreen: settings.FullScreen},
	}
	done := make(chan error, 1)
	go func() { done <- w.guard(work) }()
	var err error
	select {
	case err = <-done:
	case <-w.asked:
		if err := w.create(settings.Size); err != nil {
			w.created <- err
		} else {
			w.created <- nil
			w.pump(listen)
		}
		err = <-done
	}
	glfw.Terminate()
	if err != nil && !w.wishes().opened {
		return fmt.Errorf("%w. %s", err, settings.Instead)
	}
	return err
}

// guard runs work. No caller can recover from a panic on its goroutine, so this does.
func (w *Window) guard(work func(*Window) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
		w.wish(func(s *wishes) { s.ended = true })
	}()
	return work(w)
}

func (w *Window) create(size image.Point) error {
	scale, room := float32(1), image.Pt(1<<14, 1<<14)
	if screen := glfw.GetPrimaryMonitor(); screen != nil {
		scale, _ = screen.GetContentScale()
		if bounds := boundsOf(screen); !bounds.Empty() {
			room = bounds.Size()
		}
	}
	size = firstSize(size, float64(scale), room)
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.AutoIconify, glfw.False)
	glfw.WindowHint(glfw.AlphaBits, 0)
	glfw.WindowHint(glfw.DepthBits, 0) // frames are drawn elsewhere, and only copied here
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "Myriad")
	glfw.WindowHintString(glfw.X11InstanceName, "myriad")
	var first error
	// The older versions are tried only so that the refusal can say what the driver has.
	for _, version := range [][3]int{{4, 3, glfw.OpenGLCoreProfile}, {3, 2, glfw.OpenGLCoreProfile}, {1, 0, glfw.OpenGLAnyProfile}} {
		glfw.WindowHint(glfw.ContextVersionMajor, version[0])
		glfw.WindowHint(glfw.ContextVersionMinor, version[1])
		glfw.WindowHint(glfw.OpenGLProfile, version[2])
		// It gets its title when it is shown, so that whoever finds it by that can use it.
		if w.handle, _ = glfw.CreateWindow(size.X, size.Y, "", nil, nil); w.handle != nil {
			w.measure()
			return nil
		}
		if first == nil {
			first = lastFailure()
		}
	}
	return fmt.Errorf("the display gives no window with OpenGL (%w). %s", first, advice)
}

func (w *Window) pump(listen func(*Window, Event)) {
	input := watch(w, func(e Event) { listen(w, e) })
	for wanted := w.wishes(); !wanted.ended; wanted = w.wishes() {
		// Granting may swallow the event that announced a later wish, so it is followed by another look.
		if wanted != w.granted {
			w.grant(wanted)
			glfw.PollEvents()
		} else {
			glfw.WaitEventsTimeout(longestWait)
		}
		input.flush()
	}
}

func (w *Window) grant(wanted wishes) {
	if wanted.shown && !w.granted.shown {
		w.handle.Show()
	}
	// GLFW will not hide a window that fills the screen.
	if full := wanted.shown && wanted.fullScreen; full != (w.handle.GetMonitor() != nil) {
		w.fillScreen(full)
	}
	if wanted.shown {
		w.handle.SetTitle(strings.ToValidUTF8(wanted.title, "?"))
	} else if w.granted.shown {
		w.handle.Hide()
	}
	if wanted.clip != w.granted.clip {
		glfw.SetClipboardString(*wanted.clip)
	}
	w.granted = wanted
}

func (w *Window) fillScreen(full bool) {
	if !full {
		w.handle.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), glfw.DontCare)
		return
	}
	screens := glfw.GetMonitors()
	if len(screens) == 0 {
		return
	}
	all := make([]image.Rectangle, len(screens))
	for i, screen := range screens {
		all[i] = boundsOf(screen)
	}
	w.windowed = image.Rectangle{Max: image.Pt(w.handle.GetSize())}.Add(image.Pt(w.handle.GetPos()))
	// Asking for the mode that the screen has keeps it from changing.
	screen := screens[screenOf(w.windowed, all)]
	if mode := screen.GetVideoMode(); mode != nil {
		w.handle.SetMonitor(screen, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

func boundsOf(screen *glfw.Monitor) image.Rectangle {
	mode := screen.GetVideoMode()
	if mode == nil {
		return image.Rectangle{}
	}
	return image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(screen.GetPos()))
}

func (w *Window) measure() {
	scale, _ := w.handle.GetContentScale()
	shape := Shape{Size: image.Pt(w.handle.GetFramebufferSize()), Scale: min(max(float64(scale), 0.5), 8), Refresh: 60}
	shape.Hidden = w.handle.GetAttrib(glfw.Iconified) == glfw.True || shape.Size.X < 1 || shape.Size.Y < 1
	for _, screen := range glfw.GetMonitors() {
		if mode := screen.GetVideoMode(); mode != nil {
			shape.Refresh = max(shape.Refresh, mode.RefreshRate)
		}
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.shape = shape
}

func (*system) wake() { glfw.PostEmptyEvent() }

// Attach implements gpu.Window. It has the main thread create the window, and may be called only once.
func (s *system) Attach() error {
	s.asked <- struct{}{}
	if err := <-s.created; err != nil {
		return err
	}
	if s.handle.MakeContextCurrent(); glfw.GetCurrentContext() == nil {
		return fmt.Errorf("the window's OpenGL context cannot be used (%w)", lastFailure())
	}
	if s.unsynced {
		glfw.SwapInterval(0)
	} else {
		glfw.SwapInterval(1)
	}
	return nil
}

// Function implements gpu.Window.
func (*system) Function(name string) unsafe.Pointer { return glfw.GetProcAddress(name) }

// Detach implements gpu.Window.
func (*system) Detach() { glfw.DetachCurrentContext() }

// Swap shows what has been presented, and may wait for the screen.
func (s *system) Swap() {
	s.handle.SwapBuffers()
	s.wake()
}
