package province

import (
	"errors"
	"flag"
	"testing"
)

// TestMain fixes the seed of the property tests. Pass -rapid.seed=0 for a random one.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true"), flag.Set("rapid.checks", "300")); err != nil {
		panic(err)
	}
	m.Run()
}
