package inbox

// showRecord shows all that the log says of one proposal.
func (in *Inbox) showRecord(v *visit) error {
	r, err := in.Gate.Record(v.ctx(), v.caller, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	return v.render(page{Name: "record", Title: "Record", Section: "/history", Data: r})
}
