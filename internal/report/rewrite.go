package report

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

var (
	errShared = errors.New("it is written through an anchor, an alias or a merge")
	errForm   = errors.New("it is written in a form that promote does not change")
)

const byteOrderMark = "\ufeff"

// set gives the key at the end of a path a plain value, and changes no other byte of the text.
func set(text string, path []string, value string) (string, error) {
	body, marked := strings.CutPrefix(text, byteOrderMark)
	if marked {
		changed, err := set(body, path, value)
		return byteOrderMark + changed, err
	}
	var doc yaml.Node
	if err := yaml.Unmarshal([]byte(text), &doc); err != nil || len(doc.Content) == 0 {
		return "", errForm
	}
	var key *yaml.Node
	at := doc.Content[0]
	for i, name := range path {
		if at.Kind == yaml.AliasNode || at.Anchor != "" {
			return "", errShared
		}
		child, next := member(at, name)
		if child == nil && i < len(path)-1 {
			return "", errShared
		} else if child == nil {
			return insert(text, key, at, name+": "+value)
		}
		key, at = child, next
	}
	if at.Kind == yaml.AliasNode || at.Anchor != "" {
		return "", errShared
	}
	start := offset(text, at)
	if at.Style == yaml.SingleQuotedStyle || at.Style == yaml.DoubleQuotedStyle {
		start++
	}
	rest, ok := strings.CutPrefix(text[start:], at.Value)
	if !ok || at.Value == "" {
		return "", errForm
	}
	return text[:start] + value + rest, nil
}

func member(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if mapping.Kind == yaml.MappingNode && pair[0].Value == name {
			return pair[0], pair[1]
		}
	}
	return nil, nil
}

// insert adds a pair to the value of a key, in that value's own style.
func insert(text string, key, value *yaml.Node, pair string) (string, error) {
	start := offset(text, value)
	switch {
	case value.ShortTag() == "!!null" && value.Value == "":
		start = offset(text, key)
		start += strings.Index(text[start:], ":") + 1
		return text[:start] + " { " + pair + " }" + text[start:], nil
	case value.ShortTag() == "!!null":
		return text[:start] + "{ " + pair + " }" + text[start+len(value.Value):], nil
	case value.Kind != yaml.MappingNode:
		return "", errForm
	case len(value.Content) == 0:
		return text[:start] + "{ " + pair + " " + strings.TrimLeft(text[start+1:], " "), nil
	}
	first := value.Content[0]
	start = offset(text, first)
	lineStart := strings.LastIndexByte(text[:start], '\n') + 1
	indent, end := text[lineStart:start], "\n"
	if strings.TrimSpace(indent) != "" {
		return text[:start] + pair + ", " + text[start:], nil
	}
	if strings.Contains(text, "\r\n") {
		end = "\r\n"
	}
	if value.Style&yaml.FlowStyle != 0 {
		end = "," + end
	}
	// The comment above the first key stays with it.
	for lineStart > 0 {
		above := strings.LastIndexByte(text[:lineStart-1], '\n') + 1
		if key == nil || !strings.HasPrefix(strings.TrimSpace(text[above:lineStart]), "#") {
			break
		}
		lineStart = above
	}
	return text[:lineStart] + indent + pair + end + text[lineStart:], nil
}

// offset returns the byte at which a node begins. Its column counts characters.
func offset(text string, n *yaml.Node) int {
	line, column := 1, 1
	for i, r := range text {
		if line == n.Line && column == n.Column {
			return i
		}
		if column++; r == '\n' {
			line, column = line+1, 1
		}
	}
	return len(text)
}
