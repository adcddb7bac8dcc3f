package store

import "strings"

// maxMailWords bounds the bytes that are kept of a mail's words, each of which is kept once.
const maxMailWords = 32_000

// MailWords is a mail's text as a search compares it.
type MailWords string

// WordsOf returns the words of a text. They are never empty.
func WordsOf(text string) MailWords {
	var b strings.Builder
	b.WriteString(" ")
	seen := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		if b.Len() >= maxMailWords {
			break
		}
		if word = Searchable(word[:min(len(word), maxMailWords-b.Len())]); !seen[word] {
			seen[word] = true
			b.WriteString(word + " ")
		}
	}
	return MailWords(storable(b.String()))
}

// AddMailWords lets a search find a new mail's replies by its words.
func (tx *Tx) AddMailWords(mail string, words MailWords) error {
	return tx.do(`INSERT INTO mail_words (mail, heir, words) VALUES ($1, $1, $2)`, mail, string(words))
}

// MailsWithoutWords returns the ids of mails that were stored before their words were kept.
func (q Queries) MailsWithoutWords(limit int) ([]string, error) {
	return collect(q, `SELECT mail FROM mail_words WHERE words = '' ORDER BY mail DESC LIMIT $1`, []any{limit}, scanText)
}

// FillMailWords gives one of those its words, unless it has been erased meanwhile.
func (tx *Tx) FillMailWords(mail string, words MailWords) error {
	return tx.do(`UPDATE mail_words SET words = $2 WHERE mail = $1`, mail, string(words))
}

// PassMailWords lets the words that find one mail's replies find those of a later mail too.
func (tx *Tx) PassMailWords(mail, later string) error {
	return tx.do(`UPDATE mail_words SET heir = $2 WHERE mail = $1 OR heir = $1`, mail, later)
}

// inMail is true of a reply that is not erased, and answers a mail that has the word.
func (c *conditions) inMail(word string) string {
	return `proposals.mail <> '' AND search <> '' AND EXISTS (SELECT 1 FROM mail_words w
		WHERE (w.mail = proposals.mail OR w.heir = proposals.mail) AND ` + c.contains("w.words", word) + `)`
}
