package stats

import "sort"

// sortFunc is [slices.SortFunc] at a fraction of the download: that is compiled
// anew for each type, and this shares one sort that the browser build has already.
func sortFunc[T any](items []T, compare func(a, b T) int) {
	sort.Sort(order{
		length: len(items),
		less:   func(i, j int) bool { return compare(items[i], items[j]) < 0 },
		swap:   func(i, j int) { items[i], items[j] = items[j], items[i] },
	})
}

type order struct {
	length int
	less   func(i, j int) bool
	swap   func(i, j int)
}

func (o order) Len() int           { return o.length }
func (o order) Less(i, j int) bool { return o.less(i, j) }
func (o order) Swap(i, j int)      { o.swap(i, j) }
