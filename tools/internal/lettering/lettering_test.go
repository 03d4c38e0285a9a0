package lettering

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func count(plate *image.RGBA, c color.RGBA) (n int) {
	for y := range plate.Rect.Dy() {
		for x := range plate.Rect.Dx() {
			if plate.RGBAAt(x, y) == c {
				n++
			}
		}
	}
	return n
}

func TestPlateIsTranslucentUnderOpaqueLetters(t *testing.T) {
	green := color.RGBA{0, 255, 0, 255}
	plate := Plate([][]Span{{{"Hold", green}}, {{Text: "the line"}}}, 40)
	if corner := plate.RGBAAt(0, 0); corner.A == 0 || corner.A == 255 {
		t.Errorf("the corner is %v", corner)
	}
	if count(plate, green) < 50 || count(plate, ink) < 50 || plate.Rect.Dy() != 90 {
		t.Errorf("%d green and %d plain pixels in %v", count(plate, green), count(plate, ink), plate.Rect)
	}
}

func TestBlackSwatchHasALightRim(t *testing.T) {
	black := color.RGBA{A: 255}
	if plate := Plate([][]Span{{{Swatch, black}}}, 20); count(plate, black) < 50 || count(plate, Quiet) < 30 {
		t.Errorf("%d black and %d light pixels", count(plate, black), count(plate, Quiet))
	}
}

func TestOddTextsAndHeightsGiveBoundedPlates(t *testing.T) {
	for _, text := range []string{"", "a\nb\x00\x1b[2J", "東軍\xff\u202e", strings.Repeat("W", 100_000)} {
		for _, height := range []int{-1, 0, 16, 1 << 30} {
			size := Plate([][]Span{{{Text: text}}}, height).Rect.Size()
			if size.X < 1 || size.Y < 1 || size.X > mostSide || size.Y > 2*mostHeight {
				t.Errorf("%.10q at height %d measures %v", text, height, size)
			}
		}
	}
}

func TestCaptionOfManyNationsNamesTheStrongest(t *testing.T) {
	var s scenario.Scenario
	var tallies []sim.Tally
	for i := range scenario.MaxNations {
		s.Nations = append(s.Nations, scenario.Nation{Name: fmt.Sprint("N", i)})
		s.Armies = append(s.Armies, scenario.Army{Nation: scenario.NationID(i)}, scenario.Army{Nation: scenario.NationID(i)})
		tallies = append(tallies, sim.Tally{Alive: 100 * i}, sim.Tally{Alive: 1})
	}
	s.Nations[31].Name = "\t" + strings.Repeat("long", 50)
	var got []string
	for _, line := range CaptionOf(&s, 73_239.5, tallies) {
		text := ""
		for _, span := range line {
			text += span.Text
		}
		got = append(got, text)
	}
	want := []string{
		"1:01:01", "■N25  2,501", "■N26  2,601", "■N27  2,701", "■N28  2,801", "■N29  2,901", "■N30  3,001",
		`■\tlonglonglonglonglongl…  3,101`, "25 others  30,025",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMomentKeepsPartsOfASecond(t *testing.T) {
	for tick, want := range map[scenario.Tick]string{0: "0:00", 1: "0:00.05", 10: "0:00.5", 200: "0:10", 72_015: "1:00:00.75"} {
		if got := Moment(tick); got != want {
			t.Errorf("tick %d: got %q, want %q", tick, got, want)
		}
	}
}

func TestALetterThatTheTypefaceLacksLosesAccentsUntilItIsThere(t *testing.T) {
	if got := Legible("Ἑλλὰς Huế e\u0301 Й 漢"); got != "Ελλας Huê é Й 漢" {
		t.Errorf("got %q", got)
	}
}
