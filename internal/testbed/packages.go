package testbed

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"
)

// NodeModules returns the node_modules folder that holds what .ci/node/package.json lists.
func NodeModules(t testing.TB) string {
	t.Helper()
	Program(t, "node")
	return filepath.Join(packages(t, "node"), "node_modules")
}

// Python returns an interpreter that has what .ci/python/requirements.txt lists.
func Python(t testing.TB) string {
	t.Helper()
	return filepath.Join(packages(t, "python"), "bin", "python")
}

// packages returns a folder that .ci/packages has filled.
func packages(t testing.TB, language string) string {
	t.Helper()
	home, _ := os.UserHomeDir() // with no home, nothing is found
	dir := filepath.Join(cmp.Or(os.Getenv("COUNTERSIGN_TOOLS"), filepath.Join(home, ".cache", "countersign-tools")), language)
	if _, err := os.Stat(filepath.Join(dir, "installed")); err != nil {
		Missing(t, "the list in .ci/"+language)
	}
	return dir
}
