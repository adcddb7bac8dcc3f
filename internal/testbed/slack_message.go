package testbed

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf16"
)

// SlackMessage is a message of the Slack stand-in, as its reader sees it.
type SlackMessage struct {
	User, Timestamp string
	Ephemeral       bool
	// Text is all of its words, with a line or more for each block.
	Text  string
	Links []string
	// Controls holds the block id of each button or menu that is no link, by its action id.
	Controls map[string]string
	Options  []string
}

type slackText struct {
	Type, Text string
	Emoji      *bool
}

type slackElement struct {
	ActionID          string `json:"action_id"`
	Text, Placeholder *slackText
	URL, Value        string
	Options           []slackElement
}

var (
	slackEntities = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&")
	slackEntity   = regexp.MustCompile(`&(lt|gt|amp);`)
)

type slackReader struct {
	SlackMessage
	errs []error
}

// readSlackMessage holds a message to Slack's limits. It also refuses what
// Slack would take, and then format, expand or fetch.
func readSlackMessage(form url.Values) (SlackMessage, error) {
	r := &slackReader{SlackMessage: SlackMessage{Controls: map[string]string{}}}
	for _, setting := range []string{"mrkdwn", "unfurl_links", "unfurl_media"} {
		r.must(form.Get(setting) == "false", setting+" is not off")
	}
	r.words(form.Get("text"), 4000)
	var blocks []struct {
		Type      string
		BlockID   string `json:"block_id"`
		Text      *slackText
		Expand    bool
		Accessory *slackElement
		Elements  []slackElement
	}
	r.errs = append(r.errs, json.Unmarshal([]byte(cmp.Or(form.Get("blocks"), "[]")), &blocks))
	r.must(len(blocks) <= 50, "more than 50 blocks")
	for _, b := range blocks {
		r.must(len(b.BlockID) <= 255 && len(b.Elements) <= 25, "a block_id over 255, or more than 25 elements")
		switch b.Type {
		case "header":
			r.text(b.Text, 150)
		case "section":
			r.text(b.Text, 3000)
			r.must(b.Expand, "a section may be folded")
			if b.Accessory != nil {
				r.element(b.BlockID, *b.Accessory)
			}
		default:
			r.must(b.Type == "actions" && len(b.Elements) > 0, "an empty block, or one of an unknown type")
			for _, e := range b.Elements {
				r.element(b.BlockID, e)
			}
		}
	}
	return r.SlackMessage, errors.Join(r.errs...)
}

func (r *slackReader) must(holds bool, fault string) {
	if !holds {
		r.errs = append(r.errs, errors.New(fault))
	}
}

func (r *slackReader) element(block string, e slackElement) {
	r.text(cmp.Or(e.Text, e.Placeholder), 75)
	r.must(len(e.ActionID) <= 255 && len(e.Value) <= 2000 && len(e.URL) <= 3000 && len(e.Options) <= 100, "an element past its limits")
	if e.URL != "" {
		r.Links = append(r.Links, e.URL)
	} else {
		r.Controls[e.ActionID] = block
	}
	for _, option := range e.Options {
		r.text(option.Text, 75)
		r.must(len(option.Value) <= 75, "an option's value is too long")
		r.Options = append(r.Options, option.Value)
	}
}

func (r *slackReader) text(t *slackText, most int) {
	t = cmp.Or(t, &slackText{})
	r.must(t.Type == "plain_text" && t.Emoji != nil && !*t.Emoji, "a text is not plain")
	r.words(t.Text, most)
}

func (r *slackReader) words(text string, most int) {
	n := len(utf16.Encode([]rune(text)))
	r.must(n > 0 && n <= most, fmt.Sprintf("a text of %d characters, where 1 to %d fit", n, most))
	r.must(!strings.ContainsAny(slackEntity.ReplaceAllString(text, ""), "<>&"), "an unescaped <, > or &")
	r.Text += strings.TrimSuffix(slackEntities.Replace(text), "\n") + "\n"
}
