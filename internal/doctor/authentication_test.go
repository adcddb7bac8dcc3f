package doctor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/testbed"
)

// Each stands above a mail's From. In them # is the mail's number, and DOMAIN its sender's.
const (
	passed     = "dmarc=pass header.from=DOMAIN\r\n"
	byGmail    = "Authentication-Results: mx.google.com; " + passed
	byOffice   = "Authentication-Results: spf=pass smtp.mailfrom=DOMAIN; " + passed
	inTenant   = "Authentication-Results: dkim=none; dmarc=none action=none header.from=DOMAIN\r\nX-MS-Exchange-Organization-AuthAs: Internal\r\n"
	byFastmail = "Authentication-Results: phl-mx-0#.messagingengine.com; x-ptr=pass\r\nAuthentication-Results: phl-mx-0#.messagingengine.com; " + passed +
		"Received: from DOMAIN by phl-mx-0#.messagingengine.com\r\n"
	forged = "Authentication-Results: mx.forged.test; " + passed
)

// mails writes n, each from the sender with its number in place of #.
func mails(n int, sender, headers string) (all []string) {
	_, domain, _ := strings.Cut(sender, "@")
	for i := range n {
		raw := strings.ReplaceAll(headers, "DOMAIN", domain) + "From: " + sender + "\r\nSubject: Prices\r\n\r\nHello\r\n"
		all = append(all, strings.ReplaceAll(raw, "#", fmt.Sprint(i)))
	}
	return all
}

func TestTheAdvisedSettingIsTheReceivingServersAndNeverAForgers(t *testing.T) {
	t.Parallel()
	const buyers, staff, forgers = "kim@buyer#.test", "staff#@export.test", "eve@evil#.test"
	for name, c := range map[string]struct {
		setting, host string
		inbox         [][]string
		line, says    string
	}{
		"Gmail, with a forged header under each": {inbox: [][]string{mails(12, buyers, byGmail+forged)}, line: "authserv_id: mx.google.com", says: "authenticate nobody"},
		"Gmail, and the template's setting":      {setting: "authserv_id: mx.export.example", inbox: [][]string{mails(12, buyers, byGmail)}, line: "authserv_id: mx.google.com", says: "authenticate nobody"},
		"Gmail, set":                             {setting: "authserv_id: MX.google.com", inbox: [][]string{mails(2, buyers, byGmail)}, says: "done"},
		"Microsoft with both forms":              {inbox: [][]string{mails(9, buyers, byOffice), mails(3, "b@b#.test", "Authentication-Results: mx.microsoft.com 1; "+passed)}, line: "trust_unnamed_results: true", says: "only if"},
		"Microsoft, set by name":                 {setting: "authserv_id: mx.microsoft.com", inbox: [][]string{mails(12, buyers, byOffice)}, line: "trust_unnamed_results: true", says: "nobody"},
		"Microsoft, colleagues only":             {inbox: [][]string{mails(12, staff, inTenant)}, line: "trust_unnamed_results: true"},
		"Fastmail, with one host set":            {setting: "authserv_id: phl-mx-01.messagingengine.com", inbox: [][]string{mails(12, buyers, byFastmail)}, line: `authserv_id: "*.messagingengine.com"`, says: "only 1 mail"},
		"Fastmail, set":                          {setting: `authserv_id: "*.messagingengine.com"`, inbox: [][]string{mails(12, buyers, byFastmail)}, says: "12 of 12"},
		"numbered hosts of one's own":            {inbox: [][]string{mails(12, buyers, "Authentication-Results: mx#.in.export.test; "+passed)}, line: `authserv_id: "*.in.export.test"`},
		"unchecked colleagues":                   {inbox: [][]string{mails(12, buyers, byGmail), mails(40, staff, "")}, line: "authserv_id: mx.google.com", says: "on 12 of 52 recent mails bear"},
		"unchecked colleagues, set":              {setting: "authserv_id: mx.google.com", inbox: [][]string{mails(2, buyers, byGmail), mails(40, staff, "")}, says: "done"},
		"an empty inbox at a known provider":     {host: "imap.gmail.com", line: "authserv_id: mx.google.com"},

		"an empty inbox":                       {says: "inbox is empty"},
		"no header":                            {inbox: [][]string{mails(12, buyers, "")}, says: "does not note"},
		"no header, and a few forged":          {inbox: [][]string{mails(30, buyers, ""), mails(5, forgers, forged)}, says: "does not note"},
		"no header, and the forged name set":   {setting: "authserv_id: mx.forged.test", inbox: [][]string{mails(30, buyers, ""), mails(5, forgers, forged)}, says: "needs mending"},
		"no header, and a few forged unnamed":  {inbox: [][]string{mails(4, buyers, ""), mails(12, forgers, byOffice)}, says: "no one server"},
		"one forger's flood":                   {inbox: [][]string{mails(11, buyers, ""), mails(180, "eve@evil.test", forged)}, says: "no one server"},
		"nothing but a few forged":             {inbox: [][]string{mails(5, forgers, forged)}, says: "too few to rule out"},
		"colleagues, and a few forged":         {inbox: [][]string{mails(40, staff, ""), mails(3, forgers, forged)}, says: "too few to rule out"},
		"forged colleagues":                    {inbox: [][]string{mails(1, buyers, ""), mails(30, staff, forged)}, says: "no one server"},
		"colleagues who only signed in":        {inbox: [][]string{mails(12, staff, "Authentication-Results: ORIGINATING; auth=pass\r\n")}, says: "no setting would"},
		"a server that checks only SPF":        {setting: "authserv_id: mx.export.test", inbox: [][]string{mails(12, buyers, "Authentication-Results: mx.export.test; spf=pass\r\n")}, says: "no setting would"},
		"a name that would be more than a key": {inbox: [][]string{mails(12, buyers, "Authentication-Results: \"x, relays: [a]\"; "+passed)}, says: "does not note"},
	} {
		if c.host == "" {
			c.host = "imap.export.test"
		}
		cfg := projectOf(t, replyPolicy, fmt.Sprintf("desks:\n  sales:\n    from: sales@export.test\n    imap: { host: %s, password: x }\n    %s", c.host, c.setting))
		var headers [][]byte
		for _, raw := range slices.Concat(c.inbox...) {
			headers = append(headers, []byte(raw))
		}
		var found []Finding
		doctor{checker: &checker{Config: cfg}, desk: "sales", found: &found}.judgeSenders("senders", cfg.Desks["sales"], readInbox(headers, []string{"sales@export.test"}), false)
		if f := found[0]; len(found) != 1 || f.Lines != c.line || !strings.Contains(fmt.Sprint(f.State, f.Message, f.Fix), c.says) {
			t.Errorf("%s: %+v", name, found)
		}
	}
}

