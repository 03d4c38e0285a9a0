package scene

import (
	"fmt"
	"math"
	"strings"
)

// Plight is what the units of the scene of pens have been told to do.
type Plight int

// The plights.
const (
	ShutIn  Plight = iota // to walk to goals, from which an obstacle then cuts them off
	Hunting               // to attack an enemy that they cannot reach
)

// Pens returns a scene of a crowd that stands in a pen, and an enemy far outside it.
func Pens(plight Plight) Scene {
	return func(folder string, units int) (string, error) {
		roster := []byte("x,y,goal_x,goal_y\n")
		side := lattice(units, 1.5, func(_, _ int, x, y float64) {
			if roster = fmt.Appendf(roster, "%.3f,%.3f,", x, y); plight == ShutIn {
				roster = fmt.Appendf(roster, "%.3f,50\n", x)
			} else {
				roster = append(roster, ",\n"...)
			}
		})
		var text strings.Builder
		fmt.Fprintf(&text, `version = 1
map = { size = [%v, %[1]v], walls = [[97, 97, 98, %[2]v], [%[3]v, 97, %[2]v, %[2]v], [97, %[3]v, %[2]v, %[2]v]] }
obstacle = [{ rectangle = [97, 97, %[2]v, 98], tick = 1 }]
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
  { name = "penned", nation = "Red", unit = "swordsman", roster = "pens0.csv" },
  { name = "free", nation = "Blue", unit = "swordsman", count = 1, at = [%[4]v, 10] },
]
`, side, side-97, side-98, math.Round(side/2))
		if plight == Hunting {
			text.WriteString(`order = [{ army = "penned", do = "attack", target = "free", tick = 2 }]`)
		}
		return write(folder, "pens", text.String(), roster)
	}
}
