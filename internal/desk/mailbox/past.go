package mailbox

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A PastMail is a mail that was in a mailbox before the desk read it.
type PastMail struct {
	Arrival
	// Place lets a person find it: a file and line, or a folder and UID.
	Place string
}

// Past offers each mail of a source in turn, and holds only a few in memory. It
// changes nothing at the source. A mail that cannot be read comes with a Problem.
type Past func(ctx context.Context, each func(PastMail) error) error

// PastIn reads an mbox, a single mail, or the .eml files, .emlx files and mboxes anywhere under a folder.
func PastIn(root string) Past {
	return func(ctx context.Context, each func(PastMail) error) error {
		offer := func(m PastMail) error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return each(m)
		}
		info, err := os.Stat(root)
		switch {
		case err != nil:
			return err
		case info.IsDir():
			return pastInFolder(root, offer)
		case isMailFile(root):
			return offer(mailFile(root, info.Name(), info.Size()))
		}
		if err := mboxFile(root, info.Name(), offer); !errors.Is(err, errNoMbox) {
			return err
		}
		return fmt.Errorf("%s is not an mbox, since it does not start with a From line: unpack an archive first, and export an Outlook file as an mbox or as .eml files", root)
	}
}

func pastInFolder(root string, each func(PastMail) error) error {
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch skipped := name != "." && (path.Base(name)[0] == '.' || draftsUse.isNamed(path.Base(name))); {
		case err != nil && name == ".":
			return fmt.Errorf("%s: %w", root, err)
		case err != nil:
			return each(unreadable(name, err))
		case skipped && entry.IsDir():
			return fs.SkipDir
		case skipped || entry.IsDir():
			return nil
		}
		file := filepath.Join(root, filepath.FromSlash(name))
		info, err := os.Stat(file)
		switch {
		case err != nil && isMailFile(name):
			return each(unreadable(name, err))
		case err != nil || !info.Mode().IsRegular():
			return nil //nolint:nilerr // a dead link that is not named like a mail
		case isMailFile(name):
			return each(mailFile(file, name, info.Size()))
		}
		switch err := mboxFile(file, name, each); {
		case errors.Is(err, errNoMbox): // such as the index that a mail program keeps beside one
			return nil
		case errors.Is(err, errUnopened):
			return each(unreadable(name, err))
		default:
			return err
		}
	})
}

func isMailFile(name string) bool {
	return slices.Contains([]string{".eml", ".emlx"}, strings.ToLower(filepath.Ext(name)))
}

// isNamed reports whether a file or folder is named for the use, as Sent and Sent.mbox are.
func (u use) isNamed(file string) bool {
	for _, ending := range []string{".mbox", ".sbd"} {
		file = strings.TrimSuffix(file, ending)
	}
	return slices.ContainsFunc(u.names, func(name string) bool { return strings.EqualFold(name, file) })
}

func inSentFolder(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), sentUse.isNamed)
}

func unreadable(place string, cause error) PastMail {
	if inner, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = inner.Err
	}
	return PastMail{Arrival{Key: key([]byte(place)), Problem: cause.Error()}, place}
}

func mailFile(file, name string, size int64) PastMail {
	raw, err := readStart(file, size)
	if err == nil && len(raw) == 0 {
		err = errors.New("the file is empty")
	}
	if err != nil {
		return unreadable(name, err)
	}
	if strings.EqualFold(path.Ext(name), ".emlx") { // Apple Mail puts the mail's length before it, and its own notes after
		first, rest, _ := bytes.Cut(raw, []byte("\n"))
		if length, err := strconv.ParseUint(string(bytes.TrimSpace(first)), 10, 31); err == nil {
			raw = rest[:min(int(length), len(rest))]
		}
	}
	m := PastMail{arrival(raw, size), name}
	m.Sent = inSentFolder(name)
	return m
}

var errUnopened = errors.New("it cannot be opened")

func mboxFile(file, name string, each func(PastMail) error) error {
	f, err := os.Open(file)
	if err != nil {
		return fmt.Errorf("%w: %w", errUnopened, err)
	}
	defer f.Close()
	return readMbox(bufio.NewReaderSize(f, headSize), func(raw []byte, size int64, line int) error {
		m := PastMail{arrival(raw, size), fmt.Sprintf("%s, line %d", name, line)}
		sent, discarded := filedAs(m.Raw)
		if m.Sent = sent || inSentFolder(name); discarded {
			return nil
		}
		return each(m)
	})
}
