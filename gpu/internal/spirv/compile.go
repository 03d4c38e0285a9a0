package spirv

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

const compiler = "glslangValidator"

// compiled holds every result by its source, since each world on a device asks for the same shaders.
var compiled = struct {
	sync.Mutex
	code map[string][]byte
}{code: map[string][]byte{}}

// Compile returns the SPIR-V of a compute shader, which the caller must not change. A fault in the
// source is a driver.CompileError.
func Compile(glsl string) (code []byte, err error) {
	compiled.Lock()
	defer compiled.Unlock()
	if code = compiled.code[glsl]; code == nil {
		if code, err = run(glsl); err == nil {
			compiled.code[glsl] = code
		}
	}
	return code, err
}

func run(glsl string) ([]byte, error) {
	program, err := exec.LookPath(compiler)
	if err != nil {
		return nil, errors.New("on Vulkan, a shader that is not built in needs " + compiler + ", which is not on the PATH " +
			"(Debian and Ubuntu: apt install glslang-tools; Fedora: dnf install glslang); OpenGL needs no compiler")
	}
	scratch, err := os.MkdirTemp("", "myriad-spirv")
	if err != nil {
		return nil, fmt.Errorf("%s needs a temporary folder: %w", compiler, err)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	output := filepath.Join(scratch, "out.spv")
	command := exec.Command(program, "--stdin", "-S", "comp", "-V", "-g0", "-o", output)
	command.Stdin = strings.NewReader(glsl)
	log, err := command.CombinedOutput()
	if err == nil {
		return os.ReadFile(output)
	}
	if faults := faultsIn(string(log)); faults != "" {
		return nil, &driver.CompileError{Log: faults}
	}
	return nil, fmt.Errorf("%s: %w\n%s", compiler, err, log)
}

// faultsIn returns a log's errors, with their places as drivers write them. It leaves out those that only follow from others.
func faultsIn(log string) string {
	var faults []string
	for line := range strings.Lines(log) {
		follows := strings.Contains(line, "compilation terminated") || strings.Contains(line, "compilation errors") ||
			faults != nil && strings.HasPrefix(line, "ERROR: Linking")
		if strings.HasPrefix(line, "ERROR: ") && !follows {
			faults = append(faults, strings.Replace(strings.TrimSpace(line), "ERROR: stdin:", "ERROR: 0:", 1))
		}
	}
	return strings.Join(faults, "\n")
}
