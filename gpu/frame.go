package gpu

import "time"

// Interval is a stretch of time, from the start of a profile.
type Interval struct{ Start, Length time.Duration }

// End returns when it ends.
func (i Interval) End() time.Duration { return i.Start + i.Length }

// Span is one command, or one wait. A dispatch or a draw is named after its program's first shader;
// writes, fills and copies are "transfer"; and the others are "clear", "present", "submit" and "wait".
type Span struct {
	Name  string
	Waits bool     // the CPU was idle, and there is no time on the device
	CPU   Interval // in the driver
	GPU   Interval

	stamp int // the timestamp at its end, or 0
}

// Traffic counts what a device was given.
type Traffic struct {
	Dispatches, Draws, Barriers int
	// Bytes: to the device, back from it, and filled or copied within it.
	Uploaded, Downloaded, Copied int64
}

func (t Traffic) since(earlier Traffic) Traffic {
	return Traffic{
		t.Dispatches - earlier.Dispatches, t.Draws - earlier.Draws, t.Barriers - earlier.Barriers,
		t.Uploaded - earlier.Uploaded, t.Downloaded - earlier.Downloaded, t.Copied - earlier.Copied,
	}
}

// Frame is all that happened between a profile's Begin and End.
type Frame struct {
	// Time runs from the end of the frame before, or from Begin if that is later, until both the CPU
	// and the device have finished. Frames that overlap in the queue so add up to the clock's time.
	Time  Interval
	CPU   Interval      // from Begin to End
	Go    time.Duration // the part of that outside all spans
	Spans []Span
	Traffic
}
