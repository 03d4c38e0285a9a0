// Package gdaltest has GDAL write files of elevations for tests.
package gdaltest

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Translate runs gdal_translate in the working folder, and returns the file that its last argument names.
func Translate(t testing.TB, arguments string) []byte {
	t.Helper()
	words := strings.Fields(arguments)
	command := exec.Command("gdal_translate", append([]string{"-q", "--config", "GDAL_TIFF_INTERNAL_MASK", "YES"}, words...)...)
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("gdal_translate %s: %v (Debian has it in gdal-bin)\n%s", arguments, err, said)
	}
	data, err := os.ReadFile(words[len(words)-1])
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Write makes a file that GDAL reads, and that does not say where it lies. Its name must end in .raw.
func Write(t testing.TB, name string, width, height int, value func(x, y int) float64) {
	t.Helper()
	values := make([]float64, width*height)
	for i := range values {
		values[i] = value(i%width, i/width)
	}
	data, _ := binary.Append(nil, binary.LittleEndian, values) // it takes any list of numbers
	header := fmt.Sprintf("ENVI\nsamples = %d\nlines = %d\nbands = 1\ndata type = 5\ninterleave = bsq\nbyte order = 0\n", width, height)
	for path, content := range map[string][]byte{name: data, strings.TrimSuffix(name, ".raw") + ".hdr": []byte(header)} {
		if err := os.WriteFile(path, content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// Tile returns an SRTM tile with so many pixels a side.
func Tile(side int, value func(x, y int) int) []byte {
	data := make([]byte, 0, 2*side*side)
	for i := range side * side {
		data = binary.BigEndian.AppendUint16(data, uint16(value(i%side, i/side)))
	}
	return data
}
