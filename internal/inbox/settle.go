package inbox

func (in *Inbox) settle(v *visit) error {
	p, err := in.Gate.Settle(v.ctx(), v.caller, v.r.PathValue("id"), v.note())
	return v.answered(p, err, "Marked as dealt with.")
}
