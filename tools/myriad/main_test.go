package main

import (
	"encoding/json"
	"errors"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"myriad": main}) }

func TestScripts(t *testing.T) {
	baked := t.TempDir() // shared, so that each model is baked once
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: func(env *testscript.Env) error { return setUp(env, baked) },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "document": document, "picture": picture, "same": same,
		},
	})
}

// setUp gives each script duel.toml, the path of the test data, a folder for baked models, and the settings by which drivers are found.
func setUp(env *testscript.Env, baked string) error {
	env.Setenv("MYRIAD_CACHE", baked)
	for _, setting := range os.Environ() {
		for _, prefix := range []string{"__EGL_", "MESA_", "LIBGL_", "VK_", "LD_LIBRARY_PATH="} {
			if strings.HasPrefix(setting, prefix) {
				env.Vars = append(env.Vars, setting)
			}
		}
	}
	// A script has no home, and without a cache every run compiles all the shaders.
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = env.WorkDir
	}
	env.Setenv("XDG_CACHE_HOME", cache)
	env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, ".config"))
	env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, ".data"))
	testdata, err := filepath.Abs("testdata")
	if err != nil {
		return err
	}
	env.Setenv("TESTDATA", testdata)
	duel, err := os.ReadFile(filepath.Join(testdata, "duel.toml"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(env.WorkDir, "duel.toml"), duel, 0o644)
}

// exits STATUS ARGS... runs myriad, and requires that status and no crash.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec("myriad", args[1:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		status = failure.ExitCode()
	} else {
		ts.Check(err)
	}
	if text := ts.ReadFile("stderr"); strconv.Itoa(status) != args[0] || strings.Contains(text, "goroutine ") || strings.Contains(text, "internal error") {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// document requires standard output to be one JSON document, and puts it on one line there.
func document(ts *testscript.TestScript, _ bool, _ []string) {
	line, err := json.Marshal(json.RawMessage(ts.ReadFile("stdout")))
	ts.Check(err)
	_, err = ts.Stdout().Write(line)
	ts.Check(err)
}

// same FIELD FILE requires a field to be the same in the document on standard output as in a file's.
func same(ts *testscript.TestScript, _ bool, args []string) {
	var got, want map[string]json.RawMessage
	ts.Check(errors.Join(json.Unmarshal([]byte(ts.ReadFile("stdout")), &got), json.Unmarshal([]byte(ts.ReadFile(args[1])), &want)))
	if field := args[0]; got[field] == nil || string(got[field]) != string(want[field]) {
		ts.Fatalf("%s is %s, and %s in %s", field, got[field], want[field], args[1])
	}
}

// picture FILE WxH requires a PNG of that size.
func picture(ts *testscript.TestScript, _ bool, args []string) {
	decoded, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	if size := decoded.Bounds().Size(); strconv.Itoa(size.X)+"x"+strconv.Itoa(size.Y) != args[1] {
		ts.Fatalf("%s has the size %v", args[0], size)
	}
}
