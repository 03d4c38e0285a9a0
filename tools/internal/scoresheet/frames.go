package scoresheet

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/sheet"
)

// Frames writes frames.csv. A cell is empty where its scene has no such pass or draws nothing.
func Frames(w io.Writer, r *report.Report) error {
	var passes []string
	levels := 0
	for _, s := range r.Scenes {
		for _, pass := range s.Passes {
			if !slices.Contains(passes, pass.Name) {
				passes = append(passes, pass.Name)
			}
		}
		levels = max(levels, levelsOf(s))
	}
	out := bufio.NewWriter(w) // Flush reports any failure
	_, _ = out.WriteString(framesHeader(passes, levels))
	var row []byte
	for _, s := range r.Scenes {
		name, places := sheet.TextCell(s.Name), make([]int, len(passes))
		for i, pass := range passes {
			places[i] = slices.IndexFunc(s.Passes, func(p report.Pass) bool { return p.Name == pass })
		}
		for i := range s.Frames {
			row = appendFrame(append(row[:0], name...), &s.Frames[i], s.Drawn, levels, places)
			_, _ = out.Write(row)
		}
	}
	return out.Flush()
}

func levelsOf(s report.Scene) (levels int) {
	for i := range s.Frames {
		levels = max(levels, len(s.Frames[i].Meshes))
	}
	return levels
}

func framesHeader(passes []string, levels int) string {
	header := "scene,repeat,frame,tick,frame_ms,cpu_ms,gpu_ms,wait_ms,alive,fighting,field_tiles"
	for level := range levels {
		header += fmt.Sprintf(",meshes_%d", level)
	}
	header += ",sprites,specks,triangles,dispatches,draws,barriers,uploaded_bytes,downloaded_bytes,copied_bytes"
	for _, pass := range passes {
		header += "," + sheet.TextCell(pass+"_gpu_ms") + "," + sheet.TextCell(pass+"_cpu_ms")
	}
	return header + "\n"
}

// appendFrame ends a row. Places are those of the header's passes among the scene's, or -1.
func appendFrame(row []byte, f *report.Frame, drawn bool, levels int, places []int) []byte {
	row = appendCounts(row, f.Repeat, f.Number, f.Tick)
	row = appendTimes(row, f.MS, f.CPUMS, f.GPUMS, f.WaitMS)
	row = appendCounts(row, f.Alive, f.Fighting, f.FieldTiles)
	row = appendBlanks(appendCounts(row, f.Meshes...), levels-len(f.Meshes))
	if drawn {
		row = appendCounts(row, f.Sprites, f.Specks, f.Triangles)
	} else {
		row = appendBlanks(row, 3)
	}
	row = appendCounts(row, f.Dispatches, f.Draws, f.Barriers)
	row = appendCounts(row, f.Uploaded, f.Downloaded, f.Copied)
	for _, place := range places {
		if place < 0 {
			row = appendBlanks(row, 2)
		} else {
			row = appendTimes(row, timeAt(f.PassGPU, place), timeAt(f.PassCPU, place))
		}
	}
	return append(row, '\n')
}

// timeAt is 0 for a pass that first ran after that frame.
func timeAt(times []float32, pass int) float64 {
	if pass < len(times) {
		return float64(times[pass])
	}
	return 0
}

func appendCounts[Count int | int64](row []byte, counts ...Count) []byte {
	for _, n := range counts {
		row = strconv.AppendInt(append(row, ','), int64(n), 10)
	}
	return row
}

// appendTimes keeps a tenth of a microsecond, as the small passes of a fast GPU take only a few microseconds.
func appendTimes(row []byte, times ...float64) []byte {
	for _, ms := range times {
		if row = append(row, ','); ms == 0 {
			row = append(row, '0')
		} else {
			row = strconv.AppendFloat(row, ms, 'f', 4, 64)
		}
	}
	return row
}

func appendBlanks(row []byte, cells int) []byte {
	for range cells {
		row = append(row, ',')
	}
	return row
}
