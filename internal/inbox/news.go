package inbox

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
)

// news is what a customer's newer mail has done to a draft that was waiting.
type news struct {
	// Was is the id of that draft.
	Was string
	// ApprovedBy names those who had approved it.
	ApprovedBy  string
	Differences []card.Difference
	// Undrafted says that the earlier mail had no reply yet.
	Undrafted bool
}

// addNews takes the place of the earlier answer where there was none, only a draft.
func (v *visit) addNews(c *cardPage) error {
	was, err := v.visible(c.P.Supersedes)
	if was == nil || c.Earlier == nil || was.End.Code != approval.EndWithdrawn || !c.P.AnswersLaterThan(was) || c.P.Status == approval.Blocked {
		return err
	}
	c.News = &news{Was: was.ID, ApprovedBy: card.List(was.ApprovedBy(), "and"), Differences: c.Earlier.Differences}
	c.News.Undrafted = c.Earlier.Mail == nil || len(c.Earlier.Mail.Body) == 0
	c.Earlier = nil
	return nil
}
