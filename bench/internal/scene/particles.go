package scene

import (
	"fmt"
	"math"
	"strings"
)

// Fountains is a square of fountains of sparks, which keep exactly that many particles alive. It has no units.
// Its default camera shows them all, in a picture that is at least as wide as it is high.
func Fountains(folder string, particles int) (string, error) {
	const columns, spacing, margin, life = 16, 8, 20, 4
	const side = (columns-1)*spacing + 2*margin
	each := int(math.Ceil(float64(particles) / (columns * columns)))
	var text strings.Builder
	fmt.Fprintf(&text, `version = 1
max_particles = %d
map = { size = [%d, %[2]d] }
camera = [{ name = "fountains", default = true, at = [%[3]v, %[3]v], distance = 270, pitch = 50 }]

[emitter.fountain]
rate = %[4]v
life = %[5]d
extent = 0.3
velocity = [0, 0, 11]
speed = 2.2
force = [0, 0, -5]
drag = 0.1
noise = 0.3
sprite = "spark"
size = [0.3, 0.2]
color = ["#fff0b0", "#ff8020", "#c02060", "#3040d0"]
opacity = [0.9, 0.5]
glow = 0.3

[emitter.last]
base = "fountain"
rate = %[6]v
`, particles, side, side/2.0, float64(each)/life, life, float64(particles%max(each, 1))/life)
	for i := 0; i*each < particles; i++ {
		emitter := "fountain"
		if (i+1)*each > particles {
			emitter = "last"
		}
		fmt.Fprintf(&text, "\n[[plume]]\nemitter = %q\nat = [%d, %d]\n", emitter, margin+i%columns*spacing, margin+i/columns*spacing)
	}
	return write(folder, "fountains", text.String())
}
