package notify

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/slack-go/slack"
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

// plain is the only kind of text that a message holds.
func plain(text string) *slack.TextBlockObject {
	return slack.NewTextBlockObject(slack.PlainTextType, slackEscaper.Replace(text), false, false)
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

func section(text string, accessory *slack.Accessory) slack.Block {
	s := slack.NewSectionBlock(plain(text), nil, accessory)
	s.Expand = true // or the end of a value could hide behind "see more"
	return s
}

func linkButton(action, label, url string) *slack.ButtonBlockElement {
	return slack.NewButtonBlockElement(action, "", plain(label)).WithURL(url)
}

// contentOf lays a note out. It gets buttons only if it is whole, and shows the
// revision with that digest.
func contentOf(m note, digest string) slack.MsgOption {
	blocks := []slack.Block{slack.NewHeaderBlock(plain(m.heading)), section(strings.TrimSpace(m.title+"\n"+m.lead), nil)}
	sections, fits := sectionsOf(m.details)
	if !fits {
		sections = []string{"It is too long to show here in full. Read it in the inbox."}
	}
	for _, text := range sections {
		blocks = append(blocks, section(text, nil))
	}
	for i, l := range m.links {
		blocks = append(blocks, section(l.text, slack.NewAccessory(linkButton("open_"+strconv.Itoa(i), "Open", l.url))))
	}
	var actions []slack.BlockElement
	var blockID string
	if a := m.answer; a != nil && a.digest == digest && fits {
		reasons := make([]*slack.OptionBlockObject, len(a.reasons))
		for i, reason := range a.reasons {
			reasons[i] = slack.NewOptionBlockObject(reason, plain(reason), nil)
		}
		blockID, actions = a.id+" "+a.digest, []slack.BlockElement{
			slack.NewButtonBlockElement(approveAction, "", plain("Approve")).WithStyle(slack.StylePrimary),
			slack.NewOptionsSelectBlockElement(slack.OptTypeStatic, plain("Decline because…"), declineAction, reasons...),
		}
	}
	blocks = append(blocks, slack.NewActionBlock(blockID, append(actions, linkButton("open", m.open.text, m.open.url))...))
	return slack.MsgOptionCompose(inert(m.subject()), slack.MsgOptionBlocks(blocks...))
}

// inert is a message's own text, which Slack neither formats nor fetches links from.
func inert(text string) slack.MsgOption {
	return slack.MsgOptionCompose(slack.MsgOptionText(slackEscaper.Replace(text), false), slack.MsgOptionDisableMarkdown(),
		slack.MsgOptionParse(false), slack.MsgOptionDisableLinkUnfurl(), slack.MsgOptionDisableMediaUnfurl())
}
