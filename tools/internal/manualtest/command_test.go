package manualtest

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCommandsAreFoundInBlocksAndInProse(t *testing.T) {
	text := strings.ReplaceAll(`Neither ~myriad~ nor ~ranks = 4~ is one, but ~A=1 myriad play~ is.
1. In a list:
   ~~~sh
   (echo 'a # b'; myriad scenarios) > c.toml && other --set 'x=[1, 2]'   # why
   ~~~
~~~text exact
said
~~~
| ~myriad completion fish \| source~ |
~~~toml
myriad = "~myriad run~"
~~~`, "~", "`")
	call := func(words ...string) Call { return Call{Words: words} }
	want := []Command{
		{Line: 1, Text: "A=1 myriad play", Inline: true, Plain: true, Calls: []Call{{Env: []string{"A=1"}, Words: []string{"myriad", "play"}}}},
		{Line: 4, Text: "(echo 'a # b'; myriad scenarios) > c.toml", Calls: []Call{call("echo", "a # b"), call("myriad", "scenarios")}},
		{Line: 4, Text: "other --set 'x=[1, 2]'", Plain: true, Calls: []Call{call("other", "--set", "x=[1, 2]")}, Output: "said\n"},
		{Line: 9, Text: "myriad completion fish | source", Inline: true, Calls: []Call{call("myriad", "completion", "fish"), call("source")}},
	}
	if diff := cmp.Diff(want, parse("page.md", text).Commands([]string{"myriad"})); diff != "" {
		t.Error(diff)
	}
}
