package proposal

import "maps"

// Change is a reviewer's edit. What it does not mention stays as it is.
type Change struct {
	// SetAside starts a reply afresh: its values, lines and text go, whoever owns them.
	SetAside bool `json:"set_aside,omitempty"`
	// Args replaces plain values, and Fields values with a reference. In both,
	// null removes the field.
	Args         map[string]Value  `json:"args,omitempty"`
	Fields       map[string]*Field `json:"fields,omitempty"`
	Lines        *[]Line           `json:"lines,omitempty"`
	Subject      *string           `json:"subject,omitempty"`
	BodyTemplate *string           `json:"body_template,omitempty"`
	Attachments  *[]Attachment     `json:"attachments,omitempty"`
}

// Apply returns p as changed, without its frozen mail. It leaves p alone.
func (c Change) Apply(p Payload) Payload {
	if c.SetAside {
		p.Fields, p.Lines, p.Quotation, p.BodyTemplate = nil, nil, nil, ""
	}
	fields := make(map[string]Field, len(p.Fields))
	maps.Copy(fields, p.Fields)
	for name, v := range c.Args {
		if v.Kind() == Null {
			delete(fields, name)
		} else {
			fields[name] = Field{Value: v}
		}
	}
	for name, f := range c.Fields {
		if f == nil {
			delete(fields, name)
		} else {
			fields[name] = *f
		}
	}
	p.Fields, p.Mail = fields, nil
	replace(&p.Lines, c.Lines)
	replace(&p.Subject, c.Subject)
	replace(&p.BodyTemplate, c.BodyTemplate)
	replace(&p.Attachments, c.Attachments)
	return p
}

func replace[T any](old, with *T) {
	if with != nil {
		*old = *with
	}
}
