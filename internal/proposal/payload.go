// Package proposal defines what an agent asks for: the payload, its frozen
// bytes and digest, and the channels that its values can come from.
package proposal

import "strconv"

// Reply is the action of a proposal that names none.
const Reply = "reply"

// Payload is everything that would run if the proposal were approved.
type Payload struct {
	Action       string           `json:"action"`
	Fields       map[string]Field `json:"fields,omitempty"`
	To           string           `json:"to,omitempty"`
	Subject      string           `json:"subject,omitempty"`
	BodyTemplate string           `json:"body_template,omitempty"`
	Lines        []Line           `json:"lines,omitempty"`
	Attachments  []Attachment     `json:"attachments,omitempty"`
	// Quotation is set by a desk, never by a caller. The lines are then shown as its table.
	Quotation *Quotation `json:"quotation,omitempty"`
	// Folder is where a coding agent would run the call. The same words mean something else in another.
	Folder string `json:"folder,omitempty"`
	// Mail is set by the gate, never by a caller, on a reply that has a recipient.
	Mail *Mail `json:"mail,omitempty"`
}

// Field is one value and the record that it claims to come from. A field of a
// reply that has no value says only that its topic was raised.
type Field struct {
	Value     Value  `json:"value,omitempty"`
	SourceRef string `json:"source_ref,omitempty"`
}

// Line is one product of a quote, rendered where the body says {lines}.
type Line struct {
	SKU      string           `json:"sku"`
	Quantity Value            `json:"quantity,omitempty"`
	Fields   map[string]Field `json:"fields,omitempty"`
	Template string           `json:"template,omitempty"`
	// Packs is the quantity as the buyer counted it, if that was in another unit.
	Packs *Packs `json:"packs,omitempty"`
	// PartNumber is the buyer's own code for the product.
	PartNumber string `json:"part_number,omitempty"`
}

// Quotation is what makes a reply's lines an offer. It holds no amount: the gate works those out.
type Quotation struct {
	Number string `json:"number"`
	// Replaces is the number of the quotation that this one revises.
	Replaces string `json:"replaces,omitempty"`
	Date     string `json:"date"` // YYYY-MM-DD
	Language string `json:"language"`
	// Name is the buyer's, and stands for {name} in the greeting.
	Name string `json:"name,omitempty"`
}

// Attachment is a file that a reviewer added to a reply.
type Attachment struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Data []byte `json:"data"`
}

// Mail is a reply as it will leave. Raw is the whole message; the other
// members repeat what it says, for those who would rather not parse it.
type Mail struct {
	From      string   `json:"from"`
	To        string   `json:"to"`
	Cc        []string `json:"cc,omitempty"`
	Subject   string   `json:"subject"`
	Body      string   `json:"body"`
	MessageID string   `json:"message_id"`
	// HTML says that Raw has Body as HTML too. PDF, if set, names Raw's first
	// attachment, which is Body as a PDF.
	HTML bool   `json:"html,omitempty"`
	PDF  string `json:"pdf,omitempty"`
	Raw  string `json:"raw"`
}

// Args returns the fields' values without their references.
func (p Payload) Args() map[string]Value {
	args := make(map[string]Value, len(p.Fields))
	for name, f := range p.Fields {
		args[name] = f.Value
	}
	return args
}

// FieldsOf returns plain values as fields that cite no record.
func FieldsOf(args map[string]Value) map[string]Field {
	fields := make(map[string]Field, len(args))
	for name, v := range args {
		fields[name] = Field{Value: v}
	}
	return fields
}

// LinePath names a field inside a line, as in "lines[0].unit_price". The path
// of any other field is its name, after "STEP." in a composite.
func LinePath(line int, field string) string {
	return "lines[" + strconv.Itoa(line) + "]." + field
}

// Channel says where a value came from. The gate computes it; nobody claims it.
type Channel string

// The channels.
const (
	Record  Channel = "record"  // equal to an approved record
	Intent  Channel = "intent"  // typed by the signed-in user this turn
	Human   Channel = "human"   // typed by a reviewer
	Context Channel = "context" // anything else that the agent read or wrote

	// These count only for a field that names them.
	Requester Channel = "requester" // the signed-in user's own address or id
	Respelled Channel = "respelled" // typed by the user, in any spelling that has one reading
	Named     Channel = "named"     // in the one record that fits a name which the user typed
	Listed    Channel = "listed"    // in some record of a source
	Returned  Channel = "returned"  // lately returned by an executor, in a field that the policy trusts
)
