// Package expand turns a shader as written into GLSL that any driver compiles.
//
// It expands each #include once, numbers the bindings in one sequence, and routes every
// index into a buffer through WITHIN, which test builds check. It also turns each readonly
// buffer into a buffer texture: Mesa's software driver fetches a 16-byte texel more than
// ten times as fast as it loads the same bytes from a storage block, and real GPUs cache both.
// And it guards the loops that old versions of that driver get wrong.
package expand

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

var includePattern = regexp.MustCompile(`^\s*#\s*include\s*"(.+)"\s*$`)

// line is a line of GLSL and where it was written.
type line struct {
	file   string
	number int
	text   string
}

func (l line) errorf(err error) error { return fmt.Errorf("%s:%d: %w", l.file, l.number, err) }

// Labeller is a set of files that errors and marks call by other names than includes do.
type Labeller interface{ Label(name string) string }

// Shader returns the expanded text of a shader. Comments of the form //#line 12 "file"
// say where the lines below them came from.
func Shader(files fs.FS, name string) (string, error) {
	lines, err := read(files, name, map[string]bool{})
	if err != nil {
		return "", err
	}
	buffers, err := declareBuffers(lines)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.WriteString("#version 430\n" + withinMacro)
	var last line
	var guarded loops
	compute := strings.HasSuffix(name, ".comp")
	for _, l := range lines {
		if l.file != last.file || l.number != last.number+1 {
			fmt.Fprintf(&text, "//#line %d %q\n", l.number, l.file)
		}
		expanded, err := buffers.rewrite(l.text)
		if err != nil {
			return "", l.errorf(err)
		}
		if compute {
			expanded = guarded.guard(expanded)
		}
		text.WriteString(expanded + "\n")
		last = l
	}
	return text.String(), nil
}

// A checked build redefines it.
const withinMacro = "#define WITHIN(index, count) uint(index)\n"

func read(files fs.FS, name string, seen map[string]bool) ([]line, error) {
	if seen[name] {
		return nil, nil
	}
	seen[name] = true
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	if labeller, ok := files.(Labeller); ok {
		name = labeller.Label(name)
	}
	var lines []line
	for i, text := range strings.Split(strings.TrimSuffix(Bare(string(data)), "\n"), "\n") {
		l := line{name, i + 1, text}
		var m []string
		if strings.Contains(text, "include") { // which spares most lines the pattern
			m = includePattern.FindStringSubmatch(text)
		}
		if m == nil {
			lines = append(lines, l)
			continue
		}
		included, err := read(files, m[1], seen)
		if err != nil {
			return nil, l.errorf(err)
		}
		lines = append(lines, included...)
	}
	return lines, nil
}
