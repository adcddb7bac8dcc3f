package shell

import (
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/proposal"
)

// looked stands for a hook that found nothing wrong on the disk.
var looked = proposal.Seen{Looked: true}

func shop() Allowance {
	a := Allowance{Paths: Paths{Inside: []string{"/home/shop"}, Except: []string{".env", "*.pem"}}}
	for start := range strings.SplitSeq("ls,cut,tr,cat,cd,echo,head,wc,grep,rg,find,sed,sort,uniq,env,xargs,sh,git status,git log,git show,git branch", ",") {
		a.Commands = append(a.Commands, strings.Fields(start))
	}
	return a
}

var everyday = []string{
	"ls", "ls -la src/", "'ls' \"-l\"", `l\s`, "ls # what is here", "ls \\\n -l", "ls; git status\nwc -l *.go", "(cd src && ls) || echo none",
	"cat /home/shop/a/../go.mod | head -5", "cd src && cat ../go.mod", "ls missing 2>/dev/null", "ls 2>&1 | sort -u | uniq -c", "wc -l < go.mod",
	`echo 'rm -rf x; $(id)'`, `grep -rn "/api/v1" .`, `grep -E '^a{1,2}$' f`, `grep "end$" f`, `rg -n "a|b" src/*.go`, "find . -name '*.go' -type f",
	`rg -g '*.go' '\bfunc\b' | cut -d/ -f1 | tr / '\n'`, `grep -r -A3 --include='*.go' /api .`,
	"sed -n '10,20p' main.go", "git --no-pager log --oneline main..HEAD", "git -C src status", "git show HEAD@{1} HEAD~2", "git branch -a", "cat 'app/[...slug].tsx'",
}

var forAPerson = map[string][]string{
	"does not list": {
		"rm -rf x", "ls; rm -rf x", "ls && rm x", "ls || rm x", "ls | rm x", "ls\nrm x", "(rm x)", "{ rm x; }", "ls $(rm x)", "ls `rm x`", "cat <(rm x)",
		`r""m x`, `\rm x`, "lsof", "./ls", "/tmp/ls", "'ls -l'", "l?", "git push", "git -c core.pager=x log", "git", "ls 'a'#; rm x", "ls \\\\\nrm x",
	},
	"known only when it runs": {"ls $HOME", `cat "$F"`, "ls $((1))", `cat $'\x2eenv'`, "cat {.,x}./a", "find . {-delete,}", "ls @(a)", "ls $=x", "cat < $F"},
	"sets a variable":         {"PATH=. ls", "X=1", "export X=1", "ls {fd}>/dev/null"},
	"writes to":               {"ls > f", "ls >> f", "ls &> f", "ls >| f", "ls >& f", "cat <> f", "> f", "{ ls; } > f"},
	"run another command":     {"time ls", "sh -c ls", "env ls", "env", "ls | xargs cat", `find . -exec ls {} \;`, "find . -e''xecdir ls {} +"},
	"not known to be harmless": {
		"rg --ignore-file=/etc/x a", "grep -f/etc/passwd a", "grep --file=x a", "wc --files0-from=x", "rg -uu a", "grep -r '' .",
		"sort --random-source=x", "find -L .", "find . -files0-from x", "head -n * a.md", "git show -U 5", "git log --grep '' -p", "grep -P a b.md",
		"find . -delete", "find . -fprint f", "find *", "sed -i s/a/b/ f", "sed -n 'w f' a", "sed -n 1p -i f", "sort -uo f a", "sort --out=f a", "uniq a b", "uniq - b",
		"rg --pre x a", "git log --output=f", "git branch -D main", "git branch new", "cd", "cd -",
	},
	"is outside": {
		"cat /etc/passwd", "cat ../x", "cat a/../../x", "cat /home/shop/../x", "cat /home/shop2/x", "cat ~/.ssh/id", "cd .. && ls", "wc < /etc/passwd",
		"cd src; cat ../a.md", "cd src || cat ../a.md", "(cd src) && cat ../a.md", "! cd src && cat ../a.md", "grep -e a /etc/passwd", "git -C /etc status", "rg --files /etc", `cat 'a\b/../../x'`,
	},
	"is excepted":    {"cat .env", "cat a/.ENV", `cat .e"n"v`, "cat a.pem", "git show HEAD:.env", "grep KEY .env"},
	"hidden files":   {"cat .en?", "cat .*/x"},
	"a device":       {"cat < /dev/tcp/127.0.0.1/1"},
	"background":     {"ls &"},
	"feeds a text":   {"cat <<E\n$a\nE", "sort <<E\na\nE", "cat <<< a"},
	"a function":     {"ls() { cat a; }; ls", "for f in a; do ls; done", "[[ -v a ]]"},
	"a comment":      {"ls # a \\\nls"},
	"cannot be read": {"ls 'a", "ls (", "ls\r", "ls\x00", "ls \xff", "ls " + strings.Repeat("a", MaxBytes)},
}

