package chart

import (
	_ "embed"
	"html/template"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

var (
	//go:embed plot.html
	plotSource string
	//go:embed page.css
	pageStyle string
)

// Page parses a page's template. Beside its own functions it may call plain, count and counted, and the templates "plot" and "mark".
func Page(source string, own template.FuncMap) (*template.Template, error) {
	shared := template.FuncMap{"plain": console.Plain, "count": console.Count, "counted": console.Counted}
	return template.New("page").Funcs(shared).Funcs(own).Parse(source + plotSource)
}

// Style returns the style that all pages share, and then a page's own, which must hold no user's text.
func Style(own string) template.CSS { return template.CSS(pageStyle + own) }
