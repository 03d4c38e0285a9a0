package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Stem returns the start of a name for a file that tells of one tick of a battle.
func Stem(folder, scenarioName string, tick scenario.Tick) string {
	return filepath.Join(folder, fmt.Sprintf("myriad-%s-%06d", stemOf(scenarioName), tick))
}

// WriteNew writes a file that replaces none, and returns its name.
func WriteNew(stem, ending string, data []byte) (string, error) {
	name, err := claim(stem, ending)
	if err != nil {
		return "", err
	}
	if err := Write(name, data); err != nil {
		_ = os.Remove(name) // it is ours, and empty
		return "", err
	}
	return name, nil
}

// Write writes a file, and replaces any older one only once it is complete.
func Write(name string, data []byte) error {
	var outputs Set
	defer outputs.Discard()
	file, err := outputs.Create("the file", name)
	if err == nil {
		_, err = file.Write(data)
	}
	if err == nil {
		err = outputs.Commit()
	}
	return err
}

// claim creates an empty file with a name that nothing had, not even for another program at the same moment.
func claim(stem, ending string) (string, error) {
	for name, n := stem+ending, 2; ; name, n = fmt.Sprintf("%s-%d%s", stem, n, ending), n+1 {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return name, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}

// stemOf makes a scenario's name safe and short enough for part of a file's.
func stemOf(name string) string {
	const longest = 40
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || r == '_' {
			return r
		}
		return '-'
	}, name))
	return string(letters[:min(len(letters), longest)])
}
