package shaders

import (
	"path"
	"strings"
)

// hint ends the message about an unknown file with the names that are nearest to it, if any is near.
func hint(name string, names []string) string {
	var likely []string
	least := 0
	for _, other := range names {
		cost := distance(stem(name), stem(other))
		if cost > max(len(stem(other))/3, 1) && !strings.HasPrefix(stem(name), stem(other)+" ") { // as in "avoid copy.comp"
			continue
		}
		// Between equals, the ending decides, and then the folder.
		cost = 4*cost + 2*differs(path.Ext(name), path.Ext(other)) + differs(path.Dir(name), path.Dir(other))
		if likely == nil || cost < least {
			likely, least = []string{other}, cost
		} else if cost == least {
			likely = append(likely, other)
		}
	}
	if likely == nil {
		return ""
	}
	return "; did you mean " + strings.Join(likely, " or ") + "?"
}

func stem(name string) string {
	return strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

func differs[T comparable](a, b T) int {
	if a != b {
		return 1
	}
	return 0
}

// distance counts the letters to add, drop, change or exchange with a neighbour.
func distance(a, b string) int {
	costs := make([][]int, len(a)+1)
	for i := range costs {
		costs[i] = make([]int, len(b)+1)
		for j := range costs[i] {
			if i == 0 || j == 0 {
				costs[i][j] = i + j
				continue
			}
			costs[i][j] = min(costs[i-1][j]+1, costs[i][j-1]+1, costs[i-1][j-1]+differs(a[i-1], b[j-1]))
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				costs[i][j] = min(costs[i][j], costs[i-2][j-2]+1)
			}
		}
	}
	return costs[len(a)][len(b)]
}
