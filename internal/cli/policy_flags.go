package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/source"
)

// policyFlags adds --dir and --policy. The function that it returns reads the
// policy and its records, and never opens the database.
func policyFlags(cmd *cobra.Command) func() (*config.Config, *source.Project, error) {
	dir := dirFlag(cmd)
	named := cmd.Flags().String("policy", "", "the policy file (default: the project's policy.yaml)")
	return func() (*config.Config, *source.Project, error) {
		file := cmp.Or(*named, filepath.Join(*dir, config.PolicyFile))
		if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
			return nil, nil, fmt.Errorf("there is no policy at %s\nName a project with --dir or a file with --policy, or start one with: countersign init", file)
		}
		if !cmd.Flags().Changed("dir") {
			*dir = filepath.Dir(file)
		}
		cfg, err := config.Load(*dir)
		if err != nil {
			return nil, nil, err
		}
		project, err := cfg.ProjectUnder(file, nil)
		if err != nil {
			return nil, nil, err
		}
		for _, doubt := range project.Doubts() {
			cmd.PrintErrln("warning:", doubt)
		}
		return cfg, project, nil
	}
}
