package render

import (
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestDrawingDoesNotChangeTheHash(t *testing.T) {
	battle := "[map]\nsize = [40, 30]\nwalls = [[19, 0, 21, 12]]\n[[relation]]\nbetween = [\"Red\", \"Blue\"]\nstate = \"war\"\n" +
		army("a", "Red", "swordsman", 30, 15, 16) + army("b", "Blue", "horseman", 10, 25, 16)
	var hashes [2]uint64
	for i, drawn := range []bool{false, true} {
		s := openScene(t, battle)
		for tick := scenario.Tick(0); tick <= 80; tick += 8 {
			if s.runTo(tick); drawn {
				s.look(metres(20, 15), 40)
			}
		}
		result, err := s.world.Result()
		if err != nil {
			t.Fatal(err)
		}
		hashes[i] = result.Hash
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the hash is %016x, and with drawing %016x", hashes[0], hashes[1])
	}
}

func TestRendererRefusesWhatItCannotDrawAndKeepsNothing(t *testing.T) {
	s := openScene(t, "[map]\nsize = [40, 30]\n")
	if err := s.renderer.Draw(Frame{}); err == nil || !strings.Contains(err.Error(), "is empty") {
		t.Errorf("an empty view gave %v", err)
	}
	before := s.world.Device().Allocated()
	if _, err := Open(s.world, Options{Size: image.Pt(1<<24, 1)}); !errors.Is(err, gpu.ErrNoRoom) {
		t.Errorf("too wide a picture gave %v", err)
	}
	second, err := Open(s.world, Options{Size: image.Pt(3, 2)})
	if err != nil {
		t.Fatal(err)
	}
	second.Close()
	if after := s.world.Device().Allocated(); after != before {
		t.Errorf("%d bytes are allocated, and %d were", after, before)
	}
}
