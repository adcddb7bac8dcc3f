package message

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Boilerplate is known by its wording, in two steps. A paragraph must use a
// formula that only footers and banners use. Then each of its sentences must be
// made of the words that they use, so that anything else said there is kept.

//go:embed boilerplate.txt
var boilerplateExamples string

var boilerplateWords = sync.OnceValue(func() map[string]bool {
	_, examples, _ := strings.Cut(boilerplateExamples, "\n\n")
	return setOf(strings.Join(stems(examples), " "))
})

var (
	// What a gateway or a device adds. It may stand anywhere.
	machineFormula = regexp.MustCompile(strings.Join([]string{
		`^\W*(?:caution|warning|attention|notice|achtung|aviso|atención)?\W*(?:this is an )?(?:external|extern[eo]?)\b`, `outside (?:of )?(?:the|your|our) \pL+`,
		`external (?:sender|source|e-?mail|address)`, `(?:do not|don't|never|before) (?:click|open)`, `often get e-?mail from`, `(?:scanned|checked) (?:for|by)`, `virus-free`,
		`^sent (?:from|via|with|using) `, `^get outlook`, `außerhalb (?:der|des|ihrer|ihres|unser)`, `externe[nm]? (?:absender|e-mail)`, `nicht häufig e-mails`, `^(?:gesendet )?von meinem `,
		`fuera de (?:la|su) `, `(?:remitente|correo) externo`, `^enviado (?:desde|do) `, `l'extérieur de`, `(?:expéditeur|courriel|e-mail|message) externe`, `^envoyé (?:de|depuis) `,
		`^inviato da `, `外部邮件|来自.{0,4}外部|^发自我的`,
	}, "|"))
	// What a firm has added to all its mail.
	legalFormula = regexp.MustCompile(strings.Join([]string{
		`confidential|intended (?:recipient|solely|only|for|exclusively)|addressee|(?:in|by) (?:error|mistake)|liability|disclaimer|unauthori[sz]ed`,
		`\bprint|paper copy|go green|the environment|registered (?:in|office|no|number|address|company|charity)|privacy|data protection|personal data|monitored|binding|legally`,
		`proprietary|personal information|general terms|trading conditions|privilege|views|opinions|(?:terms and|general) conditions|standard terms|never (?:change|ask|notify|inform)|fraud|cyber|viruses|working (?:hours|day|pattern)|work flexibly|traditional (?:owners|custodians)`,
		`vertraulich|adressat|irrtümlich|haftung|unbefugt|druck|umwelt|datenschutz|personenbezogen|amtsgericht|registergericht|geschäftsführ|sbedingungen|empfänger|vorstand`,
		`confiden[ct]i|destinat[aá]|por error|imprim|ambiente|datos personales|protección de datos|privacidad|rectificación|registro mercantil`,
		`par erreur|responsabilité|environnement|données personnelles|données à caractère|au capital|conditions générales|riservat|per errore|stampa|vertrouwelijk`,
		`保密|机密|收件人|误收|打印|免责|病毒`,
	}, "|"))
	// People speak of themselves, and footers do not.
	firstPerson = setOf(`i me my ich mir mich mein meine yo mi mis je j moi mon ma mes 我`)
	// A footer names addresses and numbers of its own.
	particulars = regexp.MustCompile(`\S*(?:[@\d]|www\.|://)\S*`)
)

// No footer has a longer paragraph.
const maxNotice = 4000

// noticeIn reports whether a paragraph may hold boilerplate. Above the
// signature one legal word is not enough: "This mail is confidential" may open a grievance.
func (o *ownText) noticeIn(paragraph string, each []piece, signed bool) bool {
	if len(paragraph) > maxNotice {
		return false
	}
	formulas := 0
	for _, p := range each {
		if !o.isBoilerplate(p.text) {
			continue
		}
		text := strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(p.text, "’", "'")), " "))
		if machineFormula.MatchString(text) {
			return true
		}
		if !strings.HasSuffix(text, "?") || signed {
			formulas += len(legalFormula.FindAllString(text, 3))
		}
	}
	return formulas >= 3 || formulas > 0 && signed
}

// isBoilerplate reports whether at most one word in five of a sentence is new to footers.
func (o *ownText) isBoilerplate(sentence string) bool {
	words := stems(particulars.ReplaceAllString(withoutNames(sentence), " "))
	unknown := 0
	for _, word := range words {
		if !boilerplateWords()[word] && !o.names[word] {
			unknown++
		}
	}
	if unknown*5 > len(words) {
		return false
	}
	return !slices.ContainsFunc(words, func(word string) bool { return firstPerson[word] }) || ownHabit.MatchString(sentence)
}

// The two kinds of boilerplate that do say "my": a phone's line, and a note on working hours.
var ownHabit = regexp.MustCompile(`(?i)^(?:sent|enviado|envoyé|发自)|my working (?:hours|day|pattern)|work flexibly|expect you to reply`)

// withoutNames drops the capitalised words that follow another, as in "Baltic
// Inn Group", unless the whole sentence is written so.
func withoutNames(sentence string) string {
	words := strings.Fields(sentence)
	if !slices.ContainsFunc(words, startsLower) {
		return sentence
	}
	var kept []string
	for i, word := range words {
		if startsLower(word) || (i == 0 || startsLower(words[i-1])) && (i == len(words)-1 || startsLower(words[i+1])) {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}

// stems gives the first letters of each word in lower case, and each Chinese character.
func stems(text string) (found []string) {
	const letters = 6
	var word []rune
	for _, r := range text + " " {
		han := unicode.Is(unicode.Han, r)
		if unicode.IsLetter(r) && !han {
			word = append(word, unicode.ToLower(r))
			continue
		}
		if len(word) > 0 {
			found, word = append(found, string(word[:min(len(word), letters)])), word[:0]
		}
		if han {
			found = append(found, string(r))
		}
	}
	return found
}
