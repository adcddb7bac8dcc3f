package cli

import (
	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/policy/load"
)

func schemaCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of policy.yaml, for editors",
		Long: "Print the JSON Schema of policy.yaml. For completion and checks in an editor, save it\n" +
			"as policy.schema.json and start the policy with this line:\n\n" +
			"  # yaml-language-server: $schema=policy.schema.json",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(load.Schema())
			return err
		},
	}
	jsonFlag(cmd) // it prints JSON either way
	return cmd
}
