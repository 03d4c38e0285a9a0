package battle

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// inputsOf lists a scenario file that has loaded, its map and its rosters. A built-in has none.
func inputsOf(file string) []string {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil
	}
	var document struct {
		Map  struct{ File string }
		Army []struct{ Roster string }
	}
	// It fails only on what the loader forgives and TOML does not, having read the keys above that.
	_ = toml.Unmarshal(asUTF8(text), &document)
	names := []string{document.Map.File}
	for _, army := range document.Army {
		names = append(names, army.Roster)
	}
	inputs := []string{file}
	for _, name := range names {
		switch name = strings.ReplaceAll(name, `\`, "/"); {
		case filepath.IsAbs(name):
			inputs = append(inputs, name)
		case name != "":
			inputs = append(inputs, filepath.Join(filepath.Dir(file), name))
		}
	}
	return inputs
}

func asUTF8(text []byte) []byte {
	assumed := encoding.Nop
	switch zero := bytes.IndexByte(text, 0); {
	case zero >= 0 && zero%2 == 0:
		assumed = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zero >= 0:
		assumed = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case !utf8.Valid(text):
		assumed = charmap.Windows1252
	}
	text, _, _ = transform.Bytes(unicode.BOMOverride(assumed.NewDecoder()), text) // these decoders replace what they cannot read
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
}
