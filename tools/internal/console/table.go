package console

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Table lines up rows of cells, by their width on a terminal. Its first columns, as many as
// names says, are set to the left and the others to the right.
func Table(names int, rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(Plain(cell)))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cell = Plain(cell)
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if cells[i] = padding + cell; i < names {
				cells[i] = cell + padding
			}
		}
		table.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	return table.String()
}

// Wrap joins items by commas, in lines of at most that width. It never splits an item.
func Wrap(items []string, width int) (lines []string) {
	for i, item := range items {
		if i < len(items)-1 {
			item += ","
		}
		if last := len(lines) - 1; last >= 0 && uniseg.StringWidth(Plain(lines[last]+" "+item)) <= width {
			lines[last] += " " + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
