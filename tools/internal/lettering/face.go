package lettering

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/text/unicode/norm"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	letterShare = 0.78 // of a line's height
	mostLetters = 200  // in a span
	nameLetters = 24
)

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gomedium.TTF)) })

// A face has scratch memory, so one goroutine at a time may use it.
var (
	facesMutex sync.Mutex
	faces      = map[float64]font.Face{} // by the pixels of an em
)

// WithFace lends the typeface, which has Latin, Greek and Cyrillic, with an em of so many pixels.
func WithFace(em float64, use func(font.Face)) {
	facesMutex.Lock()
	defer facesMutex.Unlock()
	if faces[em] == nil {
		faces[em] = must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: em, DPI: 72}))
	}
	use(faces[em])
}

func withFace(height int, use func(font.Face)) { WithFace(letterShare*float64(height), use) }

// must is for the typeface, which is compiled in.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Legible spells out control characters, and joins accents to their letters, since the typeface has none that stand alone.
func Legible(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	return strings.Map(nearest, norm.NFC.String(console.Plain(text)))
}

// nearest takes accents off a letter until the typeface has it, as for Vietnamese or ancient Greek.
func nearest(letter rune) rune {
	for parts := []rune(norm.NFD.String(string(letter))); len(parts) > 0; parts = parts[:len(parts)-1] {
		simpler := []rune(norm.NFC.String(string(parts)))[0]
		if glyph, _ := typeface().GlyphIndex(nil, simpler); glyph != 0 {
			return simpler
		}
	}
	return letter
}

func shown(text string) string { return clip(Legible(text), mostLetters) }

// Name returns a user's name for something, cut short enough to share a line.
func Name(name string) string { return clip(shown(name), nameLetters) }

func clip(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
