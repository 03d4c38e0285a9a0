package archive

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func contents() [][]byte {
	noise := make([]byte, 300)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	return [][]byte{bytes.Repeat([]byte("pike "), 1000), {}, noise, make([]byte, 1<<21)}
}

func written(t testing.TB, kind Kind) []byte {
	t.Helper()
	var file bytes.Buffer
	w := NewWriter(&file, kind, 7)
	for i, data := range contents() {
		_ = w.Add(NewSection("part", i, data))
	}
	if err := w.End(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func readAll(file []byte) (sections []Section, err error) {
	r, err := NewReader(bytes.NewReader(file), Save)
	for err == nil {
		var s Section
		if s, err = r.Next(); err == nil {
			sections = append(sections, s)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return sections, err
}

func TestSectionsComeBackAsWritten(t *testing.T) {
	sections, err := readAll(written(t, Save))
	if err != nil || len(sections) != len(contents()) {
		t.Fatalf("%d sections, %v", len(sections), err)
	}
	for i, want := range contents() {
		if got, err := sections[i].Data(); err != nil || !bytes.Equal(got, want) || sections[i].Version != i || sections[i].Name != "part" {
			t.Errorf("section %d differs: %v", i, err)
		}
	}
}

func TestASectionCanBeReadAgainFromItsPlace(t *testing.T) {
	file := bytes.NewReader(written(t, Save))
	r, _ := NewReader(file, Save)
	_, _ = r.Next()
	if s, err := ReaderAt(file, r.Place()).Next(); err != nil || s.Version != 1 || r.Revision != 7 {
		t.Errorf("version %d of revision %d: %v", s.Version, r.Revision, err)
	}
}

func TestEveryCutIsToldFromEveryFlippedBit(t *testing.T) {
	file := written(t, Save)
	for n := 1; n < len(file); n++ {
		if _, err := readAll(file[:n]); !errors.Is(err, ErrCut) {
			t.Fatalf("cut to %d bytes: %v", n, err)
		}
	}
	for bit := range 8 * len(file) {
		hurt := slices.Clone(file)
		hurt[bit/8] ^= 1 << (bit % 8)
		if _, err := readAll(hurt); err == nil || errors.Is(err, ErrCut) {
			t.Fatalf("bit %d flipped: %v", bit, err)
		}
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	newer := Save
	newer.Version++
	var boast bytes.Buffer
	_ = NewWriter(&boast, Save, 1).Add(Section{Name: "units", Size: 1 << 30, stored: []byte{1}})
	for want, file := range map[string][]byte{
		"is empty":          nil,
		"not a Myriad save": []byte("version = 1\nseed = 2\nticks = 300\n"),
		"is a replay":       written(t, Replay),
		"format version 2":  written(t, newer),
		"past its end":      append(written(t, Save), 0),
		"claims 1073741824": boast.Bytes(),
	} {
		if _, err := readAll(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPaddingMakesAnyDataBelievableAndChangesNone(t *testing.T) {
	for _, data := range append(contents(), make([]byte, 2*believedSlack)) {
		tight := NewSection("part", 1, data)
		padded := tight.Padded()
		if got, err := padded.Data(); err != nil || !bytes.Equal(got, data) || padded.Stored()*believedRatio < len(data) || padded.Stored() > len(data) {
			t.Errorf("%d bytes are stored in %d: %v", len(data), padded.Stored(), err)
		}
		if Believable(tight.Size, tight.Stored()) != (len(data) <= believedSlack) {
			t.Errorf("%d bytes in %d are misjudged", tight.Size, tight.Stored())
		}
	}
}

// FuzzSection puts any frame and any claim behind sound checksums.
func FuzzSection(f *testing.F) {
	for _, data := range contents()[:3] {
		s := NewSection("part", 1, data)
		f.Add(s.stored, uint16(s.Size))
		f.Add(s.Padded().stored, uint16(s.Size))
	}
	f.Fuzz(func(t *testing.T, stored []byte, size uint16) {
		var file bytes.Buffer
		w := NewWriter(&file, Save, 1)
		if err := errors.Join(w.Add(Section{Name: "part", Size: int(size), stored: stored}), w.End()); err != nil {
			t.Fatal(err)
		}
		sections, err := readAll(file.Bytes())
		if err != nil {
			return
		}
		if data, err := sections[0].Data(); !bytes.Equal(sections[0].stored, stored) || err == nil && len(data) != int(size) {
			t.Errorf("it claims %d bytes, and gave %d", size, len(data))
		}
	})
}
