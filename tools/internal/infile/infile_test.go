package infile

import (
	"os"
	"strings"
	"testing"
)

func TestOnlyAPlainFileWithinTheLimitIsRead(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("five", []byte("12345"), 0o644); err != nil {
		t.Fatal(err)
	}
	if data, err := Read("five", 5); string(data) != "12345" {
		t.Errorf("got %q, %v", data, err)
	}
	for path, want := range map[string]string{"five": "five: it has 5 bytes, and may have at most 4", ".": "not a plain file", "none": "none"} {
		if _, err := Read(path, 4); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", path, err)
		}
	}
}
