package audit

import (
	"encoding/base64"
	"encoding/json"
	"testing"
)

func TestAnAddressIsFoundHoweverItIsWritten(t *testing.T) {
	for address, texts := range map[string]map[string]bool{
		"tom@buyer.example": {
			"请联系tom@buyer.example谢谢": true, "メールはtom@buyer.exampleです": true, "tom@buyer.example로": true, "ติดต่อtom@buyer.exampleครับ": true,
			"وtom@buyer.example": true, "好.tom@buyer.example.谢谢": true, "ｔｏｍ＠ｂｕｙｅｒ．ｅｘａｍｐｌｅ": true, "tom\u200b@buy\u00ader.example": true,
			"?to=tom%40buyer.example&x": true, "to%3DTOM%2540buyer%252Eexample%26x": true, "q=write+to+tom%40buyer.example+now": true,
			"tom%2Bnews%40buyer.example": true, "tom+news%40buyer.example": true, "%D6%D0tom%40buyer.example": true, "100% tom@buyer.example": true,
			"tom&#64;buyer&period;example": true, "&lt;tom&amp;#x40;buyer.example&gt;": true, `{"a":"x\ntom\u0040buyer.example"}`: true,
			`C:\Users\tom@buyer.example\x`: true, "tom@buy=\r\ner.example": true,
			"well...tom@buyer.example...or not": true, "well…tom@buyer.example": true, "he--tom@buyer.example--agreed": true, "tom@buyer.example.pdf": true,
			"tom@buyer.example.tar.gz": true, "tom@buyer.example.Regards": true, "url?u=https-3A__a.example_-3Fto-3Dtom-40buyer.example-26x&d=2": true,
			"u=a.example_tom-2540buyer.example": true, "tom-40buyer.example": true,

			"tom@buyer.example.cn.pdf": false, "tom@buyer.example.shop-2.example": false, "tom@buyer.example--shop.example": false, "tom@buyer.example.co.za": false,
			"kim-2Dtom-40buyer.example": false, "kim-5Ftom-40buyer.example": false, "tom-40buyer.example.org": false, "size-40tom@buyer.example": false,
			"kim.tom@buyer.example": false, "kim-tom@buyer.example": false, "tom@buyer.example.xn--fiqs8s": false,

			"请联系atom@buyer.example谢谢": false, "étom@buyer.example": false, "tom@buyer.example.中国": false, "tom@buyer.example.cn谢谢": false,
			"%61tom%40buyer.example": false, "&#97;tom@buyer.example": false, "tom@buyer.example%2Eorg": false, "tom@buyer.example&#46;org": false,
			"o%27tom%40buyer.example": false, "kim%2Btom%40buyer.example": false, "kim+tom@buyer.example": false, "a=\r\ntom@buyer.example": false,
			"tom+1,kim@buyer.example": false, "tom@buyer.example-shop.example": false, "2tom@buyer.example": false,
		},
		"jörg@müller.example": {"JÖRG@xn--mller-kva.example": true, "j%C3%B6rg%40m%C3%BCller.example": true, "jo\u0308rg@m&uuml;ller.example": true, "jorg@müller.example": false},
		"иван@почта.example":  {"请ИВАН@почта.example": true, "диван@почта.example": false},
	} {
		m := MentionOf(address)
		for text, want := range texts {
			plain, _ := json.Marshal([]string{text})
			file, _ := json.Marshal([]string{base64.StdEncoding.EncodeToString([]byte(text))})
			if m.In([]byte(text)) != want || m.InJSON(plain) != want || m.InJSON(file) != want {
				t.Errorf("%s in %q: want %v", address, text, want)
			}
		}
	}
}
