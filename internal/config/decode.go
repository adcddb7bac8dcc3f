package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/proposal"
)

// maxValues ends a file whose aliases multiply.
const maxValues = 100_000

type position struct{ line, column int }

// A problem is a fault at one place in the file. It never quotes a value,
// which may be a secret.
type problem struct {
	file string
	position
	path, message string
}

func (p problem) Error() string {
	place := p.file
	if p.line > 0 {
		place += fmt.Sprintf(":%d:%d", p.line, p.column)
	}
	if p.path != "" {
		place += ": " + p.path
	}
	return place + ": " + p.message
}

func (c *Config) problem(path, message string) problem {
	return problem{c.Path(File), c.at[path], path, message}
}

// A decoder fills a Config from YAML. It expands variables in values that are
// already parsed, so nothing in a variable can add a key.
type decoder struct {
	*Config
	errs   []error
	values int
}

func (c *Config) decode(text []byte) error {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		p := c.problem("", err.Error())
		if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
			p.position, p.message = position{syntax.Mark.Line, syntax.Mark.Column}, syntax.Message
		}
		if lines := bytes.Split(text, []byte("\n")); p.line > 0 && p.line <= len(lines) {
			p.message += syntaxHint(string(lines[p.line-1]), string(text))
		}
		return p
	}
	d := &decoder{Config: c}
	for _, root := range document.Content {
		c.at[""] = position{root.Line, root.Column}
		d.value("", root, reflect.ValueOf(c).Elem())
	}
	if d.values > maxValues {
		return c.problem("", "the file holds more than 100,000 values, counting each use of an alias")
	}
	return errors.Join(d.errs...)
}

// syntaxHint names the likely cause of a syntax error, which the parser does not.
func syntaxHint(line, file string) string {
	switch {
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		return "; indent with spaces, not tabs"
	case strings.HasPrefix(line, "```"):
		return "; remove the ``` lines that came with the pasted text"
	case strings.Contains(line, "${"):
		return `; put "${NAME}" in quotes`
	case strings.Contains(line, ": *."):
		return "; put a value that starts with * in quotes"
	case strings.Contains(file, "\u00a0"):
		before, _, _ := strings.Cut(file, "\u00a0")
		return fmt.Sprintf("; line %d has a no-break space, so type an ordinary one there", strings.Count(before, "\n")+1)
	}
	return ""
}

func (d *decoder) fail(path string, n *yaml.Node, message string) {
	d.errs = append(d.errs, problem{d.Path(File), position{n.Line, n.Column}, path, message})
}

