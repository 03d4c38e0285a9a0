package expand

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	blockPattern = regexp.MustCompile(`^\s*((?:(?:readonly|writeonly)\s+)?buffer|uniform)\s+(\w+)\s*\{\s*(\w+)\s+(\w+)\s*(\[\])?\s*;\s*\}\s*;\s*$`)
	// A block in any other form would compile, and be bound to nothing.
	strayPattern  = regexp.MustCompile(`\b(?:buffer|uniform)\s+\w+\s*(?:\{|$)`)
	lengthPattern = regexp.MustCompile(`\w+\.length\(\)`)
)

// buffer is a block as declared, with no layout: "readonly buffer Lives { int lives[]; };".
type buffer struct {
	kind, block, element, name string
	brackets                   string
	slot                       int
	record                     Record // of no words, if it is not readonly and its element is no Record
}

func (b buffer) readonly() bool { return b.kind == "readonly buffer" }

func (b buffer) declaration() string {
	return fmt.Sprintf("%s %s { %s %s%s; };", b.kind, b.block, b.element, b.name, b.brackets)
}

// rank orders the slots. Drivers have fewest for storage blocks, and most for textures.
func (b buffer) rank() int {
	switch {
	case b.readonly():
		return 2
	case b.kind == "uniform":
		return 1
	}
	return 0
}

// mayDeclare spares most lines the patterns.
func mayDeclare(line string) bool {
	return strings.Contains(line, "buffer") || strings.Contains(line, "uniform")
}

func blockIn(line string) []string {
	if !mayDeclare(line) {
		return nil
	}
	return blockPattern.FindStringSubmatch(line)
}

type buffers map[string]buffer

func declareBuffers(lines []line) (buffers, error) {
	var whole strings.Builder
	var list []buffer
	for _, l := range lines {
		whole.WriteString(l.text + "\n")
		m := blockIn(l.text)
		if m == nil && mayDeclare(l.text) && strayPattern.MatchString(l.text) {
			return nil, l.errorf(errors.New(`a block has a line to itself, one member and no layout, as in "readonly buffer Lives { int lives[]; };"`))
		} else if m == nil {
			continue
		}
		b := buffer{kind: strings.Join(strings.Fields(m[1]), " "), block: m[2], element: m[3], name: m[4], brackets: m[5]}
		if field, ok := basicField("", b.element); ok {
			b.record = Record{Fields: []Field{field}, Words: field.Words}
		} else if b.kind != "uniform" {
			var err error
			if b.record, err = FindRecord(whole.String(), b.element); err != nil && b.readonly() {
				return nil, l.errorf(err)
			}
		}
		list = append(list, b)
	}
	slices.SortStableFunc(list, func(a, b buffer) int { return a.rank() - b.rank() })
	declared, next := buffers{}, 1
	for _, b := range list {
		if b.name != "params" { // always slot 0
			b.slot = next
			next++
		}
		declared[b.name] = b
	}
	return declared, nil
}

// rewrite expands one line, which stays one line.
func (d buffers) rewrite(text string) (string, error) {
	if m := blockIn(text); m != nil {
		switch b := d[m[4]]; {
		case b.readonly():
			return b.texture(), nil
		case b.kind == "uniform":
			return fmt.Sprintf("layout(std140, binding = %d) %s", b.slot, b.declaration()), nil
		case b.record.Words == 0:
			return fmt.Sprintf("layout(std430, binding = %d) %s", b.slot, b.declaration()), nil
		default: // from which a device learns where it may split the buffer
			return fmt.Sprintf("layout(std430, binding = %d) %s // %d bytes each", b.slot, b.declaration(), 4*b.record.Words), nil
		}
	}
	return d.rewriteIndices(d.rewriteLengths(text))
}

// rewriteLengths lets a readonly buffer be asked for its length, as any other can.
func (d buffers) rewriteLengths(code string) string {
	if !strings.Contains(code, ".length()") {
		return code
	}
	return lengthPattern.ReplaceAllStringFunc(code, func(call string) string {
		if b := d[strings.TrimSuffix(call, ".length()")]; b.readonly() {
			return "int(" + b.length() + ")"
		}
		return call
	})
}

func (b buffer) length() string {
	return fmt.Sprintf("uint(textureSize(%s)) / %du", b.sampler(), b.record.Words/b.texelWords())
}

func (d buffers) rewriteIndices(code string) (string, error) {
	bracket := strings.IndexByte(code, '[')
	if bracket < 0 {
		return code, nil
	}
	start, inside := bracket, bracket+1
	for start > 0 && inPath(code[start-1]) {
		start--
	}
	b, ok := d[code[start:bracket]]
	if !ok || b.kind == "uniform" {
		rest, err := d.rewriteIndices(code[inside:])
		return code[:inside] + rest, err
	}
	end := closingBracket(code, inside)
	if end < 0 {
		return "", errors.New("an index into a buffer must end on its line")
	}
	index, err := d.rewriteIndices(code[inside:end])
	if err != nil {
		return "", err
	}
	rest, err := d.rewriteIndices(code[end+1:])
	access := fmt.Sprintf("%s[WITHIN(%s, %[1]s.length())]", b.name, index)
	if b.readonly() {
		access = fmt.Sprintf("%s_at(WITHIN(%s, %s))", b.name, index, b.length())
	}
	return code[:start] + access + rest, err
}

func closingBracket(code string, from int) int {
	depth := 1
	for i := from; i < len(code); i++ {
		switch code[i] {
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// texelWords is the widest texel that divides the record.
func (b buffer) texelWords() int { return min(4, b.record.Words&-b.record.Words) }

func (b buffer) sampler() string { return fmt.Sprintf("%s_x%d", b.name, b.texelWords()) }

// texture declares the buffer as a texture, with a function that fetches one element.
func (b buffer) texture() string {
	width := b.texelWords()
	texels := b.record.Words / width
	var fetches strings.Builder
	for i := range texels {
		fmt.Fprintf(&fetches, "uvec4 t%d = texelFetch(%s, int(i * %du + %[1]du)); ", i, b.sampler(), texels)
	}
	var values []string
	word := 0
	for _, field := range b.record.Fields {
		bits := fmt.Sprintf("t%d.%s", word/width, "xyzw"[word%width:][:field.Words])
		convert := field.Type
		if field.Scalar == "float" {
			convert = "uintBitsToFloat"
		}
		values = append(values, convert+"("+bits+")")
		word += field.Words
	}
	return fmt.Sprintf("layout(binding = %d) uniform usamplerBuffer %s; %s %s_at(uint i) { %sreturn %[3]s(%[6]s); }",
		b.slot, b.sampler(), b.element, b.name, fetches.String(), strings.Join(values, ", "))
}
