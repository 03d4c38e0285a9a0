//go:build headless

package window

import (
	"strings"
	"testing"
)

func TestHeadlessBuildSaysWhyThereIsNoWindow(t *testing.T) {
	err := Run(Settings{Instead: "Take a picture"}, nil, nil)
	for _, want := range []string{"headless build", "make build", "Take a picture"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}
