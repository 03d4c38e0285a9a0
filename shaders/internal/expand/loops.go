package expand

import (
	"fmt"
	"regexp"
	"strings"
)

var doPattern = regexp.MustCompile(`\bdo\s*\{`)

// loops counts those of a compute shader that test at the bottom.
type loops int

// guard gives each of those in a line an exit at its top, which is never taken.
//
// Mesa 22.3's software drivers go on computing a loop's body in lanes that have left it, and mask only the
// variables in which two ways meet. After a loop with one exit, such a lane can so hold a value from a later turn.
// With a second exit, two ways meet in all that the loop hands on. A true test at the top would do as well,
// but they run the whole body once more for it.
func (count *loops) guard(text string) string {
	if !strings.Contains(text, "do") { // which spares most lines the pattern
		return text
	}
	return doPattern.ReplaceAllStringFunc(text, func(string) string {
		// No dispatch has a second layer of workgroups. The tests differ, or an outer one would settle an inner.
		*count++
		return fmt.Sprintf("do { if (gl_WorkGroupID.z == %du) break;", *count)
	})
}
