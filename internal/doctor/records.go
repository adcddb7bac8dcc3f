package doctor

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/prose"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/templates"
)

// lapseNotice is how far ahead the doctor looks for records that run out.
const lapseNotice = 30 * 24 * time.Hour

func (d doctor) records(rules *source.Rules) {
	keys := map[string][]string{}
	for name, table := range rules.Tables {
		for row := range table.All() {
			keys[name] = append(keys[name], row.Key())
		}
		slices.Sort(keys[name])
		keys[name] = slices.Compact(keys[name])
	}
	for _, name := range slices.Sorted(maps.Keys(keys)) {
		if len(keys[name]) > 0 { // the policy's warnings tell of an empty source
			d.source(rules, name, keys[name])
		}
	}
	reply := rules.Policy.Actions[proposal.Reply]
	if reply == nil {
		return
	}
	if len(rules.Policy.Sources) == 0 {
		d.ok("records", "the policy checks no value against a record")
	}
	for _, name := range reply.FieldOrder {
		d.menu(rules.Tables, reply.Fields[name])
		d.coverage(rules.Policy, rules.Tables, reply.Fields[name], keys)
	}
}

func (d doctor) source(rules *source.Rules, name string, keys []string) {
	var lapsed, lapsing []string
	now := time.Now()
	for _, key := range keys {
		switch found := rules.Tables.Find(name, key); {
		case len(found.Valid(now)) == 0:
			lapsed = append(lapsed, key)
		case len(found.Valid(now.Add(lapseNotice))) == 0:
			lapsing = append(lapsing, key)
		}
	}
	check := "source " + name
	switch file := rules.Policy.Sources[name].File; {
	case d.isTemplate(file):
		d.sample(check, file+" still holds the template's sample records", "replace the sample rows with your own, and save")
	case len(lapsed) > 0:
		d.warn(check, "no record is valid today for "+few(lapsed)+", so nothing is proven there", "renew those rows, or remove them")
	case len(lapsing) > 0:
		d.warn(check, "the records of "+few(lapsing)+" lapse within 30 days", "add the rows that follow them")
	default:
		d.ok(check, "%d on record, all valid today", len(keys))
	}
}

func (d doctor) isTemplate(file string) bool {
	ours, err := os.ReadFile(d.Path(file))
	return err == nil && slices.ContainsFunc(templates.Names(), func(template string) bool {
		sample, err := fs.ReadFile(templates.FS, template+"/"+file)
		return err == nil && bytes.Equal(bare(ours), bare(sample))
	})
}

// bare drops what a spreadsheet may change when it saves the same rows.
func bare(sheet []byte) []byte {
	return bytes.Map(func(r rune) rune {
		if strings.ContainsRune("\ufeff\r\n\t\",;", r) {
			return -1
		}
		return r
	}, sheet)
}

// menu compares a field's records with its allowed values.
func (d doctor) menu(tables record.Set, f *policy.Field) {
	check := "menu of " + f.Name
	if f.Allowed == nil {
		if f.Name == "incoterm" {
			d.warn(check, "any Incoterm can be offered", "list the ones you trade on, as in allowed: [EXW, FOB, FCA]")
		}
		return
	}
	var outside []string
	if table := tables[f.Source]; table != nil {
		for row := range table.All() {
			text, _ := row.Text(f.Column)
			code, _, _, isTerm := prose.Incoterm(text)
			onMenu := func(v proposal.Value) bool {
				return record.Equal(v.String(), text) || isTerm && strings.EqualFold(v.String(), code)
			}
			if text != "" && !slices.ContainsFunc(f.Allowed, onMenu) {
				outside = append(outside, fmt.Sprintf("%s (%s)", row.Key(), text))
			}
		}
	}
	if len(outside) > 0 {
		d.warn(check, f.Source+" has values that are not on the menu, and will escalate: "+few(outside), "change those records, or add to allowed")
		return
	}
	d.ok(check, "%d values are allowed", len(f.Allowed))
}

// coverage finds the products that other sources list, and for which a field
// has no value on record. Sources that share most of their keys list the same things.
func (d doctor) coverage(p *policy.Policy, tables record.Set, f *policy.Field, keys map[string][]string) {
	var lacking []string
	for _, theirs := range keys {
		shared, absent := 0, []string(nil)
		for _, key := range theirs {
			rows := tables.Find(f.Source, key).Rows
			shared += min(len(rows), 1)
			if !slices.ContainsFunc(rows, func(r record.Row) bool { text, _ := r.Text(p.ColumnOf(f, r)); return text != "" }) {
				absent = append(absent, key)
			}
		}
		if shared > 0 && 2*shared >= min(len(theirs), len(keys[f.Source])) {
			lacking = append(lacking, absent...)
		}
	}
	if slices.Sort(lacking); len(lacking) > 0 {
		d.warn("source "+f.Source, fmt.Sprintf("it has no %s for %s, so a person must supply it", f.Column, few(slices.Compact(lacking))),
			"add those records, unless there is none to give")
	}
}
