package province

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAnyMapAgreesWithItsPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		picture := anyPicture(t)
		m := mapOf(t, picture, rapid.Bool().Draw(t, "wraps"))
		for y := range m.Height {
			for x := range m.Width {
				if m.Provinces[m.At(x, y)].Color != colorOf(picture.At(x, y)) {
					t.Fatalf("pixel %d, %d has the wrong province", x, y)
				}
			}
		}
		checkAll(t, m)
	})
}

func TestHolesIslandsSpecksAndCheckersAreSeamless(t *testing.T) {
	for _, text := range []string{"a", "ab ba", "abab baba abab", "aaaaa abbba abcba abbba aaaaa", "abbba bbbbb abcba", "aab aba baa"} {
		checkAll(t, drawn(t, false, text))
		checkAll(t, drawn(t, true, text))
	}
}

func TestACornerMakesNoNeighboursButASeamDoes(t *testing.T) {
	if m := drawn(t, false, "ab cd"); m.Border(0, 3) != 0 || m.Border(0, 1) != 1 {
		t.Errorf("got %+v", m.Provinces)
	}
	if flat, round := drawn(t, false, "abc abc"), drawn(t, true, "abc abc"); flat.Border(0, 2) != 0 || round.Border(0, 2) != 2 {
		t.Errorf("got %+v and %+v", flat.Provinces, round.Provinces)
	}
}

func TestAnIslandHasOneRingOfBorder(t *testing.T) {
	lines := drawn(t, false, "aaaa abba abaa aaaa").Lines()
	if len(lines) != 2 || len(lines[1].Corners) != 7 || lines[1].Corners[0] != lines[1].Corners[6] {
		t.Errorf("got %+v", lines)
	}
}

func TestALabelLiesMidwayAlongAStripAndOnTheSeamOfAProvinceThatSpansIt(t *testing.T) {
	if label := drawn(t, false, strings.Repeat("aaaaaaaaaaa ", 3)).Provinces[0].Label; label != image.Pt(5, 1) {
		t.Errorf("the strip's is at %v", label)
	}
	if label := drawn(t, true, strings.Repeat("aaabbbbaa ", 5)).Provinces[0].Label; label != image.Pt(0, 2) {
		t.Errorf("the one on the seam is at %v", label)
	}
}

// disc is red on blue, with so many samples along each pixel, mixed at a gamma.
func disc(samples int, gamma float64) image.Image {
	return paint(64, 64, func(x, y int) Color {
		inside := 0.0
		for i := range samples * samples {
			if math.Hypot(float64(x-32)+float64(i%samples)/float64(samples), float64(y-32)+float64(i/samples)/float64(samples)) < 20 {
				inside += 1 / float64(samples*samples)
			}
		}
		mix := func(a, b float64) Color {
			return Color(math.Round(math.Pow(inside*math.Pow(a, gamma)+(1-inside)*math.Pow(b, gamma), 1/gamma)))
		}
		return mix(200, 30)<<16 | mix(40, 90)<<8 | mix(20, 220)
	})
}

func TestAntiAliasingIsToldFromSmallProvinces(t *testing.T) {
	for _, picture := range []image.Image{disc(2, 1), disc(4, 1), disc(4, 2.2)} {
		if warning := mapOf(t, picture, false).Blurred(); !strings.Contains(warning, "anti-aliased") {
			t.Errorf("a soft disc gives %q", warning)
		}
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for name, picture := range map[string]image.Image{
		"a hard disc": disc(1, 1),
		"specks along a coast": paint(64, 400, func(x, y int) Color {
			if x == 32 {
				return Color(dice.IntN(1 << 24))
			}
			return []Color{0xC82814, 0x1E5ADC}[x/32]
		}),
		"thin provinces, numbered in order": paint(64, 64, func(x, _ int) Color { return Color(min(max(x, 20), 40)) }),
		"one speck of a mixed colour": paint(9, 9, func(x, y int) Color {
			if x == 4 && y == 4 {
				return 0x808080
			}
			return Color(x / 5 * 0xFFFFFF)
		}),
	} {
		if warning := mapOf(t, picture, false).Blurred(); warning != "" {
			t.Errorf("%s: %s", name, warning)
		}
	}
}

func TestSmearsThatAreNoPlainMixesAreWarnedOf(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, disc(1, 1), &jpeg.Options{Quality: 95}); err != nil {
		t.Fatal(err)
	}
	lossy, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	wide := paint(80, 16, func(x, _ int) Color { return Color(min(max(x-20, 0), 40) * 0x060402) })
	for name, picture := range map[string]image.Image{"once a JPEG": lossy, "a wide blur": wide} {
		if warning := mapOf(t, picture, false).Blurred(); !strings.Contains(warning, "anti-aliased") {
			t.Errorf("%s gives %q", name, warning)
		}
	}
	numbered := paint(16, 16, func(x, y int) Color { return Color(x<<8 | y) })
	if warning := mapOf(t, numbered, false).Blurred(); warning != "" {
		t.Errorf("a pixel for each province gives %q", warning)
	}
}

func TestAWayKeepsToItsTwoProvinces(t *testing.T) {
	m := drawn(t, false, "aaa~~~bbb aaa~~~bbb aaa~~~bbb a~~~~~~~b aaaabbbbb ~~~~~~~~~ ccc~~~~~~")
	a, b, c := m.At(0, 0), m.At(8, 0), m.At(0, 6)
	way := m.Way(a, b)
	if len(way) < 4 || way[0] != m.Provinces[a].Label || way[len(way)-1] != m.Provinces[b].Label || m.Way(a, c) != nil {
		t.Fatalf("got %v and %v", way, m.Way(a, c))
	}
	for i := range way[1:] {
		if !m.isClear(way[i], way[i+1], a, b) {
			t.Errorf("%v gets wet after bend %d", way, i)
		}
	}
}

func TestAGeneratedMapFollowsFromItsSeedAndHasOneLandWithItsHomesOnIt(t *testing.T) {
	var last *Map
	for seed := range uint64(6) {
		r := Recipe{Seed: seed, Width: 240, Height: 160, Wraps: seed%2 == 0, Count: 40, Seas: 18, Homes: []image.Point{{60, 40}, {180, 120}}}
		m, sea, err := Generate(r)
		if err != nil {
			t.Fatal(err)
		}
		if again, _, _ := Generate(r); !reflect.DeepEqual(m, again) || reflect.DeepEqual(m, last) || len(m.Provinces) != r.Count || m.Blurred() != "" {
			t.Errorf("seed %d gives %d provinces, or not its own", seed, len(m.Provinces))
		}
		if seas := len(slices.DeleteFunc(slices.Clone(sea), func(is bool) bool { return !is })); seas != r.Seas || sea[m.At(60, 40)] || sea[m.At(180, 120)] {
			t.Errorf("seed %d has %d seas, or a home in one", seed, seas)
		}
		if masses := (&generator{spacing: 3}).landmasses(m, sea); masses != 1 {
			t.Errorf("seed %d has %d lands", seed, masses)
		}
		checkMesh(t, m)
		last = m
	}
}
