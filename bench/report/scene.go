package report

// Scene is how one scene fared. Times are in milliseconds, and leave out the warm-up.
type Scene struct {
	Name  string `json:"name"`  // a user's text, if it is a scenario
	Loads string `json:"loads"` // a few words on what it loads
	// Argument names the scene to `myriad bench`, as it was typed. Where it is empty, Name does.
	Argument string `json:"argument,omitempty"`
	// Work is a digest of the scenario, the camera and the frames. Times compare only where it is the same.
	Work       string `json:"work"`
	Units      int    `json:"units"`
	Drawn      bool   `json:"drawn"`
	FirstFrame int    `json:"first_frame"` // that was measured
	LastFrame  int    `json:"last_frame"`
	Ticks      int    `json:"ticks"` // that had run by the last frame

	Hash string `json:"hash"` // at that tick
	// Valid is nil when there was nothing to check the scene against.
	Valid *bool `json:"valid"`
	Check Check `json:"check"`
	// Passed is whether its p99 held the target rate, or nil with no target.
	Passed *bool `json:"passed"`

	FrameMS        Times   `json:"frame_ms"` // over all frames of all repeats
	FPS            Rates   `json:"fps"`
	Spread         float64 `json:"spread"` // the standard deviation of the repeats' means, as a share of their mean
	UnitsPerSecond float64 `json:"units_per_second"`
	Memory         int64   `json:"device_memory_bytes"`
	CPUMS          float64 `json:"cpu_ms"` // means for a frame, without waits
	GPUMS          float64 `json:"gpu_ms"`
	Limit          Limit   `json:"limit"`

	Passes   []Pass    `json:"passes"` // in the order in which they first ran
	Repeats  []Repeat  `json:"repeats"`
	Spikes   []Spike   `json:"spikes"` // the worst first
	Soak     *Soak     `json:"soak,omitempty"`
	Capacity *Capacity `json:"capacity,omitempty"`

	FirstTick int `json:"first_tick,omitzero"` // 0 but for a save or a replay
	// Hashes are by tick, from FirstTick. With Picture, they are the reference that this run gives another.
	Hashes  []string `json:"hashes"`
	Picture []byte   `json:"picture,omitempty"` // a small PNG of the last tick

	// Frames are in the order in which they ran. A long soak keeps only some repeats, and its worst frames.
	Frames []Frame `json:"-"`
}

// Check is why a scene is valid, invalid or neither.
type Check struct {
	Reference string `json:"reference"` // "preset quick", a report's file, or empty
	Finding   string `json:"finding"`   // a sentence for people
	// FirstWrongTick is the first whose hash is not the reference's.
	FirstWrongTick *int `json:"first_wrong_tick"`
	// PictureDifference is the share of the picture that differs from the reference's.
	PictureDifference *float64 `json:"picture_difference"`
	// ReferencePicture is a PNG of what the picture should have been, if it was too different.
	ReferencePicture []byte `json:"reference_picture,omitempty"`
}

// Times summarise frames.
type Times struct {
	Mean  float64 `json:"mean"`
	P50   float64 `json:"p50"`
	P95   float64 `json:"p95"`
	P99   float64 `json:"p99"`
	Worst float64 `json:"worst"`
}

// Rates are in frames a second.
type Rates struct {
	Mean     float64 `json:"mean"`
	Low1     float64 `json:"low_1_percent"`
	LowTenth float64 `json:"low_0_1_percent"`
}

// Limit is what held the rate down.
type Limit string

// The limits.
const (
	GPU          Limit = "gpu"
	CPU          Limit = "cpu"
	Presentation Limit = "presentation"
)

// Pass is the mean cost of a pass in a frame. Go's own work is the pass "go", and sending
// commands to the device is "submit"; those two have only CPU time.
type Pass struct {
	Name  string  `json:"name"`
	GPUMS float64 `json:"gpu_ms"`
	CPUMS float64 `json:"cpu_ms"`
	Calls float64 `json:"calls"`
}

// Repeat is one run through a scene's frames.
type Repeat struct {
	Began   float64 `json:"began_seconds"` // after the first
	FrameMS Times   `json:"frame_ms"`
	Hash    string  `json:"hash"`
}

// Spike is one of the worst frames.
type Spike struct {
	Frame  int     `json:"frame"`
	Repeat int     `json:"repeat"` // from 1
	Tick   int     `json:"tick"`
	MS     float64 `json:"ms"`
	// Pass grew the most, from UsualMS, its median, to PassMS.
	Pass    string  `json:"pass"`
	PassMS  float64 `json:"pass_ms"`
	UsualMS float64 `json:"usual_ms"`
	// Recurs is in how many repeats the same pass grew in that frame. Work recurs; noise does not.
	Recurs int `json:"recurs"`
}

// Soak is how the speed held over a long run.
type Soak struct {
	Seconds float64 `json:"seconds"`
	// MeasuredSeconds is the part in its frames. The rest went on loading, with idle work for a GPU, and warm-up.
	MeasuredSeconds float64 `json:"measured_seconds,omitempty"`
	// The median of the repeats' means, over the first quarter of them and over the last.
	FirstMS   float64 `json:"first_ms"`
	LastMS    float64 `json:"last_ms"`
	Throttled bool    `json:"throttled"`
}

// Capacity is a search for the most units that hold the target rate.
type Capacity struct {
	Units int `json:"units"` // 0 if even the fewest miss it
	// Capped is set when the device or the scene had room for no more.
	Capped bool    `json:"capped"`
	Trials []Trial `json:"trials"`
}

// Trial is one step of that search. One that cannot hold the rate is cut short.
type Trial struct {
	Units int     `json:"units"`
	P99   float64 `json:"p99_ms"`
	Held  bool    `json:"held"`
}

// Frame is one row of frames.csv.
type Frame struct {
	Repeat, Number, Tick int // repeats count from 1
	MS                   float64
	CPUMS, GPUMS, WaitMS float64
	// PassGPU and PassCPU are as long as the scene's Passes, and in that order.
	PassGPU, PassCPU []float32
	Work

	Dispatches, Draws, Barriers int
	// Bytes: to the device, back from it, and filled or copied within it.
	Uploaded, Downloaded, Copied int64
}

// Work is what a frame did. It is the same in every repeat.
type Work struct {
	Alive, Fighting int
	FieldTiles      int   // rounds of solving, each of one tile
	Meshes          []int // units drawn at each level of detail, the most detailed first; nil if nothing is drawn
	Sprites, Specks int
	Triangles       int
}
