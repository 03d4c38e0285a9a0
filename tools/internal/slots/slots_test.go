package slots

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestSlotKeepsItsNoteUntilAnotherSaveTakesItsPlace(t *testing.T) {
	shelf := Shelf(filepath.Join(t.TempDir(), "saves"))
	note := Note{Scenario: "ford", Tick: 40, Nation: "Αθήνα\n", Camera: &Camera{At: [2]float64{12.5, 7}, Distance: 30, Pitch: 50}, Bytes: 5}
	path, err := shelf.Write("Πρώτο 1.5", note, []byte("state"))
	all, listErr := shelf.List()
	if err != nil || listErr != nil || len(all) != 1 || all[0].Name != "Πρώτο 1.5" || !cmp.Equal(all[0].Note, note) {
		t.Fatalf("got %+v: %v, %v", all, err, listErr)
	}
	if err := os.WriteFile(path, []byte("another state"), 0o644); err != nil {
		t.Fatal(err)
	}
	slot, _ := shelf.Find("Πρώτο 1.5")
	err = slot.Delete()
	if files, _ := os.ReadDir(string(shelf)); slot.Note != (Note{}) || err != nil || len(files) > 0 {
		t.Errorf("another save has the note %+v, and leaves %v: %v", slot.Note, files, err)
	}
}

func TestNameCannotLeaveTheFolderAndASuggestedOneAlwaysDoes(t *testing.T) {
	shelf := Shelf(t.TempDir())
	for _, name := range []string{"", "../up", "a/b", ".hidden", "a\x00", strings.Repeat("𝔸", 200)} {
		if _, err := shelf.Write(name, Note{}, nil); err == nil {
			t.Errorf("%q was taken", name)
		}
		if _, err := shelf.Write(Suggest(name, scenario.MaxTicks), Note{}, nil); err != nil {
			t.Errorf("the name for a battle called %q: %v", name, err)
		}
	}
}

func FuzzNote(f *testing.F) {
	f.Add("scenario = 'ford'\ntick = 40\nnation = 'Red'\nbytes = 5\n[camera]\nDistance = 30.0\nPitch = 50.0\n")
	f.Add("bytes = 5\n#" + strings.Repeat(" ", mostNoteBytes))
	path := filepath.Join(f.TempDir(), "a"+ending)
	if err := os.WriteFile(path, []byte("state"), 0o644); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, note string) {
		if err := os.WriteFile(path+noteEnding, []byte(note), 0o644); err != nil {
			t.Fatal(err)
		}
		if slot, found := At(path); !found || slot.Note != (Note{}) && (slot.Bytes != 5 || len(note) > mostNoteBytes) {
			t.Errorf("got %+v, %v", slot, found)
		}
	})
}
