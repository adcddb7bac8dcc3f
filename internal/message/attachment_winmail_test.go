package message

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/message/tnef"
)

// No free program writes winmail.dat, so these helpers follow MS-OXTNEF.
func long(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }

func winmail(attributes ...string) string {
	return "\x78\x9f\x3e\x22\x01\x00" + strings.Join(attributes, "")
}

func winmailAttribute(id int, value string) string {
	sum := 0
	for _, b := range []byte(value) {
		sum += int(b)
	}
	return "\x01" + long(id) + long(len(value)) + value + long(sum)[:2]
}

func property(tag int, value string) string {
	return long(tag) + long(1) + long(len(value)) + value + "\x00\x00\x00"[:-len(value)&3]
}

func winmailBody(tag int, value string) string {
	named := long(0x80010003) + strings.Repeat("g", 16) + long(1) + long(2) + "n\x00\x00\x00" + long(7)
	return winmailAttribute(0x69003, long(2)+named+property(tag, value))
}

func rtfBody(rtf string) string {
	return winmailBody(0x10090102, long(len(rtf)+12)+long(len(rtf))+"MELA"+long(0)+rtf)
}

func winmailFile(name, data string, properties ...string) string {
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(name+"\x00")))
	return winmailAttribute(0x69002, strings.Repeat("\x00", 14)) + winmailAttribute(0x18010, "SHORT~1\x00") + winmailAttribute(0x6800f, data) +
		winmailAttribute(0x69005, long(1+len(properties))+property(0x3707001f, string(wide))+strings.Join(properties, ""))
}

func withWinmail(t *testing.T, plain, data string) *Mail {
	t.Helper()
	return parse(t, head+multipart("mixed", "b", "Content-Type: text/plain\n\n"+plain, encodedPart("Content-Type: application/ms-tnef; name=winmail.dat", []byte(data))))
}

// attached returns each attachment's name and text, or the cause for which it has none.
func attached(m *Mail) (found []string) {
	for _, a := range m.Attachments {
		if text, err := a.Text(); err == nil {
			found = append(found, a.Name+": "+text)
		} else if !a.Incidental() {
			found = append(found, a.Name+": "+err.Error())
		}
	}
	return found
}

func TestTheFilesInWinmailBecomeAttachments(t *testing.T) {
	enclosed := property(0x3701000d, strings.Repeat("g", 16)+winmail(winmailAttribute(0x18004, "Pumps\x00"), winmailAttribute(0x2800c, "Two more")))
	m := withWinmail(t, "", winmail(
		winmailBody(0x10130102, "<p>Hi,<p>Could you quote for these?<p>Regards,<br>Kim<img src=cid:logo>"),
		winmailFile("Größen.csv", "item,qty\r\nPMP-7,300\r\n"),
		winmailFile("logo.png", string(pngOf(180, 60)), property(0x3712001e, "logo\x00")),
		winmailFile("scan.png", string(pngOf(180, 60)), property(0x370e001e, "image/png\x00")),
		winmailFile("Earlier", "", enclosed),
	)+"\r\n")
	want := []string{"Größen.csv: item\tqty\nPMP-7\t300\n", "scan.png: it is a picture", "Earlier: Pumps\n\nTwo more"}
	if got := attached(m); !slices.Equal(got, want) || !strings.Contains(m.Text, "quote for these") {
		t.Errorf("got %q and %q", m.Text, got)
	}
}

func TestTheBodyInWinmailIsReadInEachOfItsForms(t *testing.T) {
	for want, body := range map[string]string{
		"Grüße\nKim":                     winmailAttribute(0x2800c, "Gr\xfc\xdfe\r\nKim\x00"),
		"да":                             winmailAttribute(0x69007, long(1251)+long(0)) + winmailBody(0x1000001e, "\xe4\xe0\x00"),
		"Nordwerk GmbH\n" + sampleLetter: winmailBody(0x10090102, string(readFile(t, "testdata/libreoffice.lzfu"))),
		"你好 € <b> {x}":                   rtfBody(`{\rtf1{\fonttbl{\f1\fcharset134 SimSun;}}{\*\generator x;}{\f1\'c4\'e3\'ba\'c3} \u8364? <b> \{x\}}`),
		"a\t1\nb\t2": rtfBody(`{\rtf1\fromhtml1{\*\htmltag <table><tr><td>}\htmlrtf {old\par\htmlrtf0 a\htmlrtf}\htmlrtf0` +
			`{\*\htmltag <td>}1{\*\htmltag <tr><td>}b{\*\htmltag <td>}2}`),
	} {
		if m := withWinmail(t, "", winmail(body)); m.Text != want || len(m.Attachments) > 0 {
			t.Errorf("got %q and %q, want %q", m.Text, attached(m), want)
		}
	}
}

