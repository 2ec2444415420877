package rforest

// #include <rforest.h>
import "C"

import "encoding/json"

// A Node is a split or a leaf of a tree.
type Node struct {
	Depth       int
	Left, Right int // the children's indices; -1 at a leaf

	// At a split, a row goes left if its level is in LeftLevels or, where that is nil, if its
	// number is at most Threshold.
	Feature     string
	Threshold   float64
	LeftLevels  []string
	MissingLeft bool

	NRows    int // distinct rows
	Weight   float64
	Impurity float64
	Values   map[string]float64 // by class or output
}

// IsLeaf reports whether the node has no children.
func (n Node) IsLeaf() bool { return n.Left < 0 }

// TreeNodes gives the nodes of one tree, the root first.
func (f *Forest) TreeNodes(tree int) ([]Node, error) {
	if err := notNegative("tree", tree); err != nil {
		return nil, err
	}
	t, err := inspect(f, asTable, func(out **C.rf_table) *C.rf_error {
		return C.rf_tree_nodes(f.handle, C.size_t(tree), out)
	})
	if err != nil {
		return nil, err
	}
	nodes := make([]Node, t.NRows())
	for row := range nodes {
		node := Node{
			Depth:       t.integer("depth", row),
			Left:        t.integer("left", row),
			Right:       t.integer("right", row),
			Feature:     t.text("feature", row),
			Threshold:   t.number("threshold", row),
			MissingLeft: t.number("missing_left", row) == 1,
			NRows:       t.integer("n_rows", row),
			Weight:      t.number("weight", row),
			Impurity:    t.number("impurity", row),
			Values:      t.family("value:", row),
		}
		if levels := t.text("left_levels", row); levels != "" {
			if err := json.Unmarshal([]byte(levels), &node.LeftLevels); err != nil {
				return nil, wrap(ErrInternal, "cannot read a split's levels", err)
			}
		}
		nodes[t.integer("node", row)] = node
	}
	return nodes, nil
}

// TreeGraphviz gives one tree as Graphviz text, down to maxDepth, or whole if that is 0.
func (f *Forest) TreeGraphviz(tree, maxDepth int) (string, error) {
	if err := notNegative("tree", tree); err != nil {
		return "", err
	}
	if err := notNegative("maxDepth", maxDepth); err != nil {
		return "", err
	}
	var graph *C.rf_bytes
	err := f.reading(func() error {
		return check(C.rf_tree_graphviz(f.handle, C.size_t(tree), C.size_t(maxDepth), &graph))
	})
	if err != nil {
		return "", err
	}
	defer C.rf_bytes_free(graph)
	return string(view(graph)), nil
}
