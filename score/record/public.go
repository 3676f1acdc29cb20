package record

import (
	"slices"

	"example.com/pinfall/score/event"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

// Public returns what other people's phones need of a season or an event: its record, its series and its people's names.
// Of a series that is deleted it has only that fact. Its owner is nobody, so no phone takes another's games for its own.
func Public(all series.Collection, key Key, progress series.Progress) (series.Collection, error) {
	whole, part := SetOf(all), Set{}
	ids := map[string]bool{key.ID: true}
	add := func(r *Record, body Body) (err error) {
		part[r.Key], err = r.Excerpt(body)
		ids[r.ID] = true
		return err
	}
	doc := whole[key]
	if !doc.Live() {
		return series.Collection{}, series.ErrNoGame
	}
	body, members, sheets := publicDocument(doc.Body, all.Roster)
	if err := add(doc, body); err != nil {
		return series.Collection{}, err
	}
	for i, s := range all.Series {
		progress.Report(i, len(all.Series))
		if string(s.Match.League) != key.ID && !slices.Contains(sheets, s.ID) {
			continue
		}
		public := s.Public()
		if s.Deleted != 0 {
			public = series.Series{ID: s.ID, Deleted: s.Deleted}
		}
		if err := add(whole[s.ID.Key()], public); err != nil {
			return series.Collection{}, err
		}
		for _, b := range public.Bowlers {
			members = append(members, b.ID)
		}
	}
	for _, id := range members {
		ids[string(id)] = true
	}
	err := add(whole[RosterKey], all.Roster.Public(ids))
	return part.Collection(), err
}

// publicDocument leaves out members' numbers and the sender's own team. It also returns the people and series that the rest names.
func publicDocument(body Body, roster series.Roster) (public Body, members []series.BowlerID, sheets []series.ID) {
	switch doc := body.(type) {
	case league.Season:
		if doc = doc.Renamed(roster); !doc.OneTeam {
			doc.Own = ""
		}
		for i, b := range doc.Bowlers {
			doc.Bowlers[i].Number, members = "", append(members, b.ID)
		}
		return doc, members, nil
	case event.Event:
		doc = doc.Renamed(roster)
		for _, entrant := range doc.Entrants {
			members = append(members, entrant.ID)
			for _, game := range entrant.Ladder {
				sheets = append(sheets, game.Sheet)
			}
		}
		return doc, members, sheets
	}
	return body, nil, nil
}
