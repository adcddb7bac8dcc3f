package hook

import (
	"context"
	"os"
	"path"
	"slices"
	"strconv"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/shell"
)

// followStored finds the files that add or commit would store. A new one must be of a kind that may be read.
func (s *survey) followStored(ctx context.Context, r *repository, folder string, g shell.Git) error {
	var listings [][]string
	if g.Verb == "commit" {
		listings = append(listings, []string{"diff", "--cached", "--name-only", "--no-relative", "--diff-filter=d", "-z"})
	}
	if len(g.Operands) > 0 {
		list := []string{"ls-files", "-z", "--full-name", "--modified"}
		if !g.TrackedOnly {
			list = append(list, "--others", "--exclude-standard")
		}
		listings = append(listings, slices.Concat(list, []string{"--"}, g.Operands))
	}
	for _, listing := range listings {
		list, err := git(ctx, folder, listing...)
		if err != nil {
			return err
		}
		for _, name := range names(list) {
			if s.exhausted(ctx) {
				return nil
			}
			s.store(ctx, r, path.Join(r.top, name))
		}
	}
	return nil
}

func (s *survey) store(ctx context.Context, r *repository, name string) {
	info, err := os.Lstat(name)
	regular := err == nil && info.Mode().IsRegular() // git stores a link, and not what it leads to
	if s.add(client.SeenFile{Path: name, Reads: regular && !r.tracks(ctx, name), Tracked: true}); regular {
		if content, _ := s.content(name, info); holdsSecret(content, shell.IsCode(name)) {
			s.doubt("stores " + strconv.Quote(name) + " in git, which seems to hold a key or a password")
		}
	}
}

// followSwitch finds the files that another commit would put in place. To checkout, a word that names no commit is a file to be reset.
func (s *survey) followSwitch(ctx context.Context, r *repository, folder, to string) {
	list, err := git(ctx, folder, "diff", "--name-only", "--no-renames", "--no-relative", "-z", "--end-of-options", "HEAD", to+"^{commit}", "--")
	if err != nil {
		s.doubt("names " + strconv.Quote(to) + ", which is no branch here, so it may discard changes")
	}
	for _, name := range names(list) {
		if !s.exhausted(ctx) {
			s.add(client.SeenFile{Path: path.Join(r.top, name), Writes: true})
		}
	}
}
