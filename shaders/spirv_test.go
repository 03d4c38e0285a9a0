package shaders

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// From the SPIR-V specification.
const (
	magicNumber     = 0x07230203
	headerWords     = 5
	opExecutionMode = 16
	opTypeInt       = 21
	opTypeFloat     = 22
	opSDiv          = 135
	opSRem          = 138
	opSMod          = 139
	modeLocalSize   = 17
)

const mostInvocations = 256

// unportable lists what in a module may give another result on another driver, or not run there.
func unportable(module []byte) []string {
	words := make([]uint32, len(module)/4)
	if _, err := binary.Decode(module, binary.LittleEndian, words); err != nil || len(words) < headerWords || words[0] != magicNumber {
		return []string{"no SPIR-V"}
	}
	var found []string
	for words = words[headerWords:]; len(words) > 0; {
		length, opcode := int(words[0]>>16), words[0]&0xFFFF
		if length == 0 || length > len(words) {
			return []string{"broken SPIR-V"}
		}
		switch operands := words[1:length]; {
		case opcode == opTypeFloat:
			found = append(found, "a float type")
		case opcode == opTypeInt && operands[1] != 32:
			found = append(found, fmt.Sprintf("a %d-bit type", operands[1]))
		case opcode == opSDiv:
			found = append(found, "signed division")
		case opcode == opSRem || opcode == opSMod:
			found = append(found, "a signed remainder")
		case opcode == opExecutionMode && operands[1] == modeLocalSize && operands[2]*operands[3]*operands[4] > mostInvocations:
			found = append(found, "too large a workgroup")
		}
		words = words[length:]
	}
	return found
}

func TestSimulationShadersUseOnlyPortableIntegers(t *testing.T) {
	for _, shader := range stages(t, ".comp") {
		if found := unportable(shader.SPIRV); found != nil && !strings.HasPrefix(shader.Name, "draw/") {
			t.Errorf("%s has %s", shader.Name, strings.Join(found, ", "))
		}
	}
}

func TestScanFindsEachThingThatIsNotPortable(t *testing.T) {
	for want, code := range map[string]string{
		"a float type":          "void main() { x = int(float(x) * 1.5); }",
		"a 64-bit type":         "void main() { x = int(int64_t(x) * 3 >> 32); }",
		"signed division":       "void main() { x /= 3; }",
		"a signed remainder":    "void main() { x %= 3; }",
		"too large a workgroup": "layout(local_size_x = 32, local_size_y = 16) in; void main() {}",
	} {
		output := filepath.Join(t.TempDir(), "out.spv")
		command := exec.Command("glslangValidator", "--stdin", "-S", "comp", "-V", "-o", output)
		command.Stdin = strings.NewReader("#version 450\n#extension GL_ARB_gpu_shader_int64 : enable\nshared int x;\n" + code)
		if log, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, log)
		}
		module, err := os.ReadFile(output)
		if found := unportable(module); err != nil || !slices.Equal(found, []string{want}) {
			t.Errorf("%s: found %q, %v", code, found, err)
		}
	}
}
