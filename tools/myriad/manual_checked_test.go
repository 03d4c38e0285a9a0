//go:build !headless

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/manualtest"
)

var myriads = []string{"myriad", "bin/myriad"}

// onlyChecked lists all that the manual's test does not run. The first that fits counts.
var onlyChecked = []struct {
	programs []string
	fits     func(manualtest.Command) bool
	since    string
	check    func(r *reader, words []string)
}{
	{myriads, isSynopsis, "it is a name or a synopsis", (*reader).checkSynopsis},
	{myriads, matches(` --slurm\b`), "it needs a cluster, which TestSweepsOnSlurm has", func(r *reader, words []string) { r.parse(words[1:]) }},
	{[]string{"sh"}, matches(`^sh tools/local-slurm.sh (start|stop) `), "TestSweepsOnSlurm runs it", func(r *reader, words []string) { r.read(r.root, words[1]) }},
	{[]string{"make"}, matches(``), "it installs packages, and builds or tests the clone", (*reader).checkMake},
	{[]string{"go"}, matches(`^go (mod |run .* \.( |$))`), "it builds a module of the reader's own, which needs a proxy", (*reader).checkGoVerb},
	{[]string{"go"}, matches(`\bgo (test|generate|run|install|vet|doc)\b`), "it tests or rewrites the clone", (*reader).checkGo},
	{[]string{"benchstat"}, matches(``), "the tests do not install it", (*reader).checkBenchstat},
	{[]string{"gdal_translate"}, matches(` -projwin WEST `), "it is a synopsis", (*reader).checkGDAL},
	{[]string{"sudo", "git", "tar"}, matches(`^(sudo apt install|git config --global|tar -xf FILE) `), "it changes the machine", (*reader).checkSyntax},
}

func matches(pattern string) func(manualtest.Command) bool {
	return func(c manualtest.Command) bool { return regexp.MustCompile(pattern).MatchString(c.Text) }
}

var placeholder = regexp.MustCompile(`^\[?[A-Z]+(\.[a-z.]+|\.\.\.)?\]?$`)

func isSynopsis(c manualtest.Command) bool {
	words := c.Calls[0].Words
	return c.Inline && (len(words) == 2 && words[1][0] != '-' && c.Calls[0].Env == nil || slices.ContainsFunc(words, placeholder.MatchString))
}

func (r *reader) read(path ...string) string {
	r.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	r.check(err)
	return string(text)
}

// checkSynopsis requires the command and its flags.
func (r *reader) checkSynopsis(words []string) {
	commands := modelOf(r.T).Children
	at := slices.IndexFunc(commands, func(n *kong.Node) bool { return n.Name == words[1] })
	if at < 0 {
		r.Fatalf("there is no command %s", words[1])
	}
	flags := slices.Concat(commands[at].AllFlags(true)...)
	for _, word := range words {
		if name, isFlag := strings.CutPrefix(word, "--"); isFlag && !slices.ContainsFunc(flags, func(f *kong.Flag) bool { return f.Name == name }) {
			r.Errorf("%s has no flag %s", words[1], word)
		}
	}
}

// checkMake requires the target, and parses the lines of myriad's that it would run.
func (r *reader) checkMake(words []string) {
	recipe := r.succeed(0, "make", append([]string{"--dry-run", "--directory", r.root}, words[1:]...)...)
	script := manualtest.Page{Parts: []manualtest.Part{{Fenced: true, Language: "sh", Text: recipe}}}
	for _, command := range script.Commands(nil) {
		if call := command.Calls[0].Words; len(call) > 1 && call[0] == "bin/myriad" {
			r.parse(call[1:])
		}
	}
}

var (
	functionKinds = map[string]string{"-bench": "Benchmark", "-run": "Test", "-fuzz": "Fuzz"}
	goTestFlags   = []string{"tags", "run", "benchtime", "fuzztime", "fuzzminimizetime", "timeout", "count", "race", "v", "p"}
)

// checkGoVerb requires that go has help for it.
func (r *reader) checkGoVerb(words []string) {
	topic := []string{"help", words[1]}
	if words[1] == "mod" {
		topic = append(topic, words[2])
	}
	r.succeed(0, "go", topic...)
}

// checkGo requires the packages, and in them the generator, or the tests, benchmarks and flags that it names.
func (r *reader) checkGo(words []string) {
	sources, base := "", r.root
	if at := slices.Index(words, "-C"); at > 0 {
		base = filepath.Join(base, words[at+1])
	}
	for _, word := range words {
		folder, _, _ := strings.Cut(strings.Replace(word, "github.com/myriad-sim/myriad/", "./", 1), "@")
		if strings.HasPrefix(folder, "./") {
			files, _ := filepath.Glob(filepath.Join(base, strings.TrimSuffix(folder, "..."), "*.go"))
			if len(files) == 0 {
				r.Fatalf("there is no package %s", word)
			}
			for _, file := range files {
				sources += r.read(file)
			}
		}
	}
	require := func(pattern, what string) {
		if !regexp.MustCompile(pattern).MatchString(sources) {
			r.Errorf("its packages have no %s", what)
		}
	}
	switch words[1] {
	case "generate":
		require(`(?m)^//go:generate `, "generator")
	case "run", "install":
		if len(words) > 2 {
			require(`(?m)^func main\(`, "program")
		}
	case "test":
		for i, word := range words {
			switch name, isFlag := strings.CutPrefix(word, "-"); {
			case functionKinds[word] != "" && words[i+1] != "^$":
				r.requireFunctions(sources, functionKinds[word], words[i+1])
			case isFlag && !slices.Contains(goTestFlags, name):
				require(`flag\.\w+\("`+regexp.QuoteMeta(name)+`"`, "flag "+word)
			}
		}
	}
}

func (r *reader) requireFunctions(sources, kind, patterns string) {
	functions := regexp.MustCompile(`(?m)^func (`+kind+`\w*)\(`).FindAllStringSubmatch(sources, -1)
	for pattern := range strings.SplitSeq(patterns, "|") {
		outer, _, _ := strings.Cut(pattern, "/")
		if !slices.ContainsFunc(functions, func(m []string) bool { return regexp.MustCompile(outer).MatchString(m[1]) }) {
			r.Errorf("no %s matches %s", kind, pattern)
		}
	}
}

// checkBenchstat requires that earlier commands have written its files, with the keys that it ignores.
func (r *reader) checkBenchstat(words []string) {
	lines := []string{"BenchmarkFrame/"}
	for i := 1; i < len(words); i++ {
		if words[i] == "-ignore" {
			i++
			for key := range strings.SplitSeq(words[i], ",") {
				lines = append(lines, key+": ")
			}
			continue
		}
		for _, line := range lines {
			if !strings.Contains("\n"+r.read(r.folder, words[i]), "\n"+line) {
				r.Errorf("no line of %s starts with %q", words[i], line)
			}
		}
	}
}

// checkGDAL requires its options.
func (r *reader) checkGDAL(words []string) {
	usage, _ := r.command(words[0], "--long-usage").CombinedOutput() // some versions exit with 1 after it
	for _, word := range words {
		if word[0] == '-' && !strings.Contains(string(usage), word+" ") {
			r.Errorf("%s has no option %s", words[0], word)
		}
	}
}

// checkSyntax has only the shell's word for it.
func (r *reader) checkSyntax(words []string) {
	r.succeed(0, "bash", "-n", "-c", strings.Join(words, " "))
}
