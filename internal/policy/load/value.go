package load

import (
	"encoding/json"
	"maps"
	"net/mail"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// scalar returns the text of a single value as it was written, or "" after a problem.
func (l *loader) scalar(n *yaml.Node, what string) string {
	switch {
	case n.Kind != yaml.ScalarNode:
		l.fail(n, "give one value, and put quotes around text that starts with { or [", "%s must be a single value", what)
	case absent(n) || strings.TrimSpace(n.Value) == "":
		l.fail(n, "give it a value, or remove it", "%s is empty", what)
	default:
		return strings.TrimSpace(n.Value)
	}
	return ""
}

// choice returns the value if it is one of the choices, or "" after a problem.
func (l *loader) choice(n *yaml.Node, what, noun string, choices []string) string {
	text := l.scalar(n, what)
	if text != "" && !slices.Contains(choices, text) {
		l.failAmong(n, choices, "%s %.80q is not %s", what, text, noun)
		return ""
	}
	return text
}

func (l *loader) ownerAt(n *yaml.Node, what string) string {
	if _, ok := l.p.Owners[n.Value]; ok {
		return n.Value
	}
	return l.choice(n, what, "an owner", sortedNames(l.p.Owners))
}

func (l *loader) address(n *yaml.Node, what string) string {
	text := l.scalar(n, what)
	if text == "" {
		return ""
	}
	parsed, err := mail.ParseAddress(text)
	if err != nil {
		l.fail(n, "write one as ana@shop.example, and several as [ana@shop.example, raj@shop.example]",
			"%.80q in %s is not a mail address", text, what)
		return ""
	}
	return strings.ToLower(parsed.Address)
}

// texts reads each item of a list, and leaves out repeats and those with a problem.
func (l *loader) texts(n *yaml.Node, what string, read func(*yaml.Node, string) string) []string {
	var texts []string
	seen := map[string]bool{"": true}
	for _, item := range l.items(n) {
		if text := read(item, what); !seen[text] {
			seen[text] = true
			texts = append(texts, text)
		}
	}
	return texts
}

// literal returns a value of a menu. What JSON would not call a number, such as 007, is text.
func (l *loader) literal(n *yaml.Node, what string) proposal.Value {
	text := l.scalar(n, what)
	switch tag := n.ShortTag(); {
	case text == "":
		return ""
	case tag == "!!bool":
		return proposal.Value(strings.ToLower(text))
	case (tag == "!!int" || tag == "!!float") && proposal.Decode([]byte(text), new(json.Number)) == nil:
		return proposal.Value(text)
	}
	return proposal.Text(text)
}

func sortedNames[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (s section) text(key string) string {
	if !s.has(key) {
		return ""
	}
	return s.scalar(s.values[key], key)
}

func (s section) list(key string) []string { return s.texts(s.values[key], key, s.scalar) }

func (s section) oneOf(key string, choices ...string) string {
	if !s.has(key) {
		return ""
	}
	return s.choice(s.values[key], key, "known", choices)
}

func (s section) owner(key string) string {
	if !s.has(key) {
		return ""
	}
	return s.ownerAt(s.values[key], key)
}

func (s section) tier(otherwise policy.Tier) policy.Tier {
	var tier policy.Tier
	if tier.UnmarshalText([]byte(s.oneOf("tier", "auto", "review", "human_only", "never"))) != nil {
		return otherwise
	}
	return tier
}

func (s section) rung() policy.Rung {
	var names []string
	for _, rung := range policy.Rungs() {
		names = append(names, string(rung))
	}
	return policy.Rung(s.oneOf("rung", names...))
}

func (s section) flag(key string, otherwise bool) bool {
	switch text := s.text(key); strings.ToLower(text) {
	case "true":
		return true
	case "false":
		return false
	case "":
	default:
		s.fail(s.values[key], "write true or false", "%s cannot be %.80q", key, text)
	}
	return otherwise
}

func (s section) positive(key string, otherwise int) int {
	text := s.text(key)
	if text == "" {
		return otherwise
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		s.fail(s.values[key], "write a whole number, from 1 up", "%s cannot be %.80q", key, text)
		return otherwise
	}
	return n
}

const (
	calendarDay = 24 * time.Hour
	longestSpan = 3660 * calendarDay
)

var (
	countedTime = regexp.MustCompile(`^(\d{1,4}) ?(d|w|(?:second|minute|hour|day|week|working day)s?)$`)
	timeUnits   = map[string]time.Duration{
		"second": time.Second, "minute": time.Minute, "hour": time.Hour,
		"d": calendarDay, "day": calendarDay, "w": 7 * calendarDay, "week": 7 * calendarDay,
	}
)

func parseSpan(text string) (policy.Span, bool) {
	d, _ := time.ParseDuration(text) // zero if it is not one
	if m := countedTime.FindStringSubmatch(text); m != nil {
		n, _ := strconv.Atoi(m[1])
		unit, plain := timeUnits[strings.TrimSuffix(m[2], "s")]
		if !plain {
			return policy.Span{WorkingDays: n}, n > 0 && n <= 365
		}
		d = time.Duration(n) * unit
	}
	return policy.Span{Duration: d}, d > 0 && d <= longestSpan
}

func (s section) span(key string, otherwise policy.Span) policy.Span {
	text := s.text(key)
	if text == "" {
		return otherwise
	}
	span, ok := parseSpan(text)
	if !ok {
		s.fail(s.values[key], "write a time above zero and up to ten years, such as 90s, 10m, 24h or 7d", "%s cannot be %.80q", key, text)
		return otherwise
	}
	return span
}

func (s section) duration(key string, otherwise time.Duration) time.Duration {
	span := s.span(key, policy.Span{Duration: otherwise})
	if span.WorkingDays > 0 {
		s.fail(s.values[key], "only expires_in counts working days: write a time such as 24h or 7d", "%s cannot be in working days", key)
	}
	return span.Duration
}
