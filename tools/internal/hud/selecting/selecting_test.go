package selecting

import (
	"testing"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
)

func TestFindsUnits(t *testing.T) {
	p := hudtest.Open(t, "version = 1\n[map]\nsize=[80,45]\n[[nation]]\nname='Red'\n[[army]]\nname='a'\nnation='Red'\nunit='swordsman'\ncount=9\nat=[20,20]\n", New)
	p.Run(1)
	p.Select(p.Sift(render.Sieve{}))
	if _, ok := p.Under(p.At(20, 20)); !ok || p.Selection.Count != 9 {
		t.Errorf("%v %+v", ok, p.Selection.Survey)
	}
	if unit, ok := p.Under(p.At(40, 20)); ok {
		t.Errorf("bare ground has %+v", unit)
	}
}
