package play

import (
	"image"
	"os"
	"path/filepath"
	"testing"
)

func TestScreenshotNeverReplacesAFileOrFollowsALink(t *testing.T) {
	folder := t.TempDir()
	older := filepath.Join(folder, "myriad-a-b-000012.png")
	if err := os.WriteFile(older, []byte("mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("elsewhere", filepath.Join(folder, "myriad-a-b-000012-2.png")); err != nil {
		t.Fatal(err)
	}
	name, err := saveShot(image.NewRGBA(image.Rect(0, 0, 2, 2)), folder, "a/b", 12)
	if err != nil || filepath.Base(name) != "myriad-a-b-000012-3.png" {
		t.Fatalf("saved %q: %v", name, err)
	}
	kept, _ := os.ReadFile(older)
	if files, _ := os.ReadDir(folder); string(kept) != "mine" || len(files) != 3 {
		t.Errorf("the older file holds %q, and the folder %v", kept, files)
	}
}

func TestFailedScreenshotLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	_, err := saveShot(image.NewRGBA(image.Rectangle{}), folder, "empty", 0)
	if files, _ := os.ReadDir(folder); err == nil || len(files) > 0 {
		t.Errorf("got %v, and the files %v", err, files)
	}
}
