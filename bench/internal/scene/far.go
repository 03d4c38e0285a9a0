package scene

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// The groups of the far scene, and the tick on which all are ordered to march.
const (
	FarGroups    = farColumns * farRows
	FarOrderTick = 10

	farSide             = 2048
	farColumns, farRows = 10, 20
	penHalf             = 20
)

// FarExit returns the way, along x, that a group of the far scene must walk first: away from its goal.
func FarExit(group int) int { return 2*(group%farColumns/(farColumns/2)) - 1 }

// Far is 200 armies on a map of 2,048 cells a side with long walls, each ordered to a goal of its own
// half the map away. Each starts in a pen that opens away from its goal, so only a field leads it out.
func Far(folder string, units int) (string, error) {
	const across, down = farSide / farColumns, farSide / farRows
	random := rand.New(rand.NewPCG(2, 2))
	var walls, armies, orders strings.Builder
	wall := func(x0, y0, x1, y1 int) {
		fmt.Fprintf(&walls, "[%d, %d, %d, %d],\n", min(x0, x1), y0, max(x0, x1), y1)
	}
	for i := range FarGroups {
		left, top := i%farColumns*across, i/farColumns*down
		x, y, exit := left+40+random.IntN(60), top+30+random.IntN(30), FarExit(i)
		wall(x-penHalf, y-penHalf-2, x+penHalf, y-penHalf)
		wall(x-penHalf, y+penHalf, x+penHalf, y+penHalf+2)
		wall(x-exit*penHalf, y-penHalf-2, x-exit*(penHalf+2), y+penHalf+2)
		if line := left + 150 + i%farColumns; random.IntN(3) > 0 {
			wall(line, top, line+2, top+down)
		}
		if random.IntN(2) > 0 {
			wall(left, top+down-8, left+130, top+down-6)
		}
		goalX, goalY := (left+farSide/2)%(across*farColumns)+135, (i/farColumns*7+3)%farRows*down+down/2
		fmt.Fprintf(&armies, "{ name = \"a%d\", nation = \"Red\", unit = \"walker\", count = %d, at = [%d, %d] },\n", i, (units+i)/FarGroups, x, y)
		fmt.Fprintf(&orders, "{ tick = %d, army = \"a%d\", do = \"move\", to = [%d, %d] },\n", FarOrderTick, i, goalX, goalY)
	}
	return write(folder, "far", fmt.Sprintf(`version = 1
unit.walker = { radius = 0.5, speed = 2 }
nation = [{ name = "Red" }]
army = [
%s]
order = [
%s]
[map]
size = [%d, %[3]d]
walls = [
%s]
`, &armies, &orders, farSide, &walls))
}
