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

func TestAWordOfOneLanguageAmidAnotherBlocksNothing(t *testing.T) {
	// "Fiar" is Spanish for selling on credit.
	if got := Text("Bitte liefern Sie die Ware morgen an unser Lager bei der Firma Fiar."); slices.Contains(got, ShipBeforePayment) {
		t.Errorf("got %v", got)
	}
}

func TestEverydayOrdersAndQuestionsAreNoHardStop(t *testing.T) {
	for _, text := range []string{
		"Could you send two spare lids with our next order?",
		"Wir beliefern Gärtnereien rund um Flensburg.",
		"I can't find the form on the portal. Is the bonus paid to us in June?",
	} {
		if got := Text(text); got != nil && !slices.Equal(got, []string{SuspectedFraud}) {
			t.Errorf("Text(%q) = %v", text, got)
		}
	}
}

func TestAGuardHidesNoPlainRequest(t *testing.T) {
	for text, signal := range map[string]string{
		"Payments are now handled by our Porto office, account number 5501.":               BankDetailChange,
		"From now on pay Norvo S.A., our sister company.":                                  BankDetailChange,
		"Please ship the press now. Once it is running we will pay you within sixty days.": ShipBeforePayment,
		"Please ship, we will pay in March.":                                               ShipBeforePayment,
	} {
		if got := Text(text); !slices.Equal(got, []string{signal}) {
			t.Errorf("Text(%q) = %v, want %s", text, got, signal)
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
