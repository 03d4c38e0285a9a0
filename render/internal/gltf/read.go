package gltf

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"image"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// reader is the state of one reading.
type reader struct {
	name  string
	fetch func(uri string) ([]byte, error) // nil when no other file may be read
	model *Model
	doc   *document
	rig   *rig

	files     map[string][]byte
	digest    hash.Hash
	views     [][]byte
	decoded   map[whole][]float32   // by accessor
	images    map[whole]image.Image // nil for one that cannot be read
	surfaces  map[whole]surface     // by the file's material
	renumbers []uint32              // scratch for compact

	bytes, numbers, pixels, vertices, triangles int // counted against the limits
}

func newReader(name string) *reader {
	return &reader{
		name: name, model: new(Model), rig: new(rig), digest: sha256.New(),
		files: map[string][]byte{}, decoded: map[whole][]float32{},
		images: map[whole]image.Image{}, surfaces: map[whole]surface{},
	}
}

// Load reads a .glb or .gltf file, and the files that it names. Every error is the fault of
// those files, and like every warning it starts with the path.
func Load(path string) (*Model, error) {
	r := newReader(path)
	r.fetch = func(uri string) ([]byte, error) { return r.readFile(scenario.Look{Model: path}.Locate(uri), nil) }
	data, err := r.readFile(path, checkStart)
	if err == nil {
		err = r.read(data)
	}
	return r.result(err)
}

// Unpack is Load for the Packed files of a scenario.Look. It reads nothing from the disk.
func Unpack(name string, packed map[string][]byte) (*Model, error) {
	r := newReader(name)
	r.fetch = func(uri string) ([]byte, error) { return r.readPacked(packed, uri) }
	data, err := r.fetch("")
	if err == nil {
		err = r.read(data)
	}
	return r.result(err)
}

// Parse is Load for a model in memory. It follows no external file.
func Parse(name string, data []byte) (*Model, error) {
	r := newReader(name)
	if len(data) > mostBytes {
		return r.result(limitError{"bytes in its files", mostBytes})
	}
	r.absorb(data)
	return r.result(r.read(data))
}

func (r *reader) result(err error) (*Model, error) {
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.name, err)
	}
	r.digest.Sum(r.model.Digest[:0])
	return r.model, nil
}

func (r *reader) read(data []byte) error {
	text, chunk, err := split(data)
	if err != nil {
		return err
	}
	if r.doc, err = decodeDocument(text); err != nil {
		return err
	}
	if slices.Contains(r.doc.ExtensionsUsed, "EXT_mesh_gpu_instancing") {
		r.warn("EXT_mesh_gpu_instancing is ignored, so each instanced mesh is drawn once")
	}
	if err := r.readViews(chunk); err != nil {
		return err
	}
	for _, stage := range []func() error{r.readNodes, r.readScene, r.readClips, r.settle} {
		if err := stage(); err != nil {
			return err
		}
	}
	r.model.Pose = r.rig.pose
	return nil
}

func (r *reader) warn(text string) {
	const most = 20
	warnings := &r.model.Warnings
	if len(*warnings) == most {
		text = "there are more warnings"
	}
	if text = r.name + ": " + text; len(*warnings) <= most && !slices.Contains(*warnings, text) {
		*warnings = append(*warnings, text)
	}
}
