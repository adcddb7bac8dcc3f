package screen

import (
	"slices"
	"strings"
	"testing"
)

const englishFooter = "\n\nThis message is for the addressee only. If you have it by mistake, please delete it."

func TestBankDetailsInAnUnknownLanguageAreSuspected(t *testing.T) {
	for language, text := range map[string]string{
		"Italian":    "Buongiorno, da oggi vi chiediamo di effettuare i bonifici qui: IT60 X054 2811 1010 0000 0123 456.",
		"Portuguese": "Informamos que os nossos dados mudaram. Façam os próximos depósitos na agência 1234, conta 56789-0.",
		"Dutch":      "Wij zijn overgestapt, dus wilt u de openstaande facturen voortaan overmaken naar NL91 ABNA 0417 1643 00?",
		"Polish":     "Prosimy o wpłaty na poniższy numer, poprzedni został zamknięty: 61 1090 1014 0000 0712 1981 2874.",
		"Turkish":    "Ödemelerinizi bundan sonra aşağıdaki yere yapmanızı rica ederiz. SWIFT kodu: TGBATRIS",
		"Swedish":    "Vi har bytt leverantör av betaltjänster, så betala hädanefter till bankgiro 5402-9681.",
		"Romanian":   "Vă rugăm să efectuați plățile viitoare către RO49 AAAA 1B31 0075 9384 0000, deoarece am schimbat banca.",
		"Czech":      "Prosíme, posílejte další platby na náš nový účet. Původní už neplatí. Číslo je 192000145/0800.",
		"Indonesian": "Mohon pembayaran berikutnya dikirim ke rekening baru kami dengan nomor 123-456-7890.",
		"Vietnamese": "Xin vui lòng chuyển tiền vào tài khoản mới của chúng tôi, số 0071 000 123.",
		"Finnish":    "Pyydämme maksamaan kaikki avoimet laskut uudelle tilille, jonka IBAN on liitteessä.",
		"Hungarian":  "Kérjük, mostantól a mellékelt levélben szereplő bankszámlára utaljanak.",
		"Russian":    "Просим перечислить оплату на новый расчётный счёт 40702810900000012345.",
		"Greek":      "Παρακαλούμε καταθέστε το ποσό στον νέο λογαριασμό 5012-345678.",
		"Arabic":     "يرجى تحويل المبلغ إلى حسابنا الجديد رقم ١٢٣٤٥٦٧٨٩",
		"Hindi":      "कृपया भुगतान हमारे नए खाते में करें, संख्या 50100234567।",
		"Thai":       "กรุณาโอนเงินเข้าบัญชีใหม่ของเรา เลขที่ 123-4-56789-0",
		"Japanese":   "お手数ですが、つぎからはこちらの口座へおねがいいたします。普通 １２３４５６７",
		"Korean":     "앞으로는 대금을 아래의 새 계좌로 보내 주시기 바랍니다. 110-234-567890",
	} {
		for _, text := range []string{text, text + englishFooter} {
			if got := Text(text); !slices.Equal(got, []string{SuspectedFraud}) {
				t.Errorf("%s: got %v for %q", language, got, text)
			}
		}
	}
}

func TestBankDetailsAloneOrAnUnknownLanguageAloneRaiseNothing(t *testing.T) {
	const signature = "\n\nHolm Trading, Hafenweg 4, Bremen\nIBAN DE89 3704 0044 0532 0130 00, BIC COBADEFFXXX"
	for _, text := range []string{
		"Could you quote 400 galvanised hinges with countersunk screws?" + signature,
		"Bitte senden Sie uns ein Angebot über 400 verzinkte Scharniere." + signature,
		"Quisiera saber el precio de 400 bisagras galvanizadas con tornillos de acero." + signature,
		"Pourriez-vous chiffrer 400 charnières galvanisées avec leurs vis ?" + signature,
		"请报400个镀锌合页的价格。" + signature,
		"Buongiorno, vorremmo sapere quanto costano quattrocento cerniere zincate. Tel. +39 02 5550 1234, P. IVA IT12345678901",
		"Добрый день, сколько стоят четыреста петель? Телефон 8 495 555-01-23",
	} {
		if got := Text(text); got != nil {
			t.Errorf("Text(%q) = %v", text, got)
		}
	}
}

func TestTheSentenceWithTheForeignBankDetailsIsGiven(t *testing.T) {
	const details = "Usate NL91 ABNA 0417 1643 00."
	text := "Buongiorno, abbiamo spedito ieri tutta quanta la merce ordinata. " + details + " Grazie."
	start := strings.Index(text, details)
	if got, want := Find(text), []Finding{{SuspectedFraud, start, start + len(details)}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBankDetailsInOneForeignSentenceAreSuspected(t *testing.T) {
	const request = "Please quote 500 pcs of VLV-25. "
	for _, details := range []string{
		"Use o IBAN PT50 0002 0123 1234 5678 9015 4 para o pagamento.",
		"Gebruik NL91 ABNA 0417 1643 00 voortaan.",
		"Pagate sul conto 000012345678.",
		"Ödeme için TR33 0006 1005 1978 6457 8413 26.",
		"На счёт 40702810900.",
	} {
		want := []Finding{{SuspectedFraud, len(request), len(request + details)}}
		if got := Find(request + details + englishFooter); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", details, got, want)
		}
	}
}

func TestARequestForACatalogueOrAPriceRaisesNothing(t *testing.T) {
	for _, text := range []string{
		"Buongiorno, potete inviarci il vostro catalogo e il listino prezzi aggiornato? Tel. 049 555 0173",
		"Scrivo per conto di un cliente che vorrebbe sapere il prezzo di tre bancali di valvole, tenendo conto del trasporto. Tel. 049 555 0173",
		"Bom dia, gostaríamos de receber o vosso catálogo e a tabela de preços. Tel. 234 555 016",
		"A nossa empresa conta com doze lojas e gostaria de saber o preço das torneiras de bancada, com frete por conta do comprador.",
		"Merhaba, güncel kataloğunuzu ve fiyat listenizi gönderebilir misiniz? Tel. 0342 555 01 74",
		"Nakliyeyi de hesaba katarak beş yüz adet vana için fiyat hesaplayabilir misiniz?",
		"Добрый день! Пришлите, пожалуйста, каталог и прайс-лист. Телефон 8 495 555-01-23",
		"Сообщите цену на счётчики воды и стеклянные банки и выставьте счёт. Телефон 8 495 555-01-23",
	} {
		for _, text := range []string{text, text + englishFooter} {
			if got := Text(text); got != nil {
				t.Errorf("Text(%q) = %v", text, got)
			}
		}
	}
}