// enter follows an alias. It returns nil once there are too many values.
func (d *decoder) enter(path string, n *yaml.Node) *yaml.Node {
	if d.values++; d.values > maxValues || len(path) > 1000 {
		d.values = maxValues + 1
		return nil
	}
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func (d *decoder) value(path string, n *yaml.Node, v reflect.Value) {
	if n = d.enter(path, n); n == nil {
		return
	}
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	failures := len(d.errs)
	switch {
	case n.ShortTag() == "!!null":
	case v.Type() == reflect.TypeFor[proposal.Value]():
		v.SetString(string(d.json(path, n)))
	case v.Kind() == reflect.Struct:
		d.members(path, n, func(path string, key, member *yaml.Node) {
			if field, known := fieldsOf(v)[key.Value]; known {
				d.value(path, member, field)
			} else {
				d.fail(path, key, "there is no such setting; the ones here are "+strings.Join(keysOf(v), ", "))
			}
		})
	case v.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		d.members(path, n, func(path string, key, member *yaml.Node) {
			element := reflect.New(v.Type().Elem()).Elem()
			d.value(path, member, element)
			v.SetMapIndex(reflect.ValueOf(key.Value).Convert(v.Type().Key()), element)
		})
	case v.Kind() == reflect.Slice:
		items := n.Content
		if n.Kind != yaml.SequenceNode {
			items = []*yaml.Node{n} // one item needs no brackets
		}
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
		for i, item := range items {
			d.value(path+"."+strconv.Itoa(i+1), item, v.Index(i))
		}
	default:
		d.scalar(path, n, v)
	}
	if section, ok := v.Addr().Interface().(interface{ Check() error }); ok && len(d.errs) == failures && d.Require(path) == nil {
		if err := section.Check(); err != nil {
			d.errs = append(d.errs, d.problem(path, err.Error()))
		}
	}
}

func (d *decoder) members(path string, n *yaml.Node, each func(path string, key, member *yaml.Node)) {
	if n.Kind != yaml.MappingNode {
		d.fail(path, n, "expected settings, written as name: value")
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		key := pair[0]
		inner := strings.TrimPrefix(path+"."+key.Value, ".")
		if seen[key.Value] {
			d.fail(inner, key, "this is given twice")
			continue
		}
		seen[key.Value], d.at[inner] = true, position{key.Line, key.Column}
		each(inner, key, pair[1])
	}
}

func (d *decoder) scalar(path string, n *yaml.Node, v reflect.Value) {
	if n.Kind != yaml.ScalarNode {
		d.fail(path, n, `expected one value; put text that starts with { or [ in quotes`)
		return
	}
	text, set := d.expand(path, n)
	if v.Kind() == reflect.String && set {
		v.SetString(text)
	}
	if v.Kind() == reflect.String || !set {
		return
	}
	err := (&yaml.Node{Kind: yaml.ScalarNode, Value: text}).Load(v.Addr().Interface())
	switch {
	case err == nil && (!v.CanInt() || v.Int() >= 0):
	case v.Type() == reflect.TypeFor[time.Duration]():
		d.fail(path, n, "expected a length of time, such as 30s, 5m or 2h")
	case v.Kind() == reflect.Bool:
		d.fail(path, n, "expected true or false")
	case v.CanInt():
		d.fail(path, n, "expected a whole number, not below zero")
	default:
		d.fail(path, n, "expected a "+v.Kind().String())
	}
}

// json turns YAML into JSON, with numbers as they were written.
func (d *decoder) json(path string, n *yaml.Node) proposal.Value {
	switch n = d.enter(path, n); {
	case n == nil:
		return ""
	case n.Kind == yaml.MappingNode:
		members := map[string]proposal.Value{}
		d.members(path, n, func(path string, key, member *yaml.Node) {
			if isBarePlaceholder(member) {
				d.fail(path, member, `put "{field}" in quotes`)
			}
			members[key.Value] = d.json(path, member)
		})
		return proposal.Value(proposal.Encode(members))
	case n.Kind == yaml.SequenceNode:
		items := make([]proposal.Value, len(n.Content))
		for i, item := range n.Content {
			items[i] = d.json(path+"."+strconv.Itoa(i+1), item)
		}
		return proposal.Value(proposal.Encode(items))
	case n.ShortTag() != "!!str" && json.Valid([]byte(n.Value)):
		return proposal.Value(n.Value)
	}
	text, _ := d.expand(path, n)
	return proposal.Text(text)
}

// isBarePlaceholder spots {field} without quotes, which YAML reads as a mapping.
func isBarePlaceholder(n *yaml.Node) bool {
	return n.Kind == yaml.MappingNode && len(n.Content) == 2 && n.Content[1].ShortTag() == "!!null" && n.Content[1].Value == ""
}

var variable = regexp.MustCompile(`\$?\$\{([^}]*)\}`)

// expand replaces each ${NAME}. $${ stands for ${ itself.
func (d *decoder) expand(path string, n *yaml.Node) (text string, set bool) {
	before := len(d.unset)
	text = variable.ReplaceAllStringFunc(n.Value, func(found string) string {
		if strings.HasPrefix(found, "$$") {
			return found[1:]
		}
		name := found[2 : len(found)-1]
		value, ok := os.LookupEnv(name)
		if !ok {
			message := "the environment variable " + name + " is not set"
			d.unset = append(d.unset, problem{d.Path(File), position{n.Line, n.Column}, path, message})
		}
		return value
	})
	return text, len(d.unset) == before
}

// fieldsOf returns a struct's members by their keys in the file.
func fieldsOf(v reflect.Value) map[string]reflect.Value {
	fields := map[string]reflect.Value{}
	for field, member := range v.Fields() {
		switch key, option, _ := strings.Cut(field.Tag.Get("yaml"), ","); {
		case option == "inline":
			maps.Copy(fields, fieldsOf(member))
		case key != "" && key != "-":
			fields[key] = member
		}
	}
	return fields
}

func keysOf(v reflect.Value) []string { return slices.Sorted(maps.Keys(fieldsOf(v))) }
