package inbox

func (in *Inbox) liftStop(v *visit) error {
	p, err := in.Gate.LiftStop(v.ctx(), v.caller, v.r.PathValue("id"))
	return v.answered(p, err, "The stop is lifted. Agents may ask for this again.")
}
