package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const maxSkips = 256

// applySkip takes the orders that a document's skip names out of it, before they are read.
func applySkip(top section) {
	skip, orders := top.get("skip"), top.get("order").node
	patterns := []setting{skip}
	if !skip.readable() || skip.node.kind != unstable.String {
		patterns = atMost(skip.list(`an order's name in quotes, or a list of them`), maxSkips, "names to skip")
	}
	if orders == nil || orders.kind != unstable.Array {
		orders = &node{kind: unstable.Array}
	}
	var names []string
	folded := map[*node]string{}
	for _, order := range orders.items {
		if name := nameOf(order, orders); name != "" {
			names, folded[order] = append(names, name), fold(name)
		}
	}
	sorted, skipped := slices.Compact(slices.Sorted(maps.Values(folded))), map[string]bool{}
	for _, value := range patterns {
		pattern, ok := value.text()
		if !ok {
			continue
		}
		start, open := strings.CutSuffix(fold(pattern), "*")
		first, _ := slices.BinarySearch(sorted, start)
		end := first
		for ; end < len(sorted) && (sorted[end] == start || open && strings.HasPrefix(sorted[end], start)); end++ {
			skipped[sorted[end]] = true
		}
		if end == first {
			value.unknown("order", pattern, names)
		}
	}
	orders.items = slices.DeleteFunc(orders.items, func(order *node) bool { return skipped[folded[order]] })
}
