package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// sampleBytes is how much of a file's start decides its encoding, and whether it is text at all.
const sampleBytes = 4096

// readFile returns the bytes of a text file. It refuses anything else before reading much of it.
func readFile(path string, kind fileKind) ([]byte, error) {
	return readWhole(path, kind, func(sample []byte) error {
		_, err := decodeText(sample)
		return err
	})
}

// readWhole returns the bytes of a file. If vet is given, it sees the first before the rest are read.
func readWhole(path string, kind fileKind, vet func(sample []byte) error) ([]byte, error) {
	// Opening a FIFO would wait for a writer, so look before opening.
	info, err := statFile(path, kind.name)
	if err != nil {
		return nil, err
	}
	if err := kind.checkSize(info.Size()); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer func() { _ = file.Close() }()

	sample := make([]byte, min(info.Size(), sampleBytes))
	if _, err := io.ReadFull(file, sample); err != nil {
		return nil, withoutPath(err)
	}
	if vet != nil {
		if err := vet(sample); err != nil {
			return nil, err
		}
	}
	raw := make([]byte, info.Size())
	if _, err := io.ReadFull(file, raw[copy(raw, sample):]); err != nil {
		return nil, withoutPath(err)
	}
	return raw, nil
}

// statFile describes a plain file, and refuses anything else. A noun says what it should hold.
func statFile(path, noun string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("no such file" + fileHint(path))
	case err != nil:
		return nil, withoutPath(err)
	case info.IsDir():
		return nil, fmt.Errorf("is a folder, not a %s file", noun)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("is a device, pipe or socket, not a %s file", noun)
	}
	return info, nil
}

func (k fileKind) checkSize(size int64) error {
	if size > k.maxBytes {
		return fmt.Errorf("has %d bytes; a %s file may have at most %d MiB", size, k.name, k.maxBytes/mebibyte)
	}
	return nil
}

// withoutPath drops the path from an error of the system, as a fault names the file itself.
func withoutPath(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		err = inner
	}
	return fmt.Errorf("cannot be read: %w", err)
}

// fileHint suggests a file beside the missing one, or returns "".
func fileHint(path string) string {
	// The trailing dot makes the open fail, not wait, if the folder is a FIFO.
	folder, err := os.Open(filepath.Dir(path) + string(filepath.Separator) + ".")
	if err != nil {
		return ""
	}
	defer func() { _ = folder.Close() }()
	const mostNames = 2000
	names, _ := folder.Readdirnames(mostNames) // whatever was listed before an error still serves
	slices.Sort(names)
	missing := filepath.Base(path)
	if slices.Contains(names, missing) { // a link to nothing
		return ""
	}
	// Names are compared without their extension, which would make short ones seem alike.
	var stems, alike []string
	for _, name := range names {
		if fold(stem(name)) == fold(missing) {
			return didYouMean(name)
		}
		if fold(filepath.Ext(name)) == fold(filepath.Ext(missing)) {
			stems, alike = append(stems, stem(name)), append(alike, name)
		}
	}
	if likely := likeliest(stem(missing), stems); likely != "" {
		return didYouMean(alike[slices.Index(stems, likely)])
	}
	return ""
}

// stem returns a file's name without its folder and extension.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// decodeText turns UTF-16 into UTF-8, drops byte-order marks and refuses what is not text.
// Bytes of other encodings pass through, as all of them agree on digits and separators.
func decodeText(raw []byte) ([]byte, error) {
	if bytes.HasPrefix(raw, []byte("PK\x03\x04")) || bytes.HasPrefix(raw, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("is a workbook, document or archive, not text; save it as plain text or CSV")
	}
	text := raw
	if order, wide := utf16Order(raw); wide {
		var err error
		if text, err = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(raw); err != nil {
			return nil, fmt.Errorf("is not valid UTF-16: %w", err)
		}
	}
	const byteOrderMark, dosEndOfFile = "\ufeff", "\x1a"
	text = bytes.TrimSuffix(bytes.TrimLeft(text, byteOrderMark), []byte(dosEndOfFile))
	if slices.ContainsFunc(text[:min(len(text), sampleBytes)], func(b byte) bool { return b < '\t' }) {
		return nil, errors.New("is a binary file, not text")
	}
	return text, nil
}

// asUTF8 takes text that is not valid UTF-8 for Windows-1252.
func asUTF8(text []byte) []byte {
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // which has a character for every byte
	}
	return text
}

// utf16Order recognises UTF-16 by its byte-order mark, or by the zero half of each ASCII character.
func utf16Order(raw []byte) (order unicode.Endianness, wide bool) {
	sample := raw[:min(len(raw), sampleBytes)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	many := len(sample) / 8
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return unicode.BigEndian, true
	case zeros[1] > zeros[0]:
		return unicode.LittleEndian, zeros[1] > many
	}
	return unicode.BigEndian, zeros[0] > many
}
