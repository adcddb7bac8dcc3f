package shell

import (
	"path"
	"slices"
	"strings"
)

// Paths says where a path may lead. It is judged as text, so a symbolic link is not seen.
type Paths struct {
	// Inside lists absolute folders. A relative path counts as inside unless it
	// climbs out with "..". With none, a path may lead anywhere.
	Inside []string
	// Except lists names, with * and ?, that no part of a path may have.
	Except []string
}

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
	for part := range strings.SplitSeq(strings.ToLower(below), "/") {
		for _, pattern := range p.Except {
			if matched, err := path.Match(strings.ToLower(pattern), part); matched || err != nil {
				return "is excepted by " + pattern
			}
		}
	}
	return ""
}

// below returns the part of a path that lies under one of the folders.
func (p Paths) below(name string) (rest string, inside bool) {
	cleaned := Clean(name)
	if len(p.Inside) == 0 {
		return cleaned, true
	}
	if hidesAWayOut(name) {
		return "", false
	}
	if !IsAbsolute(name) {
		return cleaned, cleaned != ".." && !strings.HasPrefix(cleaned, "../")
	}
	for _, folder := range p.Inside {
		if rest, ok := strings.CutPrefix(cleaned+"/", strings.TrimSuffix(folder, "/")+"/"); ok {
			return rest, true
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
// relative path is taken from the first folder.
func (p Paths) Target(name string) string {
	if name = strings.TrimSpace(name); len(p.Inside) > 0 && !IsAbsolute(name) {
		name = p.Inside[0] + "/" + name
	}
	return strings.ToLower(Clean(name))
}

// refusesWord is Refuses for a word that the shell may expand.
func (p Paths) refusesWord(w word) string {
	if w.glob && len(p.Inside)+len(p.Except) > 0 {
		for part := range strings.SplitSeq(w.text, "/") {
			if strings.HasPrefix(part, ".") && strings.ContainsAny(part, "*?[") {
				return "may stand for hidden files or the folder above"
			}
		}
	}
	if strings.HasPrefix(w.text, `\`) && len(p.Inside) > 0 && strings.HasPrefix(p.Inside[0], "/") {
		return p.Refuses("./" + w.text) // off Windows it is a pattern such as \bword, and no root
	}
	return p.Refuses(w.text)
}
