package record

import (
	"slices"

	"example.com/pinfall/score/merge"
	"example.com/pinfall/score/series"
)

// Shared is a series as it is passed on without its roster.
type Shared struct {
	series.Series
	// Stored is the text of its record. A link of version 1 or 2 has none, and only an alias for the series and numbers for its bowlers.
	Stored string
	// Joins has the other ids of its bowlers, which an earlier copy may have.
	Joins series.Joins
}

// Excerpt returns a copy of r that holds no more than part, which is its body less whatever is private or in the bin.
// It merges like the whole. A value that part has changed, such as a name that the roster gave it, gives way to any other.
func (r *Record) Excerpt(part Body) (*Record, error) {
	if s, isSeries := part.(series.Series); isSeries && s.Created == 0 && s.SameContent(r.Series()) {
		if h := r.history(); len(h.Stamps)+len(h.Others)+len(h.Mended) == 0 { // as most of a league's matches are
			whole := bare(part)
			whole.Text = withTail(whole.body(), tail{History: h})
			return whole, nil
		}
	}
	return r.excerptByField(part)
}

func (r *Record) excerptByField(part Body) (*Record, error) {
	fields, shown := r.open()
	known := bare(part)
	values, rules := known.values(), kindOf(r.Key).rules
	altered := merge.Values{}
	for p, value := range values {
		if shown[p] != value && !p.IsOrder() {
			altered[p] = value
		}
	}
	kept := fields.Only(func(p merge.Path) bool {
		// That something was cleared or removed tells nothing of what it was, and must travel like any change.
		gone := fields.Cleared(p) || p.IsItem() && shown[p] != merge.Present
		return values[p] != merge.None || gone && values.HasOwners(p) && !rules.Minor(p)
	})
	return build(r.Key, kept.Suggest(altered), known)
}

// WithoutNameOf returns a copy of the roster that says nothing of a person's name.
func (r *Record) WithoutNameOf(id series.BowlerID) (*Record, error) {
	fields, _ := r.open()
	name := merge.Root.Key("people").Item(string(id)).Key("name")
	return r.changed(fields.Only(func(p merge.Path) bool { return p != name }), RosterKey, nil)
}

// Empty returns the change that forgets what went to the bin at the given times: the whole record, or games
// of it. That they were deleted stays, so that an older copy does not bring them back.
func (r *Record) Empty(times []int64) Change {
	fields, shown := r.open()
	for p, value := range shown {
		if p.IsItem() && slices.ContainsFunc(times, func(at int64) bool { return value == timeValue(at) }) {
			fields = fields.Without(p)
		}
	}
	emptied, err := r.changed(fields, r.Key, nil)
	if err != nil {
		return Change{}
	}
	return Replace(r, emptied)
}
