package outfile

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// inFolder moves to a new folder that holds old.csv, and returns an empty set.
func inFolder(t *testing.T) *Set {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old.csv", []byte("older"), 0o600))
	set := &Set{}
	t.Cleanup(set.Discard)
	return set
}

func write(t *testing.T, set *Set, name string) {
	t.Helper()
	file, err := set.Create("--out", name)
	must(t, err)
	_, err = io.WriteString(file, "newer")
	must(t, err)
}

func wantText(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func modeOf(t *testing.T, name string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(name)
	must(t, err)
	return info.Mode()
}

func TestOlderFileStaysUntilTheCommitAndKeepsItsMode(t *testing.T) {
	set := inFolder(t)
	write(t, set, "old.csv")
	wantText(t, "old.csv", "older")
	must(t, set.Commit())
	set.Discard()
	wantText(t, "old.csv", "newer")
	if mode := modeOf(t, "old.csv"); mode != 0o600 {
		t.Errorf("its mode is %v", mode)
	}
}

func TestDiscardLeavesTheFolderAsItWas(t *testing.T) {
	set := inFolder(t)
	write(t, set, "old.csv")
	write(t, set, strings.Repeat("n", 255))
	set.Discard()
	wantText(t, "old.csv", "older")
	if entries, _ := os.ReadDir("."); len(entries) != 1 {
		t.Errorf("it holds %v", entries)
	}
}

func TestLinksAreFollowedAndStayLinks(t *testing.T) {
	set := inFolder(t)
	must(t, os.MkdirAll("deep/er", 0o755))
	links := map[string]string{"first": "deep/second", "deep/second": "../old.csv", "dangling": "deep/new.csv", "shortcut": "deep/er"}
	for link, to := range links {
		must(t, os.Symlink(to, link))
	}
	write(t, set, "first")
	write(t, set, "dangling")
	write(t, set, "shortcut/../up.csv")
	must(t, set.Commit())
	for _, name := range []string{"old.csv", "deep/new.csv", "deep/up.csv"} {
		wantText(t, name, "newer")
	}
	for link := range links {
		if modeOf(t, link).Type() != fs.ModeSymlink {
			t.Errorf("%s is no longer a link", link)
		}
	}
}

func TestPipeIsWrittenInPlace(t *testing.T) {
	set := inFolder(t)
	must(t, syscall.Mkfifo("pipe", 0o600))
	read := make(chan struct{})
	go func() {
		defer close(read)
		wantText(t, "pipe", "newer")
	}()
	write(t, set, "pipe")
	must(t, set.Commit())
	<-read
	if modeOf(t, "pipe").Type() != fs.ModeNamedPipe {
		t.Error("the pipe was replaced")
	}
}

func TestOpenDescriptorIsAppendedTo(t *testing.T) {
	set := inFolder(t)
	log, err := os.OpenFile("old.csv", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	write(t, set, fmt.Sprint("/dev/fd/", log.Fd()))
	must(t, set.Commit())
	must(t, log.Close())
	wantText(t, "old.csv", "oldernewer")
}

func TestOtherNamesForTakenFilesAreRefused(t *testing.T) {
	set := inFolder(t)
	set.Inputs = []string{"old.csv"}
	write(t, set, "new.csv")
	must(t, os.Link("old.csv", "hard"))
	for link, to := range map[string]string{"soft": "old.csv", "alias": "new.csv", "here": ".", "loop": "loop"} {
		must(t, os.Symlink(to, link))
	}
	for name, want := range map[string]string{
		"hard":         "would overwrite the input old.csv",
		"soft":         "would overwrite the input old.csv",
		"alias":        "is the same file as --out new.csv",
		"here/new.csv": "is the same file as --out new.csv",
		"loop":         "cannot be written: too many levels",
		"old.csv/x":    "cannot be written: not a directory",
		"fresh/":       "names a folder",
	} {
		if _, err := set.Create("--other", name); !misuse.Is(err) || !strings.HasPrefix(err.Error(), "--other "+name+": "+want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}
