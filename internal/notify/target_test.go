package notify

import (
	"strings"
	"testing"
)

func TestANoticeWarnsOfAnotherRequestForItsTarget(t *testing.T) {
	o := open(t, Config{})
	o.refund("ch_1", "first")
	if text := o.mailed(ana+": To approve", raj+": To approve")[0].Text; strings.Contains(text, "Another request for") {
		t.Errorf("the first is warned of itself:\n%s", text)
	}
	o.refund("ch_1", "second")
	if text := o.mailed(ana+": To approve", raj+": To approve")[0].Text; !strings.Contains(text, "Another request for this charge is still open") {
		t.Errorf("the second has no warning:\n%s", text)
	}
}
