package screen

import (
	"slices"
	"strings"
	"testing"
)

func TestARuleThatHoldsByChanceOnlySuspects(t *testing.T) {
	for chance, text := range map[string]string{
		"a vague term":  "The room is booked in my name and paid for.",
		"a French word": "We will pay it at our discretion if you ask us to.",
		"no one addressed": "Regulators said that the settlement accounts of two brokers were frozen after payments to an offshore trust came to light, " +
			"and that new accounts had been opened to receive the money.",
		"ordinary prose": "There is no fee for using the platform. Please try it yourself and send any problems to me. We expect a third of our business to go through it.",
	} {
		if got := Text(text); !slices.Equal(got, []string{SuspectedFraud}) {
			t.Errorf("%s: got %v", chance, got)
		}
	}
}

func TestOrdinaryProseAroundAPlainPhraseHidesNoHardStop(t *testing.T) {
	filler := strings.Repeat("the committee met on Tuesday to review the draft report and the agenda for the spring, ", 2)
	for phrase, signal := range map[string]string{
		"bank details have changed":   BankDetailChange,
		"we no longer bank with them": BankDetailChange,
		"pay by Western Union":        OffPlatformPaymentRequest,
		"ship before payment":         ShipBeforePayment,
	} {
		if got := Text(filler + phrase + ", " + filler); !slices.Equal(got, []string{signal}) {
			t.Errorf("%q: got %v", phrase, got)
		}
	}
}

func TestAForeignTermAmidEnglishStillReachesAPerson(t *testing.T) {
	if Text("Please note that our Bankverbindung has changed, and tell the team that we need it in the system today.") == nil {
		t.Error("it raises nothing")
	}
}
