package proposal

import (
	"strings"
	"testing"
)

func TestAMalformedTraceContextIsIgnored(t *testing.T) {
	const id, span = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
	const good = "00-" + id + "-" + span + "-01"
	long := "a=" + strings.Repeat("x", 256) + ",b=" + strings.Repeat("y", 250)
	for _, c := range []struct {
		parent, state string // | separates repeated headers
		want          Trace
	}{
		{" " + good + "\t", "a=1 , ,t@v=2|b=x y", Trace{good, "a=1,t@v=2,b=x y"}},
		{"cc" + good[2:] + "-later", "", Trace{Parent: good}},
		{good, long + ",c=1", Trace{good, long}},
		{good, "a=1,B=2", Trace{Parent: good}},
		{good, "a=1\r\nb", Trace{Parent: good}},
		{good, "a", Trace{Parent: good}},
		{good, strings.Repeat("a=1,", 33), Trace{Parent: good}},
		{"", "a=1", Trace{}},
		{good + "|" + good, "", Trace{}},
		{good + "-later", "", Trace{}},
		{good + "\n", "", Trace{}},
		{good[:54], "", Trace{}},
		{"ff" + good[2:], "", Trace{}},
		{"cc" + good[2:] + ".later", "", Trace{}},
		{strings.ToUpper(good), "", Trace{}},
		{strings.Replace(good, id, strings.Repeat("0", 32), 1), "a=1", Trace{}},
		{strings.Replace(good, span, strings.Repeat("0", 16), 1), "", Trace{}},
	} {
		if got := ReadTrace(strings.Split(c.parent, "|"), strings.Split(c.state, "|")); got != c.want {
			t.Errorf("%q, %.40q: got %+v", c.parent, c.state, got)
		}
	}
}
