package outfile

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

var numbered = regexp.MustCompile(`^[0-9]\.png$`)

// folderWith returns the folder out, which holds older files of those names.
func folderWith(t *testing.T, set *Set, names ...string) *Folder {
	t.Helper()
	must(t, os.Mkdir("out", 0o777))
	for _, name := range names {
		must(t, os.WriteFile(filepath.Join("out", name), []byte("older"), 0o600))
	}
	folder, err := set.CreateFolder("--video", "out", numbered)
	must(t, err)
	return folder
}

func wantNames(t *testing.T, folder, want string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("%s holds %q, want %q", folder, got, want)
	}
}

func TestFolderReplacesAllOfItsOwnFilesAndNoOthers(t *testing.T) {
	set := inFolder(t)
	must(t, folderWith(t, set, "0.png", "1.png", "mine.png").Add("0.png", []byte("newer")))
	wantText(t, "out/0.png", "older")
	must(t, set.Commit())
	set.Discard()
	wantNames(t, "out", "0.png mine.png")
	wantText(t, "out/0.png", "newer")
}

func TestFolderWithNothingAddedKeepsTheOlderFiles(t *testing.T) {
	set := inFolder(t)
	folderWith(t, set, "0.png")
	must(t, set.Commit())
	set.Discard()
	wantNames(t, "out", "0.png")
}

func TestDiscardedFolderLeavesNoTrace(t *testing.T) {
	set := inFolder(t)
	folder, err := set.CreateFolder("--video", "new/", numbered)
	must(t, err)
	must(t, folder.Add("0.png", nil))
	set.Discard()
	if folder.Add("1.png", nil) == nil {
		t.Error("a file was added after the folder was discarded")
	}
	wantNames(t, ".", "old.csv")
}

func TestFolderIsRefusedWhereItWouldLoseSomething(t *testing.T) {
	set := inFolder(t)
	must(t, os.MkdirAll("nested/3.png", 0o777))
	must(t, os.WriteFile("4.png", nil, 0o600))
	set.Inputs = []string{"4.png"}
	for name, want := range map[string]string{
		"old.csv/": "names a file", "gone/out/": "there is no folder gone", "nested": "3.png is in the way", ".": "would overwrite the input 4.png",
	} {
		if _, err := set.CreateFolder("--video", name, numbered); !misuse.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	wantNames(t, ".", "4.png nested old.csv")
}
