package scenario

import (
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
	for _, order := range orders.items {
		if name := nameOf(order, orders); name != "" {
			names = append(names, name)
		}
	}
	for _, value := range patterns {
		pattern, ok := value.text()
		if !ok {
			continue
		}
		start, open := strings.CutSuffix(fold(pattern), "*")
		fits := func(name string) bool {
			return name != "" && (fold(name) == start || open && strings.HasPrefix(fold(name), start))
		}
		if !slices.ContainsFunc(names, fits) {
			value.unknown("order", pattern, names)
		}
		orders.items = slices.DeleteFunc(orders.items, func(order *node) bool { return fits(nameOf(order, orders)) })
	}
}
