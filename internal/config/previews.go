package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
)

// checkPreviews refuses a preview that names what these settings lack, or that would run its action.
func (c *Config) checkPreviews(pol *policy.Policy) error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(pol.Actions)) {
		for _, p := range pol.Actions[name].Previews {
			if err := c.checkPreview(pol.Actions[name], p); !slices.Contains(errs, err) {
				errs = append(errs, err)
			}
		}
	}
	return errors.Join(errs...)
}

func (c *Config) checkPreview(a *policy.Action, p *policy.Preview) error {
	const lacks = "there is none named %s, which a preview of %s needs"
	switch {
	case p.Tool != nil && c.Upstreams[p.Tool.Upstream] == nil:
		return c.problem("upstreams", fmt.Sprintf(lacks, p.Tool.Upstream, a.Name))
	case p.Tool != nil:
		return nil
	case c.Previews[p.HTTP] == nil:
		return c.problem("previews", fmt.Sprintf(lacks, p.HTTP, a.Name))
	}
	request := c.Previews[p.HTTP].Request()
	for _, field := range request.Fields() {
		if a.Fields[field] == nil && a.OtherFields == nil {
			return c.problem("previews."+p.HTTP, fmt.Sprintf("{%s} is no field of %s; its fields are %s", field, a.Name, strings.Join(a.FieldOrder, ", ")))
		}
	}
	if e := c.Executors[a.Name]; e != nil && e.HTTP != nil && request.URL != "" && e.HTTP.URL == request.URL && e.HTTP.JSON == request.JSON &&
		strings.EqualFold(cmp.Or(e.HTTP.Method, http.MethodPost), request.Method) {
		return c.problem("previews."+p.HTTP, "this is the request that runs "+a.Name+"; give one that only reads")
	}
	return nil
}
