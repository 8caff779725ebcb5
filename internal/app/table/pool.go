package table

import "context"

// Pool bounds how many computers think at once, first come first served, so
// that thinking never crowds out people's moves.
type Pool struct{ slots, long chan struct{} }

func newPool(size int) *Pool {
	return &Pool{slots: make(chan struct{}, size), long: make(chan struct{}, max(1, size/2))}
}

// Think waits for a free slot and does the work, unless ctx ends first. It is
// for work about as long as one move, such as a hint.
func (p *Pool) Think(ctx context.Context, work func()) error {
	return occupy(ctx, p.slots, work)
}

// Study is Think for long work, such as a review. Long work together takes at
// most half of the slots, so that games go on.
func (p *Pool) Study(ctx context.Context, work func()) (err error) {
	if refused := occupy(ctx, p.long, func() { err = p.Think(ctx, work) }); refused != nil {
		return refused
	}
	return err
}

func occupy(ctx context.Context, slots chan struct{}, work func()) error {
	select {
	case slots <- struct{}{}:
		defer func() { <-slots }()
		work()
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
