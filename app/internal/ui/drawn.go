package ui

// Drawn is the values that a list of components last had. go-app compares a field
// part by part, and by reflection, unless it points to the very value that it has.
type Drawn[T comparable] []*T

// Same returns the value that the ith component has already if that is equal, and otherwise a new one.
func (drawn *Drawn[T]) Same(i int, value T) *T {
	for len(*drawn) <= i {
		*drawn = append(*drawn, nil)
	}
	if last := (*drawn)[i]; last == nil || *last != value {
		(*drawn)[i] = new(value)
	}
	return (*drawn)[i]
}
