package eval

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"sync"

	"go.yaml.in/yaml/v4"
)

var fileName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pN_.-]{0,99}$`) })

// Save writes a mail and its label as a case in dir's folder "own", and returns
// the label's file. It never overwrites one. Only their owner can read the
// files, since they hold a stranger's mail.
func Save(dir string, label Label, raw []byte) (string, error) {
	if err := label.check(); err != nil {
		return "", err
	}
	if !fileName().MatchString(label.Name) {
		return "", errors.New("a case's name takes letters, digits, dots, dashes and underscores")
	}
	text, err := yaml.Marshal([]entry{{Label: label, File: label.Name + ".eml"}})
	if err != nil {
		return "", err
	}
	stem := filepath.Join(dir, "own", label.Name)
	if err := os.MkdirAll(filepath.Dir(stem), 0o777); err != nil {
		return "", err
	}
	if err := create(stem+".eml", raw); err != nil {
		return "", err
	}
	if err := create(stem+".yaml", text); err != nil {
		return "", errors.Join(err, os.Remove(stem+".eml"))
	}
	return stem + ".yaml", nil
}

func create(name string, data []byte) error {
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already: edit that case, or choose another name", name)
	} else if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}
