package screen

import "testing"

func TestAFamilyOfServersIsNamedByItsDomain(t *testing.T) {
	const passed = "; dmarc=pass header.from=buyer.example\n" + fromKim
	for _, c := range [][3]string{
		{"*.export.example", "MX2.export.example", ""},
		{"*.export.example", "a.mx.export.example", ""},
		{"*.export.example", "export.example", "does not trust"},
		{"*.export.example", "mx.notexport.example", "does not trust"},
		{"*.export.example", "mx.export.example.evil.example", "does not trust"},
		{"*.co.uk", "evil.co.uk", "does not trust"},
		{"*.", "evil.example.", "does not trust"},
		{"*", "evil.example", "does not trust"},
	} {
		expectProof(t, "Authentication-Results: "+c[1]+passed, Options{AuthservID: c[0]}, c[2])
	}
}

func TestFastmailsReportEndsAtItsOwnReceivedLine(t *testing.T) {
	const (
		server    = "Authentication-Results: phl-mx-04.messagingengine.com;\n "
		start     = "Received: from phl-mx-04 by phl-compute-06.internal\n" + server + "x-ptr=pass\n" + server + "arc=none\n"
		received  = "Received: from out.buyer.example by phl-mx-04.messagingengine.com\n"
		passed    = server + "dmarc=pass header.from=buyer.example\n"
		noRecord  = "no DMARC record"
		elsewhere = "Authentication-Results: mx.other.example; dmarc=pass header.from=buyer.example\n"
	)
	for raw, why := range map[string]string{
		start + passed + received: "",

		start + server + "dmarc=fail header.from=buyer.example\n" + received + passed: "failed the DMARC check",

		start + received + passed + received: noRecord,
		start + passed:                       noRecord,
		start + elsewhere + received:         noRecord,
	} {
		expectProof(t, raw+fromKim, Options{AuthservID: FastmailServers}, why)
	}
	expectProof(t, ourServer+"dmarc=none\n"+ourServer+"dmarc=pass header.from=buyer.example\n"+received+fromKim, desk, noRecord)
}
