package scoresheet

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"

	"github.com/myriad-sim/myriad/bench/report"
)

// The items of a scene's lists are indented by this much.
const itemIndent = 8

// JSON writes report.json. It is indented, but each pass, repeat and spike has one line, and so do all of a scene's hashes.
func JSON(w io.Writer, r *report.Report) error {
	var indented bytes.Buffer
	encoder := json.NewEncoder(&indented)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(r); err != nil {
		return err
	}
	out := bufio.NewWriter(w) // Flush reports any failure
	var last []byte
	inHashes := false
	for line := range bytes.Lines(indented.Bytes()) {
		content := bytes.TrimSpace(line)
		indent, closes := len(line)-len(content)-1, content[0] == '}' || content[0] == ']'
		switch {
		case last == nil:
		case !inHashes && (indent < itemIndent || indent == itemIndent && !closes):
			_ = out.WriteByte('\n')
			_, _ = out.Write(line[:indent])
		case last[len(last)-1] == ',':
			_ = out.WriteByte(' ')
		}
		_, _ = out.Write(content)
		last, inHashes = content, inHashes && !closes || string(content) == `"hashes": [`
	}
	_ = out.WriteByte('\n')
	return out.Flush()
}
