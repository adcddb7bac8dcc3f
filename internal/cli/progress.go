package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// progressBar returns a function that draws a bar on w: in place on a terminal,
// and elsewhere as a line every few seconds, so that a short run logs none.
func progressBar(w io.Writer) func(done, total int) {
	const width = 30
	file, isFile := w.(*os.File)
	terminal := isFile && term.IsTerminal(int(file.Fd()))
	started := time.Now()
	drawn := started
	return func(done, total int) {
		left := time.Since(started) / time.Duration(done) * time.Duration(total-done)
		bar := fmt.Sprintf("[%-*s] %d/%d, about %s left", width, strings.Repeat("#", width*done/total), done, total, left.Round(time.Second))
		switch {
		case terminal && done == total:
			fmt.Fprint(w, "\r\x1b[K")
		case terminal:
			fmt.Fprint(w, "\r"+bar+"\x1b[K")
		case time.Since(drawn) >= 10*time.Second:
			drawn = time.Now()
			fmt.Fprintln(w, bar)
		}
	}
}
