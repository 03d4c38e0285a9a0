package chart

import (
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestWhiteAndBlackNationsShowOnEitherPage(t *testing.T) {
	light, dark, _ := strings.Cut(ColoursOf([]scenario.Nation{{Color: scenario.Color{R: 255, G: 255, B: 255}}, {}}), "@media")
	if strings.Contains(light, "#ffffff") || !strings.Contains(light, "#000000") || strings.Contains(dark, "#000000") || !strings.Contains(dark, "#ffffff") {
		t.Errorf("the colours are\n%s\nand\n%s", light, dark)
	}
}
