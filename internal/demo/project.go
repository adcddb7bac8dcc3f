package demo

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/templates"
)

//go:embed project
var project embed.FS

var (
	rung    = regexp.MustCompile(`(?m)^rung: .*$`)
	pdfHint = regexp.MustCompile(`(?m)# pdf: .*$`)
)

const pdf = "pdf: { address: [Export Sales, 18 Harbour Road, Ningbo, " + deskAddress + "] }"

// writeProject writes the RFQ template, trusted to send by itself, and gives it a PDF and some actions.
func writeProject(dir string) error {
	if err := templates.Write("rfq", dir); err != nil {
		return err
	}
	data, err := fs.Sub(project, "project/data")
	if err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(dir, "data"), data); err != nil {
		return err
	}
	file := filepath.Join(dir, config.PolicyFile)
	policy, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	actions, err := project.ReadFile("project/actions.yaml")
	if err != nil {
		return err
	}
	policy = pdfHint.ReplaceAllLiteral(rung.ReplaceAllLiteral(policy, []byte("rung: auto")), []byte(pdf))
	return os.WriteFile(file, append(policy, actions...), 0o600)
}
