package outfile

import (
	"errors"
	"io"
	"os"
	"testing"
)

func wantFiles(t *testing.T, want int) {
	t.Helper()
	if files, err := os.ReadDir("."); len(files) != want {
		t.Errorf("the folder holds %v, %v; want %d files", files, err, want)
	}
}

func TestRewriteReplacesOnlyWithWhatIsWhole(t *testing.T) {
	set := inFolder(t)
	file, err := set.Reserve("--save", "old.csv")
	must(t, err)
	wantFiles(t, 1)
	full, held := errors.New("no space left"), "older"
	for _, c := range []struct {
		text    string
		failure error
	}{{"half", full}, {"first", nil}, {"half", full}, {"second", nil}} {
		err := set.Rewrite(file, func(out io.Writer) error {
			_, err := io.WriteString(out, c.text)
			wantText(t, "old.csv", held) // which a kill would leave
			return errors.Join(err, c.failure)
		})
		if !errors.Is(err, c.failure) {
			t.Fatalf("writing %q: %v", c.text, err)
		}
		if err == nil {
			held = c.text
		}
		wantText(t, "old.csv", held)
		wantFiles(t, 1)
	}
	must(t, set.Commit())
	wantText(t, "old.csv", "second")
}

func TestExposedFileGrowsInPlaceAndOutlivesAFailure(t *testing.T) {
	set := inFolder(t)
	file, err := set.Create("--record", "old.csv")
	must(t, err)
	_, err = io.WriteString(file, "new")
	must(t, err)
	wantText(t, "old.csv", "older")
	must(t, set.Expose(file))
	_, err = io.WriteString(file, "er")
	must(t, err)
	set.Discard()
	wantText(t, "old.csv", "newer")
	wantFiles(t, 1)
}
