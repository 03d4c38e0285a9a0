package film

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// format is a kind of video file, as ffmpeg is told to write it.
type format struct {
	extension, muxer string
	// encoders are each a name and its options, the best first: builds of ffmpeg differ in what they have.
	encoders []string
	// matrix takes colours to YUV 4:2:0, the one form that all players show. It is empty for a format in RGB.
	matrix  string
	filter  string  // for a format in RGB
	options string  // of the muxer
	indexed bool    // players need its index first, and ffmpeg writes it last
	fastest float64 // frames a second; 0 for no limit
}

// Players take a film that cannot name its matrix to have the older one.
const (
	named = "bt709"
	older = "bt601"
)

var h264 = []string{"libx264 -crf 18 -preset fast", "libopenh264 -b:v 16M", "mpeg4 -q:v 2"}

var matroska = format{extension: "mkv", muxer: "matroska", encoders: h264, matrix: named}

var formats = []format{
	{extension: "mp4", muxer: "mp4", encoders: h264, matrix: named, indexed: true},
	{extension: "m4v", muxer: "mp4", encoders: h264, matrix: named, indexed: true},
	{extension: "mov", muxer: "mov", encoders: h264, matrix: named, indexed: true},
	matroska,
	{extension: "webm", muxer: "webm", encoders: []string{"libvpx-vp9 -crf 28 -b:v 0 -cpu-used 4 -row-mt 1", "libvpx -crf 8 -b:v 16M"}, matrix: named},
	{extension: "avi", muxer: "avi", encoders: []string{"mpeg4 -q:v 2"}, matrix: older},
	{extension: "ogv", muxer: "ogg", encoders: []string{"libtheora -q:v 8"}, matrix: older},
	// One palette for the whole film would hold every frame in memory. Browsers slow a faster GIF to 10 frames a second.
	{extension: "gif", muxer: "gif", filter: "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4", fastest: 50},
	{extension: "apng", muxer: "apng", filter: "format=rgb24", options: "-plays 0"},
}

// formatOf goes by a name's extension. A stream with none gets Matroska, which plays as it arrives.
func formatOf(name string, stream bool) (format, error) {
	extension := strings.ToLower(filepath.Ext(name))
	var known []string
	for _, f := range formats {
		if "."+f.extension == extension {
			return f, nil
		}
		known = append(known, "."+f.extension)
	}
	if stream {
		return matroska, nil
	}
	return format{}, fmt.Errorf("must end in one of %s, or in a slash for a folder of PNGs", strings.Join(known, ", "))
}

// arguments are those between ffmpeg's input and its output. With none of the format's encoders among
// the available ones, ffmpeg chooses.
func (f format) arguments(available []string, seekable bool) []string {
	args := f.colours()
	for _, encoder := range f.encoders {
		if words := strings.Fields(encoder); slices.Contains(available, words[0]) {
			args = append(append(args, "-c:v"), words...)
			break
		}
	}
	return append(args, f.muxing(seekable)...)
}

// muxing returns the arguments that choose the file's layout.
func (f format) muxing(seekable bool) (args []string) {
	switch {
	case f.indexed && seekable:
		args = append(args, "-movflags", "+faststart")
	case f.indexed:
		args = append(args, "-movflags", "+frag_keyframe+empty_moov")
	}
	return append(append(args, strings.Fields(f.options)...), "-f", f.muxer)
}

func (f format) colours() []string {
	if f.matrix == "" {
		return []string{"-vf", f.filter}
	}
	args := []string{"-vf", "scale=out_color_matrix=" + f.matrix + ":out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p"}
	if f.matrix == named {
		args = append(args, "-colorspace", named, "-color_primaries", named, "-color_trc", "iec61966-2-1", "-color_range", "tv")
	}
	return args
}
