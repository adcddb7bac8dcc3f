package prose

import "testing"

func TestARemarkPassesAndItsTwinDoesNot(t *testing.T) {
	for remark, twin := range map[string]string{
		"The office is behind the station.":           "The office car is behind the station.",
		"The lockers are on the second floor.":        "Your locker is on the second floor.",
		"The factory is in Porto.":                    "The factory is on schedule.",
		"The canteen closes at 14:00 on Friday.":      "The canteen closes for 3 weeks at USD 5 a head.",
		"The works council meets on Monday.":          "The works council meets Maria on Monday.",
		"The guide explains how the forms are filed.": "The guide explains how refunds are paid.",
		"We manufacture garden tables.":               "We manufacture garden tables by Friday.",
		"I hadn't realised.":                          "I hadn't realised you are right.",
		"This is Ana from the export desk.":           "This is Final.",
		"Das Büro ist am 3. Mai geschlossen.":         "Das Büro liefert am 3. Mai.",
		"El comedor está en la segunda planta.":       "El coche de la oficina está en el garaje.",
		"La cantine est au sous-sol.":                 "La cantine est aux frais de la société.",
		"食堂在三楼。":                                      "食堂在三楼管饭。",
	} {
		if found := scanner.Scan(template(remark)); len(found) > 0 {
			t.Errorf("%q: found %v", remark, found)
		}
		if len(scanner.Scan(template(twin))) == 0 {
			t.Errorf("%q passed", twin)
		}
	}
}

func TestAPolicysWordIsFoundInARemark(t *testing.T) {
	expect(t, NewScanner(Options{Words: map[string][]string{"benefits": {"park", "gym"}}}), map[string]string{
		"The gym is in the basement.":        "benefits",
		"The car park is behind the office.": "benefits",
		"The canteen is in the basement.":    "",
	})
}

func TestAFieldHasNoPlaceInARemark(t *testing.T) {
	if body := "The office opens on Monday, {lead_time_range}."; len(scanner.Scan(template(body))) == 0 {
		t.Errorf("%q passed", body)
	}
}
