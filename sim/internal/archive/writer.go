package archive

import (
	"encoding/binary"
	"fmt"
	"io"
)

// Writer writes a file, with no buffer of its own. After a failure it writes nothing, and returns the same error.
type Writer struct {
	out      io.Writer
	sections uint32
	err      error
}

// NewWriter writes the header of a file from that revision of the engine.
func NewWriter(out io.Writer, kind Kind, revision int) *Writer {
	w := &Writer{out: out}
	w.write(sealed(appendWords([]byte(kind.Magic), kind.Version, revision)))
	return w
}

// Add writes a section.
func (w *Writer) Add(s Section) error {
	if w.err == nil && (s.Size > MaxSection || len(s.Name) > nameSize) {
		w.err = fmt.Errorf("section %q, of %d bytes, is past what a file can hold", s.Name, s.Size)
	}
	label := make([]byte, nameSize, labelSize)
	copy(label, s.Name)
	w.write(sealed(appendWords(label, int(w.sections), s.Version, s.Size, len(s.stored))))
	w.write(s.stored)
	w.write(binary.LittleEndian.AppendUint32(nil, sum(s.stored)))
	w.sections++
	return w.err
}

// End marks the file as whole.
func (w *Writer) End() error { return w.Add(Section{Name: endName}) }

func (w *Writer) write(data []byte) {
	if w.err == nil {
		_, w.err = w.out.Write(data)
	}
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, uint32(word))
	}
	return data
}

func sealed(data []byte) []byte { return binary.LittleEndian.AppendUint32(data, sum(data)) }
