package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// prolog lets a script harm a task just before it starts, by the commands in its harm.sh.
const prolog = `#!/bin/sh
[ ! -f "$HARM" ] || . "$HARM"
`

// startSlurm returns the settings of a Slurm that lasts as long as the test. MYRIAD_SLURM may be "none".
func startSlurm(t *testing.T) string {
	t.Helper()
	if os.Getenv("MYRIAD_SLURM") == "none" && os.Getenv("CI") == "" {
		t.Skip("MYRIAD_SLURM is none")
	}
	folder := t.TempDir()
	cluster, hook := filepath.Join(folder, "slurm"), filepath.Join(folder, "prolog")
	if err := os.WriteFile(hook, []byte(prolog), 0o755); err != nil {
		t.Fatal(err)
	}
	if said, err := exec.Command("sh", "../local-slurm.sh", "start", cluster, "MaxArraySize=3", "TaskProlog="+hook).CombinedOutput(); err != nil {
		t.Fatalf("Slurm did not start; outside CI, MYRIAD_SLURM=none skips this test (%v):\n%s", err, said)
	}
	t.Cleanup(func() {
		if said, err := exec.Command("sh", "../local-slurm.sh", "stop", cluster).CombinedOutput(); err != nil {
			t.Errorf("Slurm did not stop (%v):\n%s", err, said)
		}
	})
	return filepath.Join(cluster, "slurm.conf")
}

func TestSweepsOnSlurm(t *testing.T) {
	settings := startSlurm(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/slurm",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SLURM_CONF", settings)
			env.Setenv("HARM", filepath.Join(env.WorkDir, "harm.sh"))
			return setUp(env, env.WorkDir)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "document": document},
	})
}
