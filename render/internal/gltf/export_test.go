package gltf

import (
	"encoding/json"
	"strings"
)

// Altered returns a model that uses most of the format, with one value of its JSON and some bytes of its buffer replaced.
func Altered(place int, value string, offset int, patch []byte) []byte {
	f := everything()
	if all := paths("", f.top); json.Valid([]byte(value)) && !strings.ContainsAny(value, "eE") { // an exponent could pass a float64
		f.set(all[place%len(all)], value)
	}
	copy(f.bin[offset%len(f.bin):], patch)
	return f.glb()
}
