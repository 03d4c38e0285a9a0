package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

const (
	glbMagic        = "glTF"
	glbHeader       = 12 // bytes
	chunkHeader     = 8
	byteOrderMark   = "\xef\xbb\xbf"
	whiteSpace      = " \t\r\n"
	exportAsVersion = "export it as glTF 2.0"
)

var errVersionOne = errors.New("it is glTF 1: " + exportAsVersion)

// checkStart tells from its first bytes that a file is something else.
func checkStart(start []byte) error {
	text := bytes.TrimLeft(bytes.TrimPrefix(start, []byte(byteOrderMark)), whiteSpace)
	switch {
	case len(start) == 0:
		return errors.New("the file is empty")
	case bytes.HasPrefix(start, []byte(glbMagic)), len(text) == 0, text[0] == '{':
		return nil
	case bytes.HasPrefix(start, []byte("version https://git-lfs")):
		return errors.New("it is a Git LFS pointer, not the model: fetch it with git lfs pull")
	}
	return errors.New("it is not a .glb or .gltf file: " + exportAsVersion)
}

// split gives a file's JSON and, for a .glb, its binary chunk.
func split(data []byte) (text, chunk []byte, err error) {
	if err := checkStart(data); err != nil {
		return nil, nil, err
	}
	if !bytes.HasPrefix(data, []byte(glbMagic)) {
		return data, nil, nil
	}
	if len(data) < glbHeader {
		return nil, nil, errors.New("it is truncated within its header")
	}
	version, length := binary.LittleEndian.Uint32(data[4:]), int(binary.LittleEndian.Uint32(data[8:]))
	switch {
	case version == 1:
		return nil, nil, errVersionOne
	case version != 2:
		return nil, nil, fmt.Errorf("it is a .glb of version %d: %s", version, exportAsVersion)
	case length > len(data):
		return nil, nil, fmt.Errorf("it is truncated: it has %d bytes, and its header says %d", len(data), length)
	}
	for rest := data[min(glbHeader, length):length]; len(rest) >= chunkHeader && (text == nil || chunk == nil); {
		size, kind := int(binary.LittleEndian.Uint32(rest)), string(rest[4:chunkHeader])
		if rest = rest[chunkHeader:]; size > len(rest) {
			return nil, nil, fmt.Errorf("it is truncated: a chunk of %d bytes has only %d", size, len(rest))
		}
		switch kind {
		case "JSON":
			text = bytes.TrimRight(rest[:size], "\x00") // some exporters pad with zeros
		case "BIN\x00":
			chunk = rest[:size]
		}
		rest = rest[size:]
	}
	if text == nil {
		return nil, nil, errors.New("it has no JSON chunk")
	}
	return text, chunk, nil
}

// decodeDocument gives a document whose references are all in range.
func decodeDocument(text []byte) (*document, error) {
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	if err := checkEntries(text); err != nil {
		return nil, err
	}
	doc := new(document)
	if err := json.Unmarshal(text, doc); err != nil {
		// Another version is the better explanation.
		var first preamble
		if json.Unmarshal(text, &first) == nil && len(first.Asset.Version) > 0 {
			if err := first.check(); err != nil {
				return nil, err
			}
		}
		return nil, explainJSON(text, err)
	}
	if err := doc.check(); err != nil {
		return nil, err
	}
	if max(len(doc.Buffers), len(doc.Images)) > mostParts {
		return nil, limitError{"buffers or images", mostParts}
	}
	return doc, doc.checkReferences()
}

func explainJSON(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if strings.Contains(syntax.Error(), "unexpected end") {
			return errors.New("it is truncated: its JSON stops short")
		}
		line := 1 + bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n"))
		return fmt.Errorf("line %d of its JSON: %w", line, err)
	}
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	wanted := "an object"
	switch wrong.Type.Kind() {
	case reflect.Int:
		wanted = "a whole number below 2^31"
	case reflect.Float32:
		wanted = "a finite number"
	case reflect.String:
		wanted = "text"
	case reflect.Bool:
		wanted = "true or false"
	case reflect.Slice, reflect.Array:
		wanted = "a list"
	}
	keys := strings.Split(strings.TrimPrefix(wrong.Field, "preamble."), ".")
	for i, key := range keys {
		if key != "" && !strings.Contains(key, "_") {
			keys[i] = strings.ToLower(key[:1]) + key[1:]
		}
	}
	return fmt.Errorf("its JSON has %q for %s, which must be %s", brief(wrong.Value), strings.Join(keys, "."), wanted)
}

func (p *preamble) check() error {
	version, least := strings.Trim(string(p.Asset.Version), `"`), strings.Trim(string(p.Asset.MinVersion), `"`)
	switch major, _, _ := strings.Cut(version, "."); {
	case version == "":
		return errors.New("it has no asset.version, so it is not glTF 2.0")
	case major == "1":
		return errVersionOne
	case major != "2":
		return fmt.Errorf("it is glTF %q: %s", brief(version), exportAsVersion)
	case least != "" && least != "2.0":
		return fmt.Errorf("it needs glTF %q: %s", brief(least), exportAsVersion)
	}
	for _, name := range p.ExtensionsRequired {
		advice := "export it without that extension"
		switch name {
		case "KHR_mesh_quantization", "KHR_texture_transform", "KHR_materials_unlit",
			"KHR_materials_pbrSpecularGlossiness", "EXT_texture_webp":
			continue
		case "KHR_draco_mesh_compression":
			advice = "export it without Draco (in Blender, untick Compression)"
		case "EXT_meshopt_compression", "KHR_meshopt_compression":
			advice = "export it without meshopt compression (in gltfpack, leave out -c and -cc)"
		case "KHR_texture_basisu":
			advice = "export it with PNG or JPEG textures in place of KTX2 (in gltfpack, leave out -tc)"
		}
		return fmt.Errorf("it requires the extension %q, which Myriad lacks: %s", brief(name), advice)
	}
	return nil
}
