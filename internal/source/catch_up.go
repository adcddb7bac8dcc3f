package source

import (
	"context"
	"time"
)

// CatchUp returns once every data file that has changed on the disk has been read, as Watch
// would read it in a moment. It gives up on a file whose writer does not leave it alone.
func (p *Project) CatchUp(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, shrunkStillFor+2*time.Second)
	defer cancel()
	for p.behind() {
		if p.look(onceStill); !p.behind() {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollEvery):
		}
	}
}

func (p *Project) behind() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, l := range p.loaded {
		if l.file.known && !same(stat(l.file.path), l.file.asRead) {
			return true
		}
	}
	return false
}
