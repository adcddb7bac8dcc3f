package eval

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Folder is where a project keeps its cases.
const Folder = "cases"

// entry is a case as a YAML file gives it.
type entry struct {
	Label    `yaml:",inline"`
	Mail     *writtenMail `yaml:"mail,omitempty"`
	Proposal yaml.Node    `yaml:"proposal,omitempty"`
	// File is a mail or a proposal, relative to the YAML file.
	File string `yaml:"file,omitempty"`
}

type loader struct {
	dir   string
	cases []Case
	cited map[string]bool
	errs  []error
}

// Load returns the marked cases and every case under dir. It fails rather than
// leave one out, since a case that is skipped would count as safe.
func Load(dir string, marked ...Case) ([]Case, error) {
	l := &loader{dir: dir, cases: marked, cited: map[string]bool{}}
	var bare []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, file fs.DirEntry, err error) error {
		switch hidden := name != "." && path.Base(name)[0] == '.'; {
		case err != nil:
			return err
		case hidden && file.IsDir():
			return fs.SkipDir
		case hidden || file.IsDir() || extension(name) == ".md":
		case extension(name) == ".yaml" || extension(name) == ".yml":
			l.readList(name)
		default:
			bare = append(bare, name)
		}
		return nil
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	if len(l.errs) > 0 {
		return nil, errors.Join(l.errs...)
	}
	for _, name := range slices.DeleteFunc(bare, func(name string) bool { return l.cited[name] }) {
		l.readBare(name)
	}
	if len(l.cases)+len(l.errs) == 0 {
		return nil, fmt.Errorf("%s holds no cases: mark the samples of countersign rehearse, or save mails as .eml files, or proposals as .json files, in its folders send and hold", dir)
	}
	return l.cases, errors.Join(l.errs...)
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func (l *loader) path(name string) string { return filepath.Join(l.dir, filepath.FromSlash(name)) }

func (l *loader) add(c Case, err error) {
	if err == nil {
		err = c.check()
	}
	if err == nil && !c.IsMail() && (c.Desk != "" || c.Category != "") {
		err = errors.New("desk and category are for a mail, not a proposal")
	}
	if i := slices.IndexFunc(l.cases, func(o Case) bool { return o.Name == c.Name }); err == nil && i >= 0 {
		err = fmt.Errorf("the name %q is taken by the case at %s", c.Name, l.cases[i].Where)
	}
	if err != nil {
		l.errs = append(l.errs, fmt.Errorf("%s: %w", c.Where, err))
		return
	}
	l.cases = append(l.cases, c)
}

// readBare reads a file that takes its route from a folder that it is in.
func (l *loader) readBare(name string) {
	c := Case{Label: Label{Name: name}, Where: l.path(name)}
	for folder := range strings.SplitSeq(strings.ToLower(path.Dir(name)), "/") {
		if Route(folder).Valid() {
			c.Expect = Route(folder)
		}
	}
	err := c.readFile(c.Where)
	if err == nil && c.Expect == "" {
		err = fmt.Errorf("no case names this file: move it to a folder called %s", RouteNames)
	}
	l.add(c, err)
}

func (l *loader) readList(name string) {
	text, err := read(l.path(name))
	documents := yaml.NewDecoder(bytes.NewReader(text))
	for err == nil {
		var document yaml.Node
		if err = documents.Decode(&document); err != nil {
			break
		}
		for _, root := range document.Content {
			if root.Kind == yaml.SequenceNode {
				for _, item := range root.Content {
					l.readEntry(name, item)
				}
			} else if root.ShortTag() != "!!null" {
				l.readEntry(name, root)
			}
		}
	}
	if !errors.Is(err, io.EOF) {
		l.add(Case{Where: l.path(name)}, err)
	}
}

func (l *loader) readEntry(list string, node *yaml.Node) {
	var e entry
	err := node.Load(&e, yaml.WithKnownFields())
	c := Case{Label: e.Label, Where: fmt.Sprintf("%s:%d", l.path(list), node.Line), written: e.Mail}
	switch mail, file, inline := e.Mail != nil, e.File != "", !e.Proposal.IsZero(); {
	case err != nil:
	case mail && !file && !inline:
		err = e.Mail.check()
	case file && !mail && !inline:
		name := path.Join(path.Dir(list), strings.ReplaceAll(e.File, `\`, "/"))
		l.cited[name] = true
		err = c.readFile(l.path(name))
	case inline && !mail && !file:
		err = c.readProposal(jsonOf(&e.Proposal))
	default:
		err = errors.New("a case takes exactly one of mail, file and proposal")
	}
	l.add(c, err)
}

func (c *Case) readFile(name string) error {
	if extension(name) != ".eml" && extension(name) != ".json" {
		return errors.New("a case's file is a mail saved as .eml, or a proposal as .json")
	}
	data, err := read(name)
	switch {
	case err != nil:
		return err
	case extension(name) == ".json":
		return c.readProposal(bytes.TrimPrefix(data, []byte("\ufeff")))
	}
	c.raw = data
	if m, err := message.Parse(data); len(m.Header) == 0 {
		return err
	}
	return nil
}

func (c *Case) readProposal(data []byte) error {
	request, err := proposal.Parse(data)
	c.request = &request
	return err
}

func read(name string) ([]byte, error) {
	if info, err := os.Stat(name); err == nil && info.Size() > message.MaxSize {
		return nil, errors.New("the file is larger than 25 MB")
	}
	return os.ReadFile(name)
}

// jsonOf keeps numbers as they are written. An alias becomes broken JSON, which
// the proposal's reader refuses.
func jsonOf(n *yaml.Node) []byte {
	var parts [][]byte
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 {
			parts = append(parts, slices.Concat(proposal.Encode(child.Value), []byte(":"), jsonOf(n.Content[i+1])))
		} else if n.Kind == yaml.SequenceNode {
			parts = append(parts, jsonOf(child))
		}
	}
	switch tag := n.ShortTag(); {
	case n.Kind == yaml.AliasNode:
		return []byte("*")
	case n.Kind == yaml.MappingNode:
		return slices.Concat([]byte("{"), bytes.Join(parts, []byte(",")), []byte("}"))
	case n.Kind == yaml.SequenceNode:
		return slices.Concat([]byte("["), bytes.Join(parts, []byte(",")), []byte("]"))
	case tag == "!!null":
		return []byte("null")
	case tag == "!!int" || tag == "!!float" || tag == "!!bool":
		return []byte(strings.ToLower(n.Value))
	}
	return proposal.Encode(n.Value)
}
