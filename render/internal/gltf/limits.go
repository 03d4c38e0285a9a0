package gltf

import "fmt"

// The limits are far above any model that is fit for a crowd. They bound the time and memory that
// a damaged file can take, so each is checked before what it counts is allocated.
const (
	mostBytes     = 1 << 30 // of all of a model's files
	mostVertices  = 2_000_000
	mostTriangles = 4_000_000
	mostNodes     = 100_000
	mostParts     = 4096      // buffers, and as many images, which is all that a scenario packs
	mostDepth     = 1000      // of nodes within nodes
	mostKeys      = 1_000_000 // of one channel
	mostUnstored  = 10_000    // elements of an accessor with no data, in a model of fewer bytes
	mostSeconds   = 3600      // of one clip
	mostNumbers   = 1 << 27   // decoded or copied, in all

	mostImageSide = 8192 // an image may have the pixels of a square of this side
	mostPixels    = 4 * mostImageSide * mostImageSide

	// An entry of a JSON list takes two bytes in the file, and a hundred times that once decoded.
	mostListEntries = 500_000
	mostEntries     = 4_000_000
	mostNesting     = 200

	// mostCoordinate keeps areas, and their squares, within a float32.
	mostCoordinate = 1e9
)

// limitError is the passing of a limit. Even in a texture it is no mere warning.
type limitError struct {
	what string
	most int
}

func (e limitError) Error() string {
	return fmt.Sprintf("it has more than %d %s, which is the limit", e.most, e.what)
}

// spend counts numbers that are about to be stored.
func (r *reader) spend(numbers int) error {
	if r.numbers += numbers; r.numbers > mostNumbers {
		return limitError{"numbers in its meshes, skins and clips", mostNumbers}
	}
	return nil
}

// checkEntries counts the entries of JSON's lists without decoding them. It leaves faults of syntax
// to the decoder.
func checkEntries(text []byte) error {
	const object = -1
	var open []int // the entries so far of each list that is open
	total := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '{':
			open = append(open, object)
		case '[':
			open = append(open, 1)
			total++
		case '}', ']':
			open = open[:max(len(open)-1, 0)]
		case ',':
			if last := len(open) - 1; last >= 0 && open[last] != object {
				total++
				if open[last]++; open[last] > mostListEntries {
					return limitError{"entries in one list of its JSON", mostListEntries}
				}
			}
		}
		if total > mostEntries {
			return limitError{"entries in the lists of its JSON", mostEntries}
		}
		if len(open) > mostNesting {
			return limitError{"levels of brackets in its JSON", mostNesting}
		}
	}
	return nil
}
