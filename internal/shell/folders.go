package shell

import (
	"path"
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// A call is a command, what is known of it, and the folders in which it may run.
type call struct {
	command
	folders []string
	touches []Touch
	// understood is false if the arguments may make the program do something else than is known of it.
	understood bool
	use        use
	// wraps says that it can run any command, so that listing it allows nothing.
	wraps bool
	// within holds the commands that run it, such as "npx jest" for "jest".
	within []command
}

// maxFolders is how many folders one command may be in, by the success or failure of cd.
const maxFolders = 8

// moved returns where cd leads from each of the folders.
func moved(folders []string, to string) []string {
	if IsAbsolute(to) {
		return []string{path.Clean(to)}
	}
	after := make([]string, len(folders))
	for i, folder := range folders {
		after[i] = path.Join(folder, to)
	}
	return after
}

// followAll records the folders in which each statement may run, and returns those in which the last may end.
func (s *Script) followAll(list []*syntax.Stmt, in []string) []string {
	for _, stmt := range list {
		_, in = s.follow(stmt, in)
	}
	return in
}

// follow returns the folders in which a statement may end if it succeeds, and in any case.
func (s *Script) follow(stmt *syntax.Stmt, in []string) (ok, all []string) {
	if len(in) > maxFolders || slices.ContainsFunc(in, func(folder string) bool { return len(folder) > maxFolder }) {
		s.doubt("changes its folder too often to follow")
		in = []string{"."}
	}
	s.folders[stmt], ok, all = in, in, in
	switch cmd := stmt.Cmd.(type) {
	case *syntax.CallExpr:
		if len(cmd.Args) == 2 && wordOf(cmd.Args[0]).text == "cd" {
			ok = moved(in, wordOf(cmd.Args[1]).text)
			all = union(in, ok)
		}
	case *syntax.BinaryCmd:
		okX, allX := s.follow(cmd.X, in)
		if cmd.Op != syntax.AndStmt {
			okX = allX
		}
		ok, all = s.follow(cmd.Y, okX)
		if all = union(allX, all); cmd.Op != syntax.AndStmt {
			ok = all
		}
	case *syntax.TimeClause:
		if cmd.Stmt != nil {
			ok, all = s.follow(cmd.Stmt, in)
		}
	case *syntax.Block:
		all = s.followAll(cmd.Stmts, in)
		ok = all
	case *syntax.Subshell:
		s.followAll(cmd.Stmts, in)
	}
	if stmt.Negated {
		return all, all
	}
	return ok, all
}

func union(a, b []string) []string {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}
