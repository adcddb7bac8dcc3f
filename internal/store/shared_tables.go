package store

import "github.com/countersign-project/countersign/internal/approval"

// The tables that one package writes and others read.
const (
	Deputies       Table[approval.Deputy]   = "deputy"
	StandingGrants Table[approval.Standing] = "standing"
)