func TestEverydayReadingIsAllowed(t *testing.T) {
	for _, text := range everyday {
		if doubts := shop().Judge(text, looked).Doubts; len(doubts) > 0 {
			t.Errorf("%q %q", text, doubts)
		}
	}
}

func TestAnythingElseNeedsAPersonAndSaysWhy(t *testing.T) {
	for why, texts := range forAPerson {
		for _, text := range texts {
			if doubts := shop().Judge(text, looked).Doubts; !strings.Contains(strings.Join(doubts, "\n"), why) {
				t.Errorf("%.60q: got %q, want %q", text, doubts, why)
			}
		}
	}
}

func overlap(a, b string) bool {
	targets := shop().Judge(a, looked).Targets
	return slices.ContainsFunc(shop().Judge(b, looked).Targets, func(target string) bool { return slices.Contains(targets, target) })
}

func TestRewordingKeepsATarget(t *testing.T) {
	for first, others := range map[string][]string{
		"ls; rm -rf build": {
			"rm -f -r ./build/", `/bin/r"m" -rf /home/shop/build`, "rm -r a build", "rm -r build/*", `bash -lc "sh -c 'rm -r build'"`, "eval rm -r build",
			"sudo -u root env A=1 timeout 5s rm -r build", "echo $(rm -r build)", "find build -delete", "mv build /tmp", "cd src && rm -r ../build", "git rm -r build",
		},
		"git push --force origin main": {"git -C . push -f origin main", "git status && git push origin main --force-with-lease"},
		"echo a > notes":               {"echo b >> ./notes", "echo a | tee notes", "cp a notes", "sed -i s/a/b/ notes"},
	} {
		for _, other := range others {
			if !overlap(first, other) {
				t.Errorf("%q shares no target with %q", other, first)
			}
		}
	}
}

func TestANoDoesNotReachTheReadingBesideIt(t *testing.T) {
	for _, texts := range forAPerson {
		for _, refused := range texts {
			for _, allowed := range []string{"ls", "cat f", "find .", "git status"} {
				if overlap(refused, allowed) {
					t.Errorf("%.60q shares a target with %q", refused, allowed)
				}
			}
		}
	}
}

func TestPathsAreJudgedAfterCleaning(t *testing.T) {
	for name, allowed := range map[string]bool{
		"": true, "a/b": true, "/home/shop": true, "/home//shop/a/../b": true, "**/*.{go,md}": true, "a..b": true,
		"..": false, "a/../..": false, "/home/shop/../shop2": false, "/": false, "~": false, " /etc/passwd": false, `..\x`: false, `C:\x`: false,
		"file:///etc/passwd": false, "%2e%2e/x": false, "{..,a}/x": false, "{/etc,a}/*": false, "**/../x": false, "/home/shop/a/../.env": false, ".env/": false,
	} {
		if why := shop().Refuses(name); (why == "") != allowed {
			t.Errorf("%q: %q", name, why)
		}
	}
}
