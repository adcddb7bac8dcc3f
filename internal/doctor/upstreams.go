package doctor

import (
	"context"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/policy"
)

func (d doctor) upstreams(pol *policy.Policy) {
	if err := d.CheckTools(pol); err != nil {
		d.fail("settings", err.Error(), "make "+config.File+" agree with the policy")
	}
	if len(d.Upstreams) > 0 && d.Require("upstreams") == nil {
		d.remoteOnRequest("upstreams", "the check may start their programs", func(ctx context.Context, d doctor) { d.tools(ctx, pol) })
	}
}

func (d doctor) tools(ctx context.Context, pol *policy.Policy) {
	pool := d.StartUpstreams()
	defer pool.Close()
	for _, name := range slices.Sorted(maps.Keys(d.Upstreams)) {
		check := "upstream " + name
		listed, err := pool.List(ctx, name)
		if err != nil {
			d.fail(check, err.Error(), "check its command and env, or its url and headers")
			continue
		}
		named, reads := map[string]bool{}, 0
		for _, action := range slices.Sorted(maps.Keys(pol.Actions)) {
			a := pol.Actions[action]
			if a.Tool == nil || a.Tool.Upstream != name || a.Tier == policy.Never {
				continue
			}
			if _, err := pool.Pinned(ctx, *a.Tool); err != nil {
				d.fail(check, action+" cannot run: "+err.Error(), "read what countersign mcp policy prints for it, and copy its pin if you accept it")
			} else if a.Reads() {
				reads++
			} else {
				named[a.Tool.Name] = true
			}
		}
		if fault := pool.Catalog(ctx, name).Fault; fault != nil && reads > 0 {
			d.warn(check, fault.Error(), "look at the upstream's own log")
		}
		if len(named)+reads == 0 {
			d.warn(check, "it answers, and none of its tools is offered", "countersign mcp policy prints an action for each")
		} else {
			d.ok(check, "it answers, and %d of its %d tools are offered", len(named), len(listed))
		}
	}
}
