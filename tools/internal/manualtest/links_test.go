package manualtest

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	heading     = regexp.MustCompile(`^#+ (.*)`)
	notInAnchor = regexp.MustCompile(`\]\([^)]*\)|[^\pL\pN_ -]`)
)

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page Page) (anchors []string) {
	seen := map[string]int{}
	for _, part := range page.Parts {
		if m := heading.FindStringSubmatch(part.Text); m != nil && !part.Fenced {
			anchor := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-")
			if seen[anchor]++; seen[anchor] > 1 {
				anchor = fmt.Sprintf("%s-%d", anchor, seen[anchor]-1)
			}
			anchors = append(anchors, anchor)
		}
	}
	return anchors
}

// eachLink visits the links that stay in the repository.
func eachLink(page Page, visit func(line int, file, anchor string)) {
	for _, part := range page.Parts {
		for _, target := range part.Links() {
			switch file, anchor, _ := strings.Cut(target, "#"); {
			case file == "":
				visit(part.Line, page.Path, anchor)
			case !strings.Contains(file, "://"):
				visit(part.Line, path.Join(path.Dir(page.Path), file), anchor)
			}
		}
	}
}

func TestEveryLinkLeadsToAFileAndAHeading(t *testing.T) {
	root, pages, anchors := Root(t), Pages(t), map[string][]string{}
	for _, page := range pages {
		anchors[page.Path] = anchorsOf(page)
	}
	for _, page := range pages {
		eachLink(page, func(line int, file, anchor string) {
			if _, err := os.Stat(filepath.Join(root, file)); err != nil {
				t.Errorf("%s: there is no %s", page.Place(line), file)
			} else if anchor != "" && !slices.Contains(anchors[file], anchor) {
				t.Errorf("%s: %s has no heading #%s, but only %s", page.Place(line), file, anchor, anchors[file])
			}
		})
	}
}

func TestTheReadmeLeadsToEveryPageAndEveryPictureIsShown(t *testing.T) {
	root, pages, linked := Root(t), Pages(t), map[string]bool{}
	for _, page := range pages {
		eachLink(page, func(_ int, file, _ string) {
			linked[file] = linked[file] || page.Path == "README.md" || path.Ext(file) != ".md"
		})
	}
	for _, page := range pages[1:] {
		if !linked[page.Path] {
			t.Errorf("the README has no link to %s", page.Path)
		}
	}
	pictures, err := os.ReadDir(filepath.Join(root, "docs", "images"))
	if err != nil {
		t.Fatal(err)
	}
	for _, picture := range pictures {
		if !linked["docs/images/"+picture.Name()] {
			t.Errorf("no page shows %s", picture.Name())
		}
	}
}
