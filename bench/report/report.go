package report

import (
	"time"

	"github.com/myriad-sim/myriad/bench/profile"
)

// Version is that of the format.
const Version = 1

// Report is one run of a benchmark on one device. Its lists are never nil.
type Report struct {
	Version  int            `json:"version"`
	Started  time.Time      `json:"started"`
	Device   Device         `json:"device"`
	Machine  Machine        `json:"machine"`
	Build    Build          `json:"build"`
	Shaders  Shaders        `json:"shaders"`
	Timers   profile.Timers `json:"timers"`
	Settings Settings       `json:"settings"`

	// Valid is false if any scene is invalid, true if all are valid, and otherwise nil.
	Valid *bool `json:"valid"`
	// Passed is whether every scene held the target rate, or nil with no target.
	Passed      *bool     `json:"passed"`
	Interrupted bool      `json:"interrupted"` // the scenes are those that had been measured
	Scenes      []Scene   `json:"scenes"`
	Skipped     []Skipped `json:"skipped"`
	Warnings    []string  `json:"warnings"`

	Definitions []Definition `json:"definitions"`
}

// Device is the GPU and its driver.
type Device struct {
	Name     string `json:"name"`
	Backend  string `json:"backend"`
	Index    int    `json:"index"` // -1 for a window's
	Driver   string `json:"driver"`
	Software bool   `json:"software"`
	Memory   int64  `json:"free_memory_bytes"` // 0 when the driver does not say
}

// Machine is what the device is in.
type Machine struct {
	OS     string `json:"os"`
	Kernel string `json:"kernel"`
	CPU    string `json:"cpu"`
	Cores  int    `json:"cores"`
	Memory int64  `json:"memory_bytes"`
}

// Build is the program that ran.
type Build struct {
	Version  string `json:"version"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

// Shaders are those that ran.
type Shaders struct {
	Digest string `json:"digest"`
	Folder string `json:"folder"` // empty for the built-in ones
}

// Settings are what was asked for. A zero asks for what the preset has, or for nothing.
type Settings struct {
	Preset    string  `json:"preset"`
	Units     int     `json:"units"`
	Width     int     `json:"width"` // as drawn, so never 0
	Height    int     `json:"height"`
	Samples   int     `json:"samples"`
	Repeats   int     `json:"repeats"`
	Seconds   float64 `json:"duration_seconds"` // of each scene's soak
	Window    bool    `json:"window"`
	TargetFPS float64 `json:"target_fps"`
	Capacity  bool    `json:"capacity"`

	Ticks  int     `json:"ticks,omitempty"`
	Seed   *uint64 `json:"seed,omitempty"`
	Camera string  `json:"camera,omitempty"`
	NoDraw bool    `json:"no_draw,omitempty"`
}

// Skipped is a scene that did not run.
type Skipped struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// Definition says what one of a report's figures means.
type Definition struct {
	Term    string `json:"term"`
	Meaning string `json:"meaning"`
}
