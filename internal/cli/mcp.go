package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/mcpgate"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/upstream"
)

func mcpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Connect an MCP client over standard input and output",
		Long: "Carry an MCP client's messages to a running server, which offers the policy's tools,\n" +
			"resources and prompts. The server is COUNTERSIGN_URL (default http://" + config.DefaultListen + "), and\n" +
			"COUNTERSIGN_KEY is an agent's key. A client that speaks HTTP can use /mcp directly.",
		Args: cobra.NoArgs,
	}
	wait := cmd.Flags().Duration("wait", mcpgate.DefaultWait, `how long a call waits for a person before it answers "pending"; keep it under the client's timeout`)
	scope := cmd.Flags().String("scope", "", "the `tenant` of every call (default COUNTERSIGN_SCOPE); needs a key made with --intent")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		server := client.FromEnv()
		bridge := &mcpgate.Bridge{URL: strings.TrimSpace(server.URL), Key: strings.TrimSpace(server.Key), Wait: *wait}
		bridge.Scope = cmp.Or(*scope, os.Getenv("COUNTERSIGN_SCOPE"))
		switch u, err := url.Parse(bridge.URL); {
		case bridge.Key == "":
			return errors.New("COUNTERSIGN_KEY is not set\nMake a key with: countersign key create NAME")
		case err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery != "":
			return errors.New("COUNTERSIGN_URL must be the server's address, such as http://" + config.DefaultListen)
		case *wait < 0 || *wait > mcpgate.MaxWait:
			return fmt.Errorf("--wait is from 0s to %s", mcpgate.MaxWait)
		}
		ended := make(chan error, 1)
		go func() { ended <- bridge.Run(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout()) }()
		select {
		case err := <-ended:
			return err
		case <-cmd.Context().Done(): // a read of standard input cannot be interrupted
			return nil
		}
	}
	cmd.AddCommand(mcpPolicyCommand())
	return cmd
}

func mcpPolicyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "policy --owner ADDRESS [UPSTREAM...]",
		Short: "Print a starter policy from what the upstreams offer",
		Long: "Start the upstreams in countersign.yaml, or those named, and print a policy with an action\n" +
			"for each of their tools, prompts and resources: pinned, and at review.",
		Example: "  countersign mcp policy --owner you@example.com > policy.yaml",
	}
	dir := dirFlag(cmd)
	owner := cmd.Flags().String("owner", "", "the mail `address` of the person who approves")
	autoReadOnly := cmd.Flags().Bool("auto-read-only", false, "start at auto the tools that their server says only read; nothing checks that claim")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		address, err := message.ParseAddress(*owner)
		if err != nil {
			return errors.New("give the mail address of the person who approves: --owner you@example.com")
		}
		cfg, err := config.Load(*dir)
		if err != nil {
			return err
		}
		if err := keepUpstreams(cfg, names); err != nil {
			return err
		}
		offers, err := offersOf(cmd.Context(), cfg)
		if err != nil {
			return err
		}
		text := mcpgate.Starter(address.Address, offers, *autoReadOnly)
		if _, err := load.Policy("the starter policy", []byte(text)); err != nil {
			return err
		}
		_, err = io.WriteString(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}

// offersOf starts the upstreams, and returns what each lists. It changes nothing.
func offersOf(ctx context.Context, cfg *config.Config) (map[string]mcpgate.Offer, error) {
	if err := cfg.Require("upstreams"); err != nil {
		return nil, err
	}
	pool := cfg.StartUpstreams()
	defer pool.Close()
	tools, err := cfg.ToolsIn(ctx, pool)
	if err != nil {
		return nil, err
	}
	offers := map[string]mcpgate.Offer{}
	for name := range tools {
		folders, err := mcpgate.FoldersOf(ctx, pool, name, tools[name])
		if err != nil {
			return nil, err
		}
		offers[name] = mcpgate.Offer{Tools: tools[name], Catalog: pool.Catalog(ctx, name), Folders: folders}
	}
	return offers, nil
}

// keepUpstreams leaves cfg with only the upstreams named, if any are.
func keepUpstreams(cfg *config.Config, names []string) error {
	if len(cfg.Upstreams) == 0 {
		return fmt.Errorf("%s lists no upstreams\nAdd one, as in: upstreams: { files: { command: [PROGRAM, ARGUMENT] } }", cfg.Path(config.File))
	}
	for _, name := range names {
		if cfg.Upstreams[name] == nil {
			return fmt.Errorf("there is no upstream named %q; there are %s", name, strings.Join(slices.Sorted(maps.Keys(cfg.Upstreams)), ", "))
		}
	}
	maps.DeleteFunc(cfg.Upstreams, func(name string, _ *upstream.Config) bool { return len(names) > 0 && !slices.Contains(names, name) })
	return nil
}
