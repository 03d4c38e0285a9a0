package keep

import (
	"crypto/sha256"
	"encoding/binary"
	"runtime"
	"sync"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/archive"
)

// Sections waits for the device, and returns all that was stored. Buffers are packed on other
// goroutines while the next are read.
func (s *State) Sections() ([]archive.Section, error) {
	sections := make([]archive.Section, len(s.parts))
	var packing sync.WaitGroup
	turns := make(chan struct{}, runtime.GOMAXPROCS(0)) // bounds the memory in use
	for i := 0; i < len(s.parts) && s.err == nil; i++ {
		turns <- struct{}{}
		p := s.parts[i]
		var words []uint32
		if p.buffer != nil {
			words = make([]uint32, p.buffer.Size()/wordSize)
			s.err = p.buffer.Read(0, gpu.Bytes(words))
		}
		packing.Go(func() {
			sections[i] = archive.NewSection(p.name, version, p.encode(words))
			<-turns
		})
	}
	packing.Wait()
	return sections, s.err
}

func (p part) encode(words []uint32) []byte {
	if p.buffer == nil {
		return p.values.encode()
	}
	return p.layout.encode(words)
}

// Digest gives the name and a hash of each section that was stored. Buffers are hashed where they lie.
func (s *State) Digest(ofEach func([]*gpu.Buffer) ([]uint64, error), visit func(section string, hash uint64)) error {
	var buffers []*gpu.Buffer
	for _, p := range s.parts {
		if p.buffer != nil {
			buffers = append(buffers, p.buffer)
		}
	}
	hashes, err := ofEach(buffers)
	s.Fail(err)
	for i := 0; i < len(s.parts) && s.err == nil; i++ {
		if p := s.parts[i]; p.buffer != nil {
			visit(p.name, hashes[0])
			hashes = hashes[1:]
		} else {
			sum := sha256.Sum256(p.values.encode())
			visit(p.name, binary.BigEndian.Uint64(sum[:]))
		}
	}
	return s.err
}

// Fields lists all that was stored, as a file names it.
func (s *State) Fields() (fields []string) {
	for _, p := range s.parts {
		names := p.layout
		if p.buffer == nil {
			names = p.values.names()
		}
		for _, name := range names {
			if name != "" {
				fields = append(fields, p.name+" "+name)
			}
		}
	}
	return fields
}
