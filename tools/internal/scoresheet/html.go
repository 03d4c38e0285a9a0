package scoresheet

import (
	"html/template"
	"io"

	"github.com/myriad-sim/myriad/bench/report"
)

// HTML writes report.html.
func HTML(w io.Writer, r *report.Report) error {
	return template.Must(template.New("").Parse("<!doctype html><meta charset=utf-8><title>Myriad benchmark</title><pre>{{.}}</pre>\n")).Execute(w, Text(r, true, true))
}
