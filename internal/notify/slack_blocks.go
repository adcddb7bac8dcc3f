package notify

import (
	"net/url"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	// sectionLength is Slack's limit on the text of one section.
	sectionLength = 3000
	// mostSections is as much of a card as anyone reads in a chat.
	mostSections = 3

	approveAction = "approve"
	declineAction = "decline"
)

// Slack reads these three as the start of a mention, a link or an entity.
var slackEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// A block is any object of Slack's Block Kit.
type block map[string]any

// plain is the only kind of text that a message holds.
func plain(text string) block {
	return block{"type": "plain_text", "text": slackEscaper.Replace(text), "emoji": false}
}

// slackLength is the most that Slack could take the length of a text to be.
func slackLength(text string) (n int) {
	for _, r := range slackEscaper.Replace(text) {
		n += utf16.RuneLen(r)
	}
	return n
}

// sectionsOf divides a text between lines, and reports whether all of it fits.
func sectionsOf(text string) (sections []string, fits bool) {
	room := 0
	for line := range strings.Lines(text) {
		length := slackLength(line)
		if length > room {
			sections, room = append(sections, ""), sectionLength
		}
		if room -= length; room < 0 || len(sections) > mostSections {
			return nil, false
		}
		sections[len(sections)-1] += line
	}
	return sections, true
}

// section is expanded, or the end of a value could hide behind "see more".
func section(text string) block { return block{"type": "section", "text": plain(text), "expand": true} }

func linkButton(action, label, address string) block {
	return block{"type": "button", "action_id": action, "text": plain(label), "url": address}
}

// contentOf lays a note out for a conversation. It gets buttons only if it is
// whole, and shows the revision with that digest.
func contentOf(m note, conversation, digest string) url.Values {
	blocks := []block{{"type": "header", "text": plain(m.heading)}, section(strings.TrimSpace(m.title + "\n" + m.lead))}
	sections, fits := sectionsOf(m.details)
	if !fits {
		sections = []string{"It is too long to show here in full. Read it in the inbox."}
	}
	for _, text := range sections {
		blocks = append(blocks, section(text))
	}
	for i, l := range m.links {
		linked := section(l.text)
		linked["accessory"] = linkButton("open_"+strconv.Itoa(i), "Open", l.url)
		blocks = append(blocks, linked)
	}
	actions, controls := block{"type": "actions"}, []block(nil)
	if a := m.answer; a != nil && a.digest == digest && fits {
		reasons := make([]block, len(a.reasons))
		for i, reason := range a.reasons {
			reasons[i] = block{"text": plain(reason), "value": reason}
		}
		actions["block_id"], controls = a.id+" "+a.digest, []block{
			{"type": "button", "action_id": approveAction, "text": plain("Approve"), "style": "primary"},
			{"type": "static_select", "action_id": declineAction, "placeholder": plain("Decline because…"), "options": reasons},
		}
	}
	actions["elements"] = append(controls, linkButton("open", m.open.text, m.open.url))
	content := inert(m.subject(), conversation)
	content.Set("blocks", string(proposal.Encode(append(blocks, actions))))
	return content
}

// inert is a message's own text, which Slack neither formats nor fetches links from.
func inert(text, conversation string) url.Values {
	return url.Values{
		"channel": {conversation}, "text": {slackEscaper.Replace(text)},
		"mrkdwn": {"false"}, "parse": {"none"}, "unfurl_links": {"false"}, "unfurl_media": {"false"},
	}
}