func TestTheDoctorReadsTheNewestMailAndChangesNoFlag(t *testing.T) {
	t.Parallel()
	dovecot := testbed.StartDovecot(t)
	project := func(setting string) *config.Config {
		return projectOf(t, replyPolicy, fmt.Sprintf("desks:\n  sales:\n    from: sales@export.test\n    %s\n    imap: { host: 127.0.0.1, port: %d, ca_file: %q, password: %q }",
			setting, dovecot.Port, dovecot.CAFile, testbed.MailPassword))
	}
	expectFindings(t, project(""), "warn desk sales: senders: the inbox is empty")
	dovecot.Deliver("sales@export.test", "INBOX", mails(5, "kim@old#.test", "")...)
	newest := mails(recentMails+1, "kim@buyer#.test", byFastmail)
	dovecot.Backlog("sales@export.test", recentMails, func(i int) string { return newest[i] })
	var advised Finding
	for _, f := range Examine(t.Context(), project("authserv_id: mx.export.example")).Findings {
		if f.Check == "desk sales: senders" {
			advised = f
		}
	}
	if advised.Where != "countersign.yaml, in place of authserv_id on line 4" {
		t.Errorf("%+v", advised)
	}
	expectFindings(t, project(advised.Lines), "ok desk sales: senders", "200 of 200")
	for _, m := range dovecot.Folder("sales@export.test", "INBOX") {
		if flags := fmt.Sprint(m.Flags); flags != "[]" && flags != `[\Recent]` {
			t.Fatalf("a mail has the flags %s", flags)
		}
	}
}
