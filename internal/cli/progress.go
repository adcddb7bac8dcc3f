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

// progressCount is progressBar for work whose size is not known. end clears its line.
func progressCount(w io.Writer, what string) (count func(done int), end func()) {
	file, isFile := w.(*os.File)
	every, format, ending := 10*time.Second, "%d %s\n", ""
	if isFile && term.IsTerminal(int(file.Fd())) {
		every, format, ending = 100*time.Millisecond, "\r%d %s\x1b[K", "\r\x1b[K"
	}
	drawn := time.Now()
	count = func(done int) {
		if time.Since(drawn) >= every {
			drawn = time.Now()
			fmt.Fprintf(w, format, done, what)
		}
	}
	return count, func() { fmt.Fprint(w, ending) }
}
