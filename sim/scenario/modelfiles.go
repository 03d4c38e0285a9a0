package scenario

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// modelFiles has a model's own file under "", and each buffer and image under its URI.
type modelFiles = map[string][]byte

// keepModel keeps the files of the model at path, for Pack. It returns them if they came from one.
// What is wrong with a model is for drawing to tell, so that a battle can be fought where its art is not.
func (in *inputs) keepModel(path string) modelFiles {
	files, known := in.kept.models[path]
	if !known {
		if files, known = in.earlier.models[path]; !known && in.packed {
			files = modelFiles{}
		} else if !known {
			files = readModelFiles(path)
		}
		in.kept.models[path], in.order = files, append(in.order, path)
	}
	if !in.packed {
		return nil
	}
	return files
}

// readModelFiles returns those that can be read. One that is not glTF has none.
func readModelFiles(path string) modelFiles {
	files, room := modelFiles{}, modelFile
	data, err := readWhole(path, room, vetModel)
	uris, sound := urisOf(data)
	if err != nil || !sound {
		return files
	}
	files[""], room.maxBytes = data, room.maxBytes-int64(len(data))
	for _, uri := range uris {
		if _, known := files[uri]; known || strings.EqualFold(uri[:min(len(uri), len("data:"))], "data:") {
			continue
		}
		// Reading one that is missing would search its folder for a hint that nobody sees.
		part := Look{Model: path}.Locate(uri)
		if _, err := os.Stat(part); err == nil && mayTravel(part, path) {
			if data, err := readWhole(part, room, nil); err == nil {
				files[uri], room.maxBytes = data, room.maxBytes-int64(len(data))
			}
		}
	}
	return files
}

func vetModel(start []byte) error {
	text := bytes.TrimSpace(bytes.TrimPrefix(start, []byte("\ufeff")))
	if len(text) > 0 && text[0] != '{' && !bytes.HasPrefix(start, []byte("glTF")) {
		return errors.New("it is not glTF")
	}
	return nil
}

// mayTravel keeps a stranger's model from putting just any file, such as a key, into a save that is
// passed on. One is packed only if it is named like a buffer or an image, or is called after the model.
func mayTravel(part, model string) bool {
	extensions := []string{".bin", ".glbin", ".glbuf", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"}
	beside := filepath.Dir(part) == filepath.Dir(model) && stem(part) == stem(model) && stem(model) != ""
	return beside || slices.Contains(extensions, fold(filepath.Ext(part)))
}

// urisOf returns those of the buffers and images of a .gltf or .glb file.
func urisOf(model []byte) (uris []string, sound bool) {
	const header, chunkHeader = 12, 8 // of a .glb, in bytes
	text := model
	if bytes.HasPrefix(model, []byte("glTF")) {
		for rest := model[min(header, len(model)):]; len(rest) >= chunkHeader; {
			end := min(chunkHeader+int(binary.LittleEndian.Uint32(rest)), len(rest))
			if string(rest[4:chunkHeader]) == "JSON" {
				text = bytes.TrimRight(rest[chunkHeader:end], "\x00")
				break
			}
			rest = rest[end:]
		}
	}
	var document struct {
		Buffers, Images [maxModelParts]struct{ URI string }
	} // the rest of a longer list is skipped
	err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &document)
	for _, entry := range slices.Concat(document.Buffers[:], document.Images[:]) {
		if entry.URI != "" {
			uris = append(uris, entry.URI)
		}
	}
	return uris, err == nil
}

// Locate returns the path that a URI in the model's file means. Not every exporter escapes names or turns its slashes.
func (l Look) Locate(uri string) string {
	folder, _ := filepath.Split(l.Model)
	names := []string{uri, strings.ReplaceAll(uri, `\`, "/")}
	if plain, err := url.PathUnescape(uri); err == nil {
		names = append([]string{plain, strings.ReplaceAll(plain, `\`, "/")}, names...)
	}
	for i, name := range names {
		if !filepath.IsAbs(name) {
			// Join would cancel ".." against a folder that may be a link.
			names[i] = cmp.Or(folder, "./") + name
		}
		if _, err := os.Stat(names[i]); err == nil {
			return names[i]
		}
	}
	return names[0]
}
