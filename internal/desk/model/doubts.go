package model

import "slices"

const (
	doubtRefused    = "The model refused to answer."
	doubtCutOff     = "The model's answer was cut off."
	doubtUnfinished = "The model stopped before it had answered."
	doubtUnreadable = "The model's answer could not be read."
	doubtOverflow   = "The model's server read only part of the mail: its context is too small."
	doubtLongMail   = "The mail is too long, so the model read only its beginning."
)

// maxDoubts keeps a card readable when everything in an answer is wrong.
const maxDoubts = 5

type doubts []string

func (d *doubts) add(doubt string) {
	if len(*d) < maxDoubts && !slices.Contains(*d, doubt) {
		*d = append(*d, doubt)
	}
}
