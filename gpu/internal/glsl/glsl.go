// Package glsl reads what a device needs to know from a shader's text, which is the buffers that it
// declares and where each line came from, and fits the text to the device.
package glsl

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// Block is a buffer that a shader declares.
type Block struct {
	Name   string
	Slot   int
	View   driver.View
	Writes bool
	Stride int // bytes in an element, if a comment says so. Only then can it be split
}

var (
	blockPattern = regexp.MustCompile(`(?m)^layout\(std\d+, binding = (\d+)\) (readonly |writeonly )?(buffer|uniform) \w+ \{ \w+ (\w+)(?:\[\]; \}; // (\d+) bytes each)?`)
	texelPattern = regexp.MustCompile(`(?m)^layout\(binding = (\d+)\) uniform usamplerBuffer (\w+)_x([124]);`)
	// Drivers disagree about #line, so the origin of a line is kept in a comment that they ignore.
	markPattern = regexp.MustCompile(`^//#line (\d+) "(.*)"$`)
	// Mesa writes 0:12(3), NVIDIA 0(12), and AMD and glslang 0:12.
	logPattern = regexp.MustCompile(`(?m)^(ERROR: |WARNING: )?0(?::(\d+)(?:\(\d+\))?|\((\d+)\)) ?:`)
)

// Blocks lists the buffers that source declares.
func Blocks(source string) []Block {
	var layouts strings.Builder // the patterns are slow, and most lines have none
	for line := range strings.Lines(source) {
		if strings.HasPrefix(line, "layout(") {
			layouts.WriteString(line)
		}
	}
	source = layouts.String()
	var blocks []Block
	for _, m := range blockPattern.FindAllStringSubmatch(source, -1) {
		block := Block{Name: m[4], Slot: number(m[1]), Writes: m[2] != "readonly ", Stride: number(m[5])}
		if m[3] == "uniform" {
			block.View, block.Writes = driver.Uniform, false
		}
		blocks = append(blocks, block)
	}
	for _, m := range texelPattern.FindAllStringSubmatch(source, -1) {
		blocks = append(blocks, Block{Name: m[2], Slot: number(m[1]), View: driver.View(number(m[3]))})
	}
	return blocks
}

// Define returns source with macros, each "NAME VALUE", defined below its #version line.
func Define(name, source string, macros ...string) string {
	version, rest, _ := strings.Cut(source, "\n")
	var text strings.Builder
	text.WriteString(version + "\n")
	for _, macro := range macros {
		text.WriteString("#define " + macro + "\n")
	}
	fmt.Fprintf(&text, "//#line 2 %q\n%s", name, rest)
	return text.String()
}

// Origin returns "file:line" for a line of source, counted from 1.
func Origin(source string, line int) string {
	lines := strings.Split(source, "\n")
	for i := min(line-2, len(lines)-1); i >= 0; i-- {
		if m := markPattern.FindStringSubmatch(lines[i]); m != nil {
			return fmt.Sprintf("%s:%d", m[2], number(m[1])+line-i-2)
		}
	}
	return fmt.Sprintf("line %d", line)
}

// Translate rewrites the places in a compiler's log as files and lines.
func Translate(source, log string) string {
	return logPattern.ReplaceAllStringFunc(log, func(place string) string {
		m := logPattern.FindStringSubmatch(place)
		return strings.TrimSuffix(Origin(source, number(m[2]+m[3]))+": "+strings.ToLower(m[1]), " ")
	})
}

// number reads digits that a pattern has matched.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
