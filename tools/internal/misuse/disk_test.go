package misuse

import (
	"syscall"
	"testing"
)

func TestAFullDiskIsNotTheFaultOfTheFlagThatMeetsIt(t *testing.T) {
	for cause, want := range map[error]bool{syscall.ENOSPC: false, syscall.EDQUOT: false, syscall.EACCES: true} {
		if got := Is(Flag("--out", "results", cause)); got != want {
			t.Errorf("%v: got %v", cause, got)
		}
	}
}
