package score_test

import (
	"testing"

	"example.com/pinfall/score"
)

func TestThereAre459Splits(t *testing.T) {
	splits := 0
	for leave := range score.AllPins + 1 {
		if leave.IsSplit() {
			splits++
		}
	}
	if splits != 459 {
		t.Errorf("%d leaves are splits, want 459", splits)
	}
}

func TestNamedLeaves(t *testing.T) {
	for _, c := range []struct {
		name  string
		pins  []int
		split bool
	}{
		{"7-10", []int{10, 7}, true},
		{"3-10", []int{3, 10}, true},
		{"5-6", []int{5, 6}, true},
		{"2-3", []int{2, 3}, true},
		{"4-5-8", []int{4, 5, 8}, true},
		{"2-7-8", []int{2, 7, 8}, true},
		{"2-8", []int{2, 8}, false},
		{"3-9", []int{3, 9}, false},
		{"2-4-5", []int{2, 4, 5}, false},
		{"6-10", []int{6, 10}, false},
		{"1-2-10", []int{1, 2, 10}, false},
		{"", []int{0, 11, -1}, false},
	} {
		if leave := score.PinsOf(c.pins...); leave.String() != c.name || leave.IsSplit() != c.split {
			t.Errorf("PinsOf(%v) = %q, split %t; want %q, split %t", c.pins, leave, leave.IsSplit(), c.name, c.split)
		}
	}
}
