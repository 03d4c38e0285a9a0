// Package speakertest gives a process sound devices of a test's own, so that no test reaches those of the machine.
package speakertest

import (
	"os"
	"path/filepath"
	"testing"
)

// With returns the environment of a machine that has no PulseAudio, and for ALSA only this configuration.
func With(t testing.TB, alsa string) []string {
	t.Helper()
	folder := t.TempDir()
	config := filepath.Join(folder, "alsa.conf")
	if err := os.WriteFile(config, []byte(alsa), 0o644); err != nil {
		t.Fatal(err)
	}
	return []string{"PULSE_SERVER=unix:" + filepath.Join(folder, "none"), "ALSA_CONFIG_PATH=" + config}
}

// Without returns that of a machine with no sound device.
func Without(t testing.TB) []string {
	t.Helper()
	return With(t, "")
}
