//go:build !go1.22

package rforest

// A pinner stands in for runtime.Pinner, which came in Go 1.21 and there refuses memory that Go
// does not own. These releases never move heap objects, so keeping one reachable pins it.
type pinner struct{ pinned []any }

func (p *pinner) Pin(pointer any) { p.pinned = append(p.pinned, pointer) }
func (p *pinner) Unpin()          { p.pinned = nil }
