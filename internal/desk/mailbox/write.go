package mailbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/countersign-project/countersign/internal/wholefile"
)

// writeFile puts data at path, for its owner only. A reader of that folder
// sees all of it or no file at all, after a crash too.
func writeFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := wholefile.WriteVia(filepath.Dir(dir), path, data); err != nil {
		return err
	}
	if err := syncDir(dir); err != nil {
		return fmt.Errorf("%w: %w", ErrUnknown, err)
	}
	return nil
}

func syncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a folder
	}
	file, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
