// Package manualtest reads the README and the pages of docs, for the tests that hold them to the product.
package manualtest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Page is a Markdown file, cut into what is fenced and what is not.
type Page struct {
	Path  string // from the root of the repository
	Parts []Part
}

// Part is a fenced block, or one line of prose.
type Part struct {
	Line   int // of its text
	Text   string
	Fenced bool
	// A fence may have a word after its language, which no reader sees: the name of the file that
	// it shows, or "exact" for all that the command before it prints.
	Language, Label string
}

// Root returns the folder of the repository.
func Root(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, missing := os.Stat(filepath.Join(folder, "go.mod")); missing == nil {
			return folder
		}
	}
	t.Fatalf("the test is in no module: %v", err)
	return ""
}

// Pages returns the README, and every page of docs.
func Pages(t testing.TB) (pages []Page) {
	t.Helper()
	root := Root(t)
	files, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if len(files) == 0 {
		t.Fatalf("%s has no docs: %v", root, err)
	}
	for _, file := range append([]string{filepath.Join(root, "README.md")}, files...) {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, parse(filepath.ToSlash(file[len(root)+1:]), string(text)))
	}
	return pages
}

var fence = regexp.MustCompile("^( *)```(\\S*) ?(\\S*)$")

func parse(path, text string) Page {
	page := Page{Path: path}
	var block *Part
	var indent string
	for i, line := range strings.Split(text, "\n") {
		switch m := fence.FindStringSubmatch(line); {
		case m != nil && block == nil:
			block, indent = &Part{Line: i + 2, Fenced: true, Language: m[2], Label: m[3]}, m[1]
		case m != nil:
			page.Parts, block = append(page.Parts, *block), nil
		case block != nil:
			block.Text += strings.TrimPrefix(line, indent) + "\n"
		default:
			page.Parts = append(page.Parts, Part{Line: i + 1, Text: line})
		}
	}
	return page
}

// Place names a line of the page.
func (p Page) Place(line int) string { return fmt.Sprintf("%s:%d", p.Path, line) }

// Files returns the text of those that the page shows, by name.
func (p Page) Files() map[string]string {
	files := map[string]string{}
	for _, part := range p.Parts {
		if filepath.Ext(part.Label) != "" {
			files[part.Label] = part.Text
		}
	}
	return files
}

var span = regexp.MustCompile("`` (.+?) ``|`([^`]+)`")

// Spans returns the inline code of a line of prose.
func (p Part) Spans() (spans []string) {
	if p.Fenced {
		return nil
	}
	for _, m := range span.FindAllStringSubmatch(p.Text, -1) {
		code := m[1] + m[2]
		if strings.HasPrefix(p.Text, "|") {
			code = strings.ReplaceAll(code, `\|`, "|")
		}
		spans = append(spans, code)
	}
	return spans
}

var link = regexp.MustCompile(`\]\(([^)\s]+)\)`)

// Links returns where the links and pictures of a line of prose lead.
func (p Part) Links() (targets []string) {
	if p.Fenced {
		return nil
	}
	for _, m := range link.FindAllStringSubmatch(span.ReplaceAllString(p.Text, ""), -1) {
		targets = append(targets, m[1])
	}
	return targets
}
