// Package report is what a benchmark found: its JSON, its statistics, and how two of them compare.
//
// A [Report] comes from package bench, or by [Read] from what `myriad bench` wrote. encoding/json
// writes one in that same form. [Compare] holds reports against each other, and tells change from noise.
package report
