package shell

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Paths says where a path may lead. It judges text: a hook follows the links, and reports where they lead.
type Paths struct {
	// Inside lists absolute folders. With none, a path may lead anywhere.
	Inside []string
	// Except lists names that no part of a path may have.
	Except Names
	// Protected lists names that no part of a changed path may have. If it is nil, those are the hidden ones.
	Protected Names
	// Access says what the call does with the path, or with Write that a command may edit files.
	Access Access
	// Readable lists names of files that may be read beside source code and documents.
	Readable []string
	// Folder is where a relative path starts. Without one, it counts as inside
	// unless it climbs out with "..".
	Folder string
}

// Access is what a call does with the files that a value names. Empty, it is not known.
type Access string

// The kinds of Access. With Patch, the value is a patch of Codex's.
const (
	Read  Access = "read"
	Write Access = "write"
	Patch Access = "patch"
)

// confines reports whether any path is refused for where it leads.
func (p Paths) confines() bool { return len(p.Inside)+len(p.Except) > 0 }

// AtRoot reports whether relative paths start in the first folder of Inside.
func (p Paths) AtRoot() bool { return len(p.Inside) > 0 && Clean(p.Folder) == p.Inside[0] }

// Clean returns a path with forward slashes, and without "." or a ".." that can be resolved.
func Clean(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// IsAbsolute reports whether a path starts from a root, a drive, a URL's scheme or a home folder.
func IsAbsolute(name string) bool {
	first, _, more := strings.Cut(strings.ReplaceAll(name, `\`, "/"), "/")
	return more && (first == "" || strings.HasSuffix(first, ":")) || strings.HasPrefix(first, "~")
}

// Refuses says what is wrong with a path or a pattern of paths, or "" if nothing is.
func (p Paths) Refuses(name string) string {
	name = strings.TrimSpace(name) // as file tools do
	below, inside := p.below(name)
	if !inside {
		return "is outside " + strings.Join(p.Inside, ", ")
	}
	if pattern := p.Except.matchPart(below); pattern != "" {
		return "is excepted by " + pattern
	}
	return ""
}

// RefusesAccess is Refuses for a path that is read or written. If no hook has looked, what is read is judged by its name.
func (p Paths) RefusesAccess(name string, looked bool) string {
	name = strings.TrimSpace(name)
	switch why := p.Refuses(name); {
	case why != "":
		return why
	case p.Access == Write:
		return p.refusesWriting(name)
	case p.Access == Read && !looked && !p.harmless(name, false):
		return notHarmless
	}
	return ""
}

// below returns the part of a path that lies under one of the folders.
func (p Paths) below(name string) (rest string, inside bool) {
	if len(p.Inside) == 0 {
		return Clean(name), true
	}
	if hidesAWayOut(name) {
		return "", false
	}
	if p.Folder != "" && !IsAbsolute(name) {
		name = p.Folder + "/" + name
	}
	cleaned := Clean(name)
	if !IsAbsolute(name) {
		return cleaned, cleaned != ".." && !strings.HasPrefix(cleaned, "../")
	}
	for _, folder := range p.Inside {
		if rest, ok := strings.CutPrefix(cleaned+"/", strings.TrimSuffix(folder, "/")+"/"); ok {
			return strings.TrimSuffix(rest, "/"), true
		}
	}
	return "", false
}

// hidesAWayOut finds what cleaning would get wrong: ".." after "~", "**" or a
// backslash (which may be no separator), among a pattern's {alternatives}, or percent-encoded.
func hidesAWayOut(name string) bool {
	holds := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(strings.ToLower(name), part) })
	}
	climbs := slices.Contains(strings.Split(name, "/"), "..")
	return climbs && holds("~", "**", `\`, "{") || holds("%2e", "%2f") || holds("{") && holds("{/", ",/", "{~", ",~", "{..", ",..", "..,", "..}")
}

// Target returns the form in which two spellings of one path are equal. A
// relative path is taken from Folder, or else from the first of Inside.
func (p Paths) Target(name string) string {
	switch name = strings.TrimSpace(name); {
	case len(p.Inside) == 0:
	case strings.HasPrefix(name, "~/"):
		name = cmp.Or(homeFolder.FindString(p.Inside[0]), "~") + name[1:]
	case IsAbsolute(name):
	case p.Folder != "":
		name = p.Folder + "/" + name
	default:
		name = p.Inside[0] + "/" + name
	}
	return strings.ToLower(norm.NFC.String(Clean(name)))
}

// homeFolder finds what "~" most likely stands for. It serves targets alone, and allows nothing.
var homeFolder = regexp.MustCompile(`^(/home/[^/]+|(\w:)?/Users/[^/]+|/root\b)`)

// refusesTouch is Refuses for a path that the shell may expand.
func (p Paths) refusesTouch(t Touch) string {
	if t.Glob && p.confines() {
		for part := range strings.SplitSeq(t.Path, "/") {
			if strings.HasPrefix(part, ".") && strings.ContainsAny(part, "*?[") {
				return "may stand for hidden files or the folder above"
			}
		}
	}
	if strings.HasPrefix(t.Path, `\`) && len(p.Inside) > 0 && strings.HasPrefix(p.Inside[0], "/") {
		t.Path = "./" + t.Path // off Windows it is a pattern such as \bword, and no root
	}
	if why := p.Refuses(t.Joined()); why != "" || !t.Writes {
		return why
	}
	return p.refusesWriting(t.Joined())
}
