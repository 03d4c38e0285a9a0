//go:build unix

package gltf

import (
	"path/filepath"
	"syscall"
	"testing"
)

func TestPipeIsRefusedWithoutWaiting(t *testing.T) {
	folder := t.TempDir()
	pipe := filepath.Join(folder, "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{pipe, write(t, folder, "model.gltf", triangle().set("buffers.0.uri", `"pipe"`).json())} {
		_, err := Load(path)
		wantRefused(t, err, path, "not a plain file")
	}
}
