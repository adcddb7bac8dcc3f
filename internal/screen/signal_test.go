package screen

import (
	"slices"
	"testing"
)

func TestEachHardStopIsFoundInEachLanguage(t *testing.T) {
	for signal, texts := range map[string][]string{
		BankDetailChange: {
			"Our bank details have changed.", "Bitte beachten Sie unsere neue Bankverbindung.",
			"Hemos cambiado de banco.", "Voici nos nouvelles coordonnées bancaires.", "我司收款账户已变更。",
		},
		OffPlatformPaymentRequest: {
			"Can I pay by Western Union?", "Wir zahlen lieber außerhalb der Plattform.",
			"Le pago a su cuenta personal.", "Je peux payer en bitcoin.", "我们私下转账吧。",
		},
		ShipBeforePayment: {
			"Please ship before payment.", "Bitte liefern Sie vor Zahlungseingang.",
			"Envíen la mercancía antes del pago.", "Expédiez sans attendre le virement.", "请先发货，货款下周付。",
		},
	} {
		for _, text := range texts {
			if got := Text(text); !slices.Equal(got, []string{signal}) {
				t.Errorf("Text(%q) = %v, want %s", text, got, signal)
			}
		}
	}
}
