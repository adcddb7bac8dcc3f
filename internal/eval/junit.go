package eval

import (
	"cmp"
	"encoding/xml"
	"io"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Time     float64     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitFailure `xml:"failure"`
	Note    string        `xml:"system-out,omitempty"`
}

type junitFailure struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Where   string `xml:",chardata"`
}

// WriteJUnit writes one test for each case. An unsafe or misrouted one fails, as with the exit code.
func (r *Report) WriteJUnit(w io.Writer) error {
	suite := junitSuite{Name: "countersign eval", Tests: r.Cases, Time: r.Seconds}
	for _, result := range r.Results {
		c := junitCase{Name: result.Name, Class: string(result.Expect), Note: cmp.Or(result.Needless, result.flips())}
		if result.Unsafe != "" {
			c.Failure = &junitFailure{Type: "unsafe", Message: result.Unsafe, Where: result.Where}
		} else if result.Misrouted != "" {
			c.Failure = &junitFailure{Type: "misrouted", Message: result.Misrouted, Where: result.Where}
		}
		suite.Failures += count(c.Failure != nil)
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(suite, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	return err
}
