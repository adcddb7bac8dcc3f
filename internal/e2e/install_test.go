package e2e

import (
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

var install = flag.Bool("install", false, "build and try the two ways to install; each compiles everything afresh")

func TestAnInstalledProgramWorksOutsideTheCheckout(t *testing.T) {
	if !*install {
		t.Skip("make test-install runs this")
	}
	const module = "github.com/countersign-project/countersign"
	clone, _ := filepath.Abs(root)
	for way, script := range map[string]string{
		"archive": `make -C "$CLONE" dist DIST="$PWD" PLATFORMS=` + runtime.GOOS + "/" + runtime.GOARCH + ` && tar -xzf *.tar.gz --strip-components 1`,
		"go install": `export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$CLONE.insteadOf" GIT_CONFIG_VALUE_0=https://` + module + `
			GOBIN=$PWD GOPRIVATE=` + module + ` go install ` + module + `/cmd/countersign@$(git -C "$CLONE" rev-parse HEAD)`,
	} {
		t.Run(way, func(t *testing.T) {
			dir := t.TempDir()
			cmd := exec.Command(testbed.Program(t, "bash"), "-ec", script+"\n./countersign init rfq shop\n./countersign version")
			cmd.Dir, cmd.Env = dir, append(os.Environ(), "CLONE="+clone)
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			for _, args := range [][]string{{"demo"}, {"serve", "--dir", "shop"}} {
				address := testbed.FreeAddress(t)
				server := exec.Command(filepath.Join(dir, "countersign"), append(args, "--listen", address)...)
				if server.Dir = dir; server.Start() != nil {
					t.Fatal("it does not start")
				}
				t.Cleanup(func() { _, _ = server.Process.Signal(os.Interrupt), server.Wait() })
				testbed.Eventually(t, args[0]+" to show a page", func() bool {
					resp, err := http.Get("http://" + address + "/")
					if err != nil {
						return false
					}
					defer resp.Body.Close()
					page, _ := io.ReadAll(resp.Body)
					return resp.StatusCode == http.StatusOK && strings.Contains(string(page), "Countersign")
				})
			}
		})
	}
}
