package platform

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func must[Value *os.File | Scratch | []byte | []os.DirEntry](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func TestLockKeepsOthersOutUntilItsFileIsClosed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	first, second := must(os.Create(path)), must(os.Create(path))
	defer func() { _ = second.Close() }()
	if err := TryLock(first); err != nil {
		t.Fatal(err)
	}
	if err := TryLock(second); !errors.Is(err, ErrLocked) {
		t.Errorf("a second lock gave %v", err)
	}
	if err := errors.Join(first.Close(), TryLock(second)); err != nil {
		t.Error(err)
	}
}

func TestTurnWaitsForTheOneBefore(t *testing.T) {
	folder, done := t.TempDir(), make(chan struct{})
	end := TakeTurn(folder)
	go func() {
		TakeTurn(folder)()
		close(done)
	}()
	select {
	case <-done:
		t.Error("two had a turn at once")
	case <-time.After(50 * time.Millisecond):
	}
	end()
	<-done
	if left := must(os.ReadDir(folder)); len(left) > 0 {
		t.Errorf("the turns left %v", left)
	}
}

func TestMovableFileIsWrittenOnUnderItsNewName(t *testing.T) {
	draft, final := filepath.Join(t.TempDir(), "draft"), filepath.Join(t.TempDir(), "final")
	file := must(CreateMovable(draft))
	renamed := os.Rename(draft, final)
	_, written := file.WriteString("late")
	if err := errors.Join(renamed, written, file.Close()); err != nil {
		t.Fatal(err)
	}
	if text := must(os.ReadFile(final)); string(text) != "late" {
		t.Errorf("it holds %q", text)
	}
	if _, err := CreateMovable(final); !errors.Is(err, os.ErrExist) {
		t.Errorf("creating it again gave %v", err)
	}
}

func TestClosedScratchLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	if err := must(NewScratch(folder)).Close(); err != nil {
		t.Fatal(err)
	}
	if left := must(os.ReadDir(folder)); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
