package shell

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

var (
	codeEndings = strings.Fields(`go py pyi js jsx mjs cjs ts tsx mts vue svelte astro rs c h cc cpp hpp cs java kt kts scala swift m rb php
		ex exs erl hs ml clj lua pl r jl dart zig sh ps1 html css scss less proto graphql tmpl`)
	documentEndings = strings.Fields("md mdx rst adoc txt tex svg png jpg jpeg gif webp ico")
	// Settings and data are where secrets are kept, so these are harmless only if git tracks them.
	dataEndings = strings.Fields("json jsonl yaml yml toml xml ini cfg csv tsv sql tf gradle lock ipynb snap")
	// projectFiles are known by their whole names.
	projectFiles = strings.Fields(`readme license licence notice changelog authors codeowners makefile dockerfile gemfile rakefile justfile
		go.mod go.sum go.work package.json package-lock.json pnpm-lock.yaml yarn.lock tsconfig.json pyproject.toml uv.lock cargo.toml
		cargo.lock .gitignore .gitattributes .dockerignore .editorconfig`)
	// telling words mark a file as private, though it is of a harmless kind.
	telling = strings.Fields("secret credential passw token key private")
	// settingsNames configure a coding agent, git or the gate.
	settingsNames = strings.Fields(`.claude .claude.json .codex .gemini .mcp.json .git .countersign managed-settings.json`)
)

// gitsRecords are the files under .git that hold only its stock texts, names and commit messages.
var gitsRecords = regexp.MustCompile(`(^|/)\.git/(hooks/[\w-]+\.sample|description|(orig_)?head|index|info/exclude|commit_editmsg|packed-refs|(refs|logs)/.+)$`)

const notHarmless = "is not known to be source code or a document"

// IsCode reports whether a file's name is that of source code.
func IsCode(name string) bool { return slices.Contains(codeEndings, endingOf(name)) }

func endingOf(name string) string { return strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) }

// harmless reports whether a file is of a kind that is known to hold no secret.
func (p Paths) harmless(name string, tracked bool) bool {
	below, _ := p.below(name)
	below = strings.ToLower(below)
	base := path.Base(below)
	switch {
	case slices.ContainsFunc(p.Readable, func(pattern string) bool {
		matched, _ := path.Match(strings.ToLower(pattern), base) // the policy loads only well-formed patterns
		return matched
	}):
		return true
	case gitsRecords.MatchString(below), tracked && (IsCode(base) || slices.Contains([]string{"md", "mdx", "rst", "adoc"}, endingOf(base))):
		return true
	case slices.ContainsFunc(telling, func(word string) bool { return strings.Contains(below, word) }),
		!tracked && isHidden(path.Dir(below)):
		return false
	case slices.Contains(projectFiles, base):
		return true
	case !tracked && isHidden(base), strings.HasPrefix(base, ".env"):
		return false
	}
	return IsCode(base) || slices.Contains(documentEndings, endingOf(base)) || tracked && slices.Contains(dataEndings, endingOf(base))
}

func isHidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return strings.HasPrefix(part, ".") && strings.Trim(part, ".") != "" })
}

// Settings reports whether a path is among the settings or hooks of a coding
// agent or of git, or has the name of the gate's policy, settings or program.
func Settings(name string) bool {
	parts := strings.Split(strings.ToLower(Clean(name)), "/")
	base := parts[len(parts)-1]
	return strings.TrimSuffix(base, path.Ext(base)) == "countersign" && !IsCode(base) || strings.TrimRight(base, ". ") == "policy.yaml" ||
		slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(settingsNames, strings.TrimRight(part, ". ")) })
}

func (p Paths) refusesWriting(name string) string {
	switch below, _ := p.below(name); {
	case Settings(below):
		return "holds settings of the agent, of git or of the gate"
	case p.Protected != nil:
		if pattern := p.Protected.matchPart(below); pattern != "" {
			return "is protected by " + pattern
		}
	case p.confines() && isHidden(below) && !slices.Contains(projectFiles, path.Base(below)):
		return "is hidden, as the settings of programs are"
	}
	return ""
}

// RefusesFile says what is wrong with a file that a hook saw a call reach, or
// "" if nothing is. The words finish the sentence "The call …".
func (p Paths) RefusesFile(f proposal.SeenFile) string {
	why, verb := p.Refuses(f.Path), "reaches "
	if why == "" && f.Writes {
		why, verb = p.refusesWriting(f.Path), "may change "
	}
	if why == "" && f.Reads && p.confines() && !p.harmless(f.Path, f.Tracked) {
		why, verb = notHarmless, "reads "
	}
	if why == "" {
		return ""
	}
	if below, inside := p.below(f.Path); inside && below != "" {
		return verb + quote(below) + ", which " + why
	}
	return verb + quote(f.Path) + ", which " + why
}
