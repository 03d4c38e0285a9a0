package layout

import (
	"slices"
	"testing"
)

func TestCommandTypeChecksForWindows(t *testing.T) {
	packages, err := TypeCheck(root, "windows", "./tools/myriad")
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(packages, func(p Package) bool { return p.Path == "tools/myriad" }) {
		t.Error("the command was not among the packages")
	}
}