func TestABodyInWinmailIsNeitherLostNorCountedTwice(t *testing.T) {
	data := winmail(rtfBody(`{\rtf1 Please quote 300 PMP-7.}`))
	if m := withWinmail(t, "Please quote 300 PMP-7.\n", data); len(m.Attachments) > 0 || !slices.Equal(m.OtherText, []string{"Please quote 300 PMP-7."}) {
		t.Errorf("got %q and %q", attached(m), m.OtherText)
	}
	if got := attached(withWinmail(t, "See inside.", data)); !slices.Equal(got, []string{"winmail.txt: Please quote 300 PMP-7."}) {
		t.Errorf("got %q", got)
	}
	if m := withWinmail(t, "", winmail(rtfBody(`{\rtf1 ba{\v zz}nk}`))); m.Text != "bazznk" || !slices.Equal(m.OtherText, []string{"bank"}) {
		t.Errorf("got %q and %q", m.Text, m.OtherText)
	}
}

func TestWinmailThatIsNotReadWholeSaysWhy(t *testing.T) {
	file := winmailFile("a.txt", "words")
	nested := winmail(file)
	for range 10 {
		nested = winmail(winmailFile("mail", nested))
	}
	for _, c := range [][2]string{
		{"damaged", winmail(file[:len(file)-3])},
		{"damaged", winmail(strings.Replace(file, "words", "wordz", 1))},
		{"damaged", winmail(winmailAttribute(0x6800f, "of no file"))},
		{"damaged", winmail(winmailAttribute(0x69003, long(1<<31-1)))},
		{"damaged", winmail(rtfBody(`{\rtf1 cut`))},
		{"damaged", winmail(winmailBody(0x10090102, long(0)+long(99)+"LZFu"+long(0)+"\x00abc"))},
		{"unpacks", winmail(winmailBody(0x10090102, long(0)+long(1<<30)+"LZFu"+long(0)))},
		{"nested too deeply", winmail(rtfBody(strings.Repeat("{", 1000)))},
		{"a picture", winmail(rtfBody(`{\rtf1 Hi{\*\shppict{\pict\bin2 }}}}}`))},
		{"500 files", winmail(strings.Repeat(file, 501))},
		{"levels deep", nested},
	} {
		if m := withWinmail(t, "Hi", c[1]); !hasUnread(m) || !strings.Contains(strings.Join(attached(m), ""), c[0]) {
			t.Errorf("got %.200q, want %q", attached(m), c[0])
		}
	}
}

// The checksums would stop nearly every changed byte, so the inner formats are wrapped after the change.
func FuzzWinmail(f *testing.F) {
	f.Add(`{\rtf1\uc1{\fonttbl{\f0\fcharset128 a;}}\intbl\'82\'a0\cell\u-3?\cell\row\pard{\v x}\bin1 y}`)
	f.Add(long(0) + long(6) + "LZFu" + long(0) + "\x01\x00\x03}")
	f.Add(long(1) + property(0x3701000d, "object"))
	f.Add(winmailFile("a", "b"))
	f.Fuzz(func(t *testing.T, data string) {
		for _, attributes := range []string{data, rtfBody(data), winmailBody(0x10090102, data), winmailAttribute(0x69003, data), winmailFile("a", "") + winmailAttribute(0x69005, data)} {
			m, err := tnef.Read([]byte(winmail(attributes)), maxText)
			if err == nil && !utf8.ValidString(strings.Join(slices.Concat(m.Text, m.HTML), "")) {
				t.Fatalf("got %+v", m)
			}
		}
	})
}
