package shell

import (
	_ "embed"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

//go:embed tools.txt
var toolsText string

// A tool is a program, or one of its subcommands, whose arguments are known.
type tool struct {
	name, kind string
	node       bool // npx, yarn and pnpm may start it
	whole      bool // a word after one dash is a name, and no run of letters
	// options gives, by an option's name, what follows the name in tools.txt.
	options map[string]string
}

// longestName is how many words a tool's name may have.
const longestName = 3

var toolbox = sync.OnceValue(func() map[string]*tool {
	all, written := map[string]*tool{}, map[string][]string{}
	var names []string
	for line := range strings.Lines(toolsText) {
		switch heading, kind, _ := strings.Cut(strings.TrimSpace(line), ": "); {
		case heading == "" || line[0] == '#':
		case line[0] == ' ':
			for _, name := range names {
				written[name] = append(written[name], strings.Fields(line)...)
			}
		default:
			traits := strings.Fields(kind)
			names = strings.Split(heading, ", ")
			for _, name := range names {
				all[name] = &tool{name: name, kind: traits[0], node: slices.Contains(traits, "node"), whole: slices.Contains(traits, "whole"), options: map[string]string{}}
			}
		}
	}
	for name, t := range all {
		t.learn(append(written[name], "@all"), written)
	}
	return all
})

func (t *tool) learn(options []string, sets map[string][]string) {
	for _, option := range options {
		if option[0] == '@' {
			t.learn(sets[option], sets)
		} else if name, value, valued := strings.Cut(option, "="); valued {
			t.options[name] = "=" + value
		} else {
			t.options[name] = ""
		}
	}
}

// versions is the tool that stands for any known program which is only asked for its version.
const versions = "versions"

// Tools returns the names that an Allowance's Tools may hold.
func Tools() []string {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(toolbox())), func(name string) bool { return name[0] == '@' })
	for verb := range gitTools {
		names = append(names, "git "+verb)
	}
	return slices.Sorted(slices.Values(append(names, versions, "sed")))
}

var (
	// installedIn matches the folders in which a project keeps its own copy of a tool.
	installedIn = regexp.MustCompile(`^(\./)?(node_modules/\.bin|\.?venv/bin|vendor/bin|bin)/`)
	numbered    = regexp.MustCompile(`^(python|pip)3(\.\d+)?$`)
	otherNames  = map[string]string{"./gradlew": "gradle", "./mvnw": "mvn", "gmake": "make", ".": "source"}
)

// toolName returns the name under which the command's program would be in the toolbox.
func (c command) toolName() string {
	name := c[0].text
	if other, has := otherNames[name]; has {
		return other
	}
	if strings.Contains(name, "/") {
		name = installedIn.ReplaceAllString(name, "")
	}
	if strings.Contains(name, "3") {
		name = numbered.ReplaceAllString(name, "$1")
	}
	return name
}

// tool returns the tool with the longest name that the command starts with, and the words after that name.
func (c command) tool() (found *tool, args []word) {
	name := c.toolName()
	for i, w := range c[:min(len(c), longestName)] {
		if w.glob || strings.ContainsAny(w.text, " @") {
			break
		}
		if i > 0 {
			name += " " + w.text
		}
		if t := toolbox()[name]; t != nil {
			found, args = t, c[i+1:]
		}
	}
	return found, args
}

// resembles returns the name of the tool that the command starts like, whatever its arguments.
func (c command) resembles() string {
	if plain := c.plain(); c[0].text == "git" && len(plain) > 1 {
		return "git " + plain[1].text
	}
	if t, _ := c.tool(); t != nil {
		return t.name
	}
	return c[0].text
}

// answersVersion lists programs that print their version and do nothing else. Those of other tools are covered by their options.
var answersVersion = strings.Fields("node npm pnpm yarn bun deno python pip uv poetry cargo rustc ruby bundle php java dotnet swift git rg docker terraform")

func (c command) asksVersion() bool {
	if len(c) != 2 {
		return false
	}
	name := c.toolName()
	short := map[string]string{"node": "-v", "npm": "-v", "ruby": "-v", "php": "-v", "python": "-V", "java": "-version"}
	return slices.Contains(answersVersion, name) && (c[1].text == "--version" || c[1].isOption() && c[1].text == short[name])
}
