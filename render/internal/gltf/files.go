package gltf

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"regexp"
	"strings"
)

// readFile reads a plain file once. If vet is given, it sees the first bytes before the rest are read.
func (r *reader) readFile(path string, vet func(start []byte) error) ([]byte, error) {
	if data, ok := r.files[path]; ok {
		return data, nil
	}
	// Opening a pipe would wait for ever, so ask first.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, withoutPath(err)
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a pipe or a device, not a plain file")
	case info.Size() > int64(mostBytes-r.bytes):
		return nil, limitError{"bytes in its files", mostBytes}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer func() { _ = file.Close() }()
	if vet != nil {
		start := make([]byte, min(info.Size(), 64))
		if _, err := file.ReadAt(start, 0); err != nil {
			return nil, withoutPath(err)
		}
		if err := vet(start); err != nil {
			return nil, err
		}
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, withoutPath(err)
	}
	r.files[path] = data
	r.model.Files = append(r.model.Files, path)
	r.absorb(data)
	return data, nil
}

// readPacked is readFile for one that a scenario has brought with it.
func (r *reader) readPacked(packed map[string][]byte, uri string) ([]byte, error) {
	data, ok := packed[uri]
	_, seen := r.files[uri]
	switch {
	case !ok:
		return nil, errors.New("it was not packed with the scenario, where it was missing, damaged, or not named like a model's file")
	case seen:
	case len(data) > mostBytes-r.bytes:
		return nil, limitError{"bytes in its files", mostBytes}
	default:
		r.files[uri] = data
		r.absorb(data)
	}
	return data, nil
}

func withoutPath(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no such file")
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// absorb adds a file to the digest.
func (r *reader) absorb(data []byte) {
	r.bytes += len(data)
	r.digest.Write(binary.LittleEndian.AppendUint64(nil, uint64(len(data))))
	r.digest.Write(data)
}

// A scheme has two letters or more here, since one is a Windows drive.
var address = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+.-]+:|//)`)

// resolve gives the bytes that a buffer's or an image's URI stands for.
func (r *reader) resolve(uri string) ([]byte, error) {
	const scheme = "data:"
	if len(uri) >= len(scheme) && strings.EqualFold(uri[:len(scheme)], scheme) {
		return decodeData(uri)
	}
	if address.MatchString(uri) {
		return nil, fmt.Errorf("%q is an address, and nothing is fetched: put the file beside the model, and give its name", brief(uri))
	}
	if r.fetch == nil {
		return nil, fmt.Errorf("%q is outside the model, which must be whole", brief(uri))
	}
	data, err := r.fetch(uri)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", brief(uri), err)
	}
	return data, nil
}

func decodeData(uri string) ([]byte, error) {
	kind, body, found := strings.Cut(uri, ",")
	body, err := url.PathUnescape(body)
	if !found || err != nil {
		return nil, errors.New("its data URI is malformed")
	}
	if !strings.HasSuffix(strings.ToLower(kind), ";base64") {
		return []byte(body), nil
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(body, "="+whiteSpace))
	if err != nil {
		return nil, fmt.Errorf("its data URI is damaged: %w", err)
	}
	return data, nil
}

// readViews reads the buffers, and cuts them into their views.
func (r *reader) readViews(chunk []byte) error {
	buffers := make([][]byte, len(r.doc.Buffers))
	for i, buffer := range r.doc.Buffers {
		data := chunk
		if buffer.URI != "" {
			var err error
			if data, err = r.resolve(buffer.URI); err != nil {
				return fmt.Errorf("buffer %d: %w", i, err)
			}
		} else if i > 0 || chunk == nil {
			return fmt.Errorf("buffer %d is missing: it has no uri, and no binary chunk holds it", i)
		}
		if len(data) < int(buffer.ByteLength) {
			name := ""
			if buffer.URI != "" && !address.MatchString(buffer.URI) {
				name = fmt.Sprintf(" (%q)", brief(buffer.URI))
			}
			return fmt.Errorf("buffer %d%s is truncated: it has %d bytes of %d", i, name, len(data), buffer.ByteLength)
		}
		buffers[i] = data
	}
	r.views = make([][]byte, len(r.doc.BufferViews))
	for i, view := range r.doc.BufferViews {
		data, end := buffers[view.Buffer], view.ByteOffset+view.ByteLength
		if view.ByteOffset < 0 || view.ByteLength < 0 || int(end) > len(data) {
			return fmt.Errorf("buffer view %d is out of range: it is bytes %d to %d of buffer %d, which has %d",
				i, view.ByteOffset, end, view.Buffer, len(data))
		}
		r.views[i] = data[view.ByteOffset:end]
	}
	return nil
}
