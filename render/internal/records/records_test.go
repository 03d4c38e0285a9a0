package records

import (
	"os"
	"regexp"
	"strconv"
	"testing"
)

// wordsIn counts those of a struct that has only integers and their vectors.
func wordsIn(t *testing.T, file, name string) (words int) {
	t.Helper()
	text, err := os.ReadFile("../../../shaders/" + file)
	if err != nil {
		t.Fatal(err)
	}
	body := regexp.MustCompile(`(?s)struct ` + name + ` \{.*?\};`).Find(text)
	for _, field := range regexp.MustCompile(`(?m)^\s+(?:u?int|[iu]vec([234])) \w+;`).FindAllSubmatch(body, -1) {
		length, _ := strconv.Atoi(string(field[1])) // a scalar has none
		words += max(length, 1)
	}
	return words
}

func TestSizesAreThoseOfTheShaders(t *testing.T) {
	for _, record := range []struct {
		file, name string
		bytes      int
	}{{"economy/records.glsl", "Lode", lodeBytes}, {"wildlife/records.glsl", "Haunt", hauntBytes}} {
		if got := 4 * wordsIn(t, record.file, record.name); got != record.bytes {
			t.Errorf("a %s has %d bytes in %s, and %d here", record.name, got, record.file, record.bytes)
		}
	}
}
