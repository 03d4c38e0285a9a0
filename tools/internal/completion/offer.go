// Package completion finishes a command line for a shell.
//
// A shell's script knows no command or flag. It asks the program at each Tab, and the answer comes from the
// parser's own model, so an installed script never goes stale.
package completion

import "strings"

// Paths says which names on the disk may stand somewhere. The shell lists those itself, as its user has set it up to.
type Paths string

// The kinds of Paths. The zero value is none.
const (
	Files   Paths = "files"
	Folders Paths = "folders"
)

// Offer is what may stand at one place in a command line.
type Offer struct {
	Paths Paths  `json:"paths"`
	Words []Word `json:"words"`
}

// Word is one thing that may be typed.
type Word struct {
	Text    string `json:"text"`
	Meaning string `json:"meaning"`
}

// OneOf offers words that explain themselves.
func OneOf(texts ...string) (o Offer) {
	for _, text := range texts {
		o.Words = append(o.Words, Word{Text: text})
	}
	return o
}

// Text implements console.Document, as the scripts read it: a line for the paths, and one for each word with any meaning after a tab.
func (o Offer) Text() string {
	var text strings.Builder
	text.WriteString("paths:" + string(o.Paths) + "\n")
	for _, w := range o.Words {
		text.WriteString(strings.TrimSuffix(w.Text+"\t"+w.Meaning, "\t") + "\n")
	}
	return text.String()
}

// finishing keeps the words that finish what is typed, and puts before each what is settled of it.
func (o Offer) finishing(settled, typed string) Offer {
	kept := Offer{Paths: o.Paths, Words: []Word{}}
	seen := map[string]bool{}
	for _, w := range o.Words {
		if strings.HasPrefix(w.Text, typed) && !seen[w.Text] {
			seen[w.Text] = true
			kept.Words = append(kept.Words, Word{settled + w.Text, firstSentence(w.Meaning)})
		}
	}
	return kept
}

func firstSentence(help string) string {
	sentence, _, _ := strings.Cut(help, ". ")
	return strings.TrimSuffix(sentence, ".")
}
