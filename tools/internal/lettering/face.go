package lettering

import (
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
	faces      = map[int]font.Face{} // by the height of a line
)

func withFace(height int, use func(font.Face)) {
	facesMutex.Lock()
	defer facesMutex.Unlock()
	if faces[height] == nil {
		faces[height] = must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: letterShare * float64(height), DPI: 72}))
	}
	use(faces[height])
}

// must is for the typeface, which is compiled in.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// shown joins accents to their letters, since the typeface has none that stand alone.
func shown(text string) string { return clip(norm.NFC.String(console.Plain(text)), mostLetters) }

// Name returns a user's name for something, cut short enough to share a line.
func Name(name string) string { return clip(shown(name), nameLetters) }

func clip(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
