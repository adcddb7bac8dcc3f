// Package tracing tells an OpenTelemetry collector how long each proposal was
// decided, waited and ran. It speaks OTLP over HTTP, in JSON.
package tracing

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"
)

// Config names a collector. It takes the place of the endpoint and the headers in the environment.
type Config struct {
	// Endpoint is the collector's address, to which /v1/traces is added.
	Endpoint string            `yaml:"endpoint"`
	Headers  map[string]string `yaml:"headers"`
}

// Check refuses settings that cannot work. It quotes no value, since one may be a secret.
func (c Config) Check() error {
	if u, err := url.Parse(c.Endpoint); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return errors.New("the endpoint must start with https:// or http:// and a host, such as http://127.0.0.1:4318")
	}
	for name, value := range c.Headers {
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
			return errors.New("a header has a line break or another character that HTTP does not allow")
		}
	}
	return nil
}

type settings struct {
	url      string // empty if nothing is exported
	headers  map[string]string
	timeout  time.Duration
	resource map[string]string
}

// settle combines a Config, which may be nil, with OpenTelemetry's standard variables.
func settle(c *Config, getenv func(string) string) (s settings, err error) {
	env := func(name string) string { return strings.TrimSpace(getenv("OTEL_" + name)) }
	otlp := func(name string) string { return cmp.Or(env("EXPORTER_OTLP_TRACES_"+name), env("EXPORTER_OTLP_"+name)) }
	if strings.EqualFold(env("SDK_DISABLED"), "true") {
		return settings{}, nil
	}
	if c == nil {
		c = &Config{Endpoint: otlp("ENDPOINT")}
		if c.Endpoint == "" || !strings.Contains(strings.ToLower(cmp.Or(env("TRACES_EXPORTER"), "otlp")), "otlp") {
			return settings{}, nil
		}
		if strings.EqualFold(otlp("PROTOCOL"), "grpc") {
			return settings{}, errors.New("the environment asks for OTLP over gRPC: give tracing.endpoint the collector's address for HTTP")
		}
		if c.Headers, err = pairs(otlp("HEADERS")); err != nil {
			return settings{}, fmt.Errorf("OTEL_EXPORTER_OTLP_HEADERS: %w", err)
		}
		s.url = env("EXPORTER_OTLP_TRACES_ENDPOINT") // this one is the whole address
	}
	if err := c.Check(); err != nil {
		return settings{}, err
	}
	if s.url == "" {
		s.url, err = url.JoinPath(c.Endpoint, "v1/traces")
	}
	s.headers, s.timeout = c.Headers, 10*time.Second
	if ms, err := strconv.ParseUint(otlp("TIMEOUT"), 10, 31); err == nil && ms > 0 {
		s.timeout = time.Duration(ms) * time.Millisecond
	}
	s.resource, _ = pairs(env("RESOURCE_ATTRIBUTES")) // a malformed list is dropped, as the specification says
	s.resource["service.name"] = cmp.Or(env("SERVICE_NAME"), s.resource["service.name"], "countersign")
	return s, err
}

// pairs reads a list such as a=1,b=two%20words. With an error it returns an empty map.
func pairs(list string) (map[string]string, error) {
	all := map[string]string{}
	for pair := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		name, escaped, whole := strings.Cut(pair, "=")
		value, err := url.PathUnescape(strings.TrimSpace(escaped))
		if !whole || err != nil {
			return map[string]string{}, errors.New("write name=value pairs between commas, with the values percent-encoded")
		}
		all[strings.TrimSpace(name)] = value
	}
	return all, nil
}
