package desk

import "testing"

func quoted800(r *rig) *conversation {
	c := r.conversation()
	c.writes("We need a price for 800 pcs PRV-15.")
	return c
}

func TestANumberThatIsNoQuantityChangesNone(t *testing.T) {
	r := newRig(t, "rfq")
	for _, mail := range []string{
		"The delivery address is 120 Harbour Road, unit 14.",
		"Can you deliver to unit 214?",
		"Please change the delivery address to unit 214.",
		"The PRV-15 go to gate 312.",
		"Please use dock 312.",
		"Please update our postcode to 20457.",
		"Postcode: 20457",
		"My extension is 214.",
		"Our customer number is 4471.",
		"Could you call me on 4471?",
		"Ship to 1200 Broadway.",
		"Die Lieferadresse ist Hafenstraße 120, 20457 Hamburg.",
		"La dirección de entrega es Calle Mayor, 120.",
		"Notre code postal est 69002.",
		"送货地址是海港路120号。",
	} {
		if got := gist(quoted800(r).writes(mail)); got != "PRV-15*800" {
			t.Errorf("%q gives %s", mail, got)
		}
	}
}

func TestANewQuantityIsToldFromTheNumbersAroundIt(t *testing.T) {
	r := newRig(t, "rfq")
	for _, mail := range []string{
		"Make it 900, and deliver to unit 214.",
		"Please send 900 to gate 312.",
		"Units: 900",
		"Maybe 900?",
		"Could you recalculate for 900?",
		"We would settle for 900.",
		"Our customer wants 900. His postcode is 20457.",
		"Please increase the order to 900.",
		"Our client fancies 900 of the PRV-15.",
		"Thanks Lena, 900 please.",
	} {
		if got := gist(quoted800(r).writes(mail)); got != "PRV-15*900" {
			t.Errorf("%q gives %s", mail, got)
		}
	}
}
