package bake

import (
	"crypto/sha256"
	"embed"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

const (
	cacheVariable = "MYRIAD_CACHE"
	cacheBytes    = 512 << 20
	entrySuffix   = ".baked"
	partialSuffix = ".part"
)

//go:embed *.go
var sources embed.FS

// version is a digest of the baker's own code, so that no change to it can leave stale entries in use.
var version = sync.OnceValue(func() []byte {
	h := sha256.New()
	entries, _ := sources.ReadDir(".") // embedded files cannot fail to read
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), "_test.go") {
			text, _ := sources.ReadFile(entry.Name())
			h.Write(text)
		}
	}
	return h.Sum(nil)
})

// Cached is Bake through a folder of earlier results: MYRIAD_CACHE, or else myriad in the user's
// cache folder. Whatever goes wrong with that folder, the model is baked anew.
func Cached(m *gltf.Model, r Recipe) (*Model, error) {
	if err := check(m, r); err != nil {
		return nil, err
	}
	folder := cacheFolder()
	if folder == "" || m.Digest == [32]byte{} {
		return Bake(m, r)
	}
	name := entryName(m, r)
	path := filepath.Join(folder, name)
	if baked := load(path, name); baked != nil {
		now := time.Now()
		_ = os.Chtimes(path, now, now) // at worst it is dropped early
		return baked, nil
	}
	baked, err := Bake(m, r)
	if err != nil {
		return nil, err
	}
	if store(path, encode(baked, name)) == nil {
		prune(folder, cacheBytes)
	}
	return baked, nil
}

func cacheFolder() string {
	if folder := os.Getenv(cacheVariable); folder != "" {
		return folder
	}
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "myriad")
}

// entryName covers a sample of what the reader made of the files too, since the reader may change
// while the baker does not.
func entryName(m *gltf.Model, r Recipe) string {
	key := fmt.Appendf(nil, "%x %x %v %v %d %d", version(), m.Digest, r, m.Clips, len(m.Vertices), len(m.Indices))
	for _, material := range m.Materials {
		key = fmt.Appendf(key, " %q", fmt.Sprint(material.Name, material.Color, material.Texture != nil, material.Wraps, material.Cutoff, material.DoubleSided))
	}
	const sampledClips, sampledVertices = 4, 64
	p := newPose(len(m.Vertices))
	for _, source := range append([]Source{{gltf.Rest}}, r.Clips[:min(len(r.Clips), sampledClips)]...) {
		var seconds float64
		if source.Clip != gltf.Rest {
			seconds = m.Clips[source.Clip].Seconds / 3
		}
		m.Pose(source.Clip, seconds, p.positions, p.normals)
		for i := 0; i < len(m.Indices); i += 1 + len(m.Indices)/sampledVertices {
			v := m.Indices[i]
			key = fmt.Append(binary.LittleEndian.AppendUint32(key, v), m.Vertices[v], p.positions[v], p.normals[v])
		}
	}
	sum := sha256.Sum256(key)
	return hex.EncodeToString(sum[:]) + entrySuffix
}

func load(path, name string) *Model {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > cacheBytes {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	return decode(data, name)
}

// store renames a whole file into place, so that other processes see all of it or none.
func store(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*"+partialSuffix)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if closed := file.Close(); err == nil {
		err = closed
	}
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

// prune drops the least recently used entries beyond a size, and what crashed writers left. The
// folder may be the user's own, so it touches no file that is not named as the cache names them.
func prune(folder string, limit int64) {
	const abandoned = time.Hour
	files, _ := os.ReadDir(folder)
	var entries []fs.FileInfo
	for _, file := range files {
		digest, rest, ours := strings.Cut(file.Name(), entrySuffix)
		if sum, err := hex.DecodeString(digest); !ours || err != nil || len(sum) != sha256.Size {
			continue
		}
		info, err := file.Info()
		switch {
		case err != nil || !info.Mode().IsRegular():
		case rest == "":
			entries = append(entries, info)
		case strings.HasSuffix(rest, partialSuffix) && time.Since(info.ModTime()) > abandoned:
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, entry := range entries {
		if limit -= entry.Size(); limit < 0 {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // another process may have been first
		}
	}
}
