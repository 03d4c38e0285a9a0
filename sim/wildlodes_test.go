package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

func TestFelledTreesAndSpentDepositsStaySoWhenTheirGroundIsMadeAgain(t *testing.T) {
	const woods = alone + `map = { size = [2000, 2000], generate = { hills = 2, forest = 1, lakes = 0, rivers = 0, cliffs = 0, deposits = 400 } }
economy.reach = 60
unit.worker = { speed = 9, acceleration = 60, turn_rate = 3600 }
resource = { iron = { time = 0.2, load = 1000 }, lumber = { time = 0.2, load = 450 } }
army = [{ name = "hands", nation = "Red", unit = "worker", count = 18, at = [1000, 985] }]
order = [{ nation = "Red", do = "gather", resource = "iron", count = 14 }, { nation = "Red", do = "gather", resource = "lumber" }]
building = [{ nation = "Red", unit = "castle", at = [1000, 1000] }, { nation = "Red", unit = "sawmill", at = [1020, 990] }, %s]`
	deposit := parse(t, fmt.Sprintf(woods, "")).Economy.Lodes[0].At
	b := open(t, fmt.Sprintf(woods, fmt.Sprintf(`{ nation = "Red", unit = "mine", at = [%v, %v] }`, deposit.X, deposit.Y)))
	spent := func() (places []navmesh.Point) {
		for _, lode := range readBuffer[twin.Lode](b, "lodes", b.set.Buffers["lodes"].Size()/twin.SizeOfLode) {
			if lode.Left == 0 {
				places = append(places, navmesh.Point{X: navmesh.Length(lode.Position[0]), Y: navmesh.Length(lode.Position[1])})
			}
		}
		return places
	}
	b.await("the deposit is spent, and trees are felled", 30, func() bool { return b.Tick()%second == 0 && len(spent()) > 3 && spent()[0] == deposit })
	before := spent()
	plots := b.mesh.PlotsUnder(before, 0)
	if err := b.mesh.Drop(plots); err != nil {
		t.Fatal(err)
	}
	if made, err := b.mesh.Make(plots); err != nil || made != len(plots) {
		t.Fatalf("%d of %d plots are made again, with error %v", made, len(plots), err)
	}
	b.run(second)
	for after := spent(); len(before) > 0; before = before[1:] {
		if !slices.Contains(after, before[0]) {
			t.Errorf("the lode at %v is back", before[0])
		}
	}
	b.wantConserved()
}
