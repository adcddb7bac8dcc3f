package hook

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// policyKeys are matched, and not parsed, so that a policy with a typing error is still one.
var policyKeys = []*regexp.Regexp{yamlKey("version"), yamlKey("owners"), yamlKey("actions|fields|categories|desks")}

func yamlKey(names string) *regexp.Regexp {
	return regexp.MustCompile(`(?m)(^|[{,\x{feff}])\s*["']?(` + names + `)["']?\s*:`)
}

func isYAML(name string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(name)))
}

// checkPolicyFile asks about a change to a file that holds a policy, whatever its name.
func (s *survey) checkPolicyFile(name string, info fs.FileInfo) {
	if isYAML(name) && info.Mode().IsRegular() {
		content, _ := readStart(name, maxInput) // a server could not load what cannot be read
		s.bytes += len(content)
		s.checkPolicyText(name, content)
	}
}

func (s *survey) checkPolicyText(name string, content []byte) {
	if isYAML(name) && !slices.ContainsFunc(policyKeys, func(key *regexp.Regexp) bool { return !key.Match(content) }) {
		s.doubt("may change " + strconv.Quote(name) + ", which is or would be a Countersign policy")
	}
}
