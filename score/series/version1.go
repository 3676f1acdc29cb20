package series

import (
	"encoding/json"
	"slices"
	"strings"
)

// Version 1 of the record kept league settings, averages and handicaps once for
// the whole series, and one ball's name for a line. It is upgraded as it is
// read, and replaced only when its series next changes, so there is no
// migration to interrupt.

type recordV1 struct {
	fields
	League *Terms `json:"league"`
	Teams  [2]struct {
		Name string `json:"name"`
		Figures
	} `json:"teams"`
	Bowlers []bowlerV1 `json:"bowlers"`
	Games   []struct {
		Format
		Lines []struct {
			lineRecord
			Ball string `json:"ball"`
		} `json:"lines"`
	} `json:"games"`
}

type bowlerV1 struct {
	Bowler
	Figures
}

// NameFromVersion1 returns a name as version 1 stored it, where "You" stood for none.
func NameFromVersion1(name string) string {
	if name == "You" {
		return ""
	}
	return name
}

func upgradeVersion1(data []byte) (record, error) {
	var old recordV1
	if err := json.Unmarshal(data, &old); err != nil {
		return record{}, err
	}
	s := Series(old.fields)
	for t := range s.Teams {
		s.Teams[t].Name = old.Teams[t].Name
	}
	for _, b := range old.Bowlers {
		s.Bowlers = append(s.Bowlers, Bowler{ID: b.ID, Name: NameFromVersion1(b.Name)})
	}
	var games []gameRecord
	for i, g := range old.Games {
		game := gameRecord{Game: Game{ID: GameID(i + 1), Format: g.Format}, Terms: old.League}
		for _, l := range g.Lines {
			l.ensureLine()
			l.Figures, l.Gear = old.figures(*l.Line), Throughout(s.Carry(GearNamed(l.Bowler, l.Ball)))
			game.Lines = append(game.Lines, l.lineRecord)
		}
		games = append(games, game)
	}
	return record{Version: RecordVersion, fields: fields(s), Games: games}, nil
}

func (r *recordV1) figures(l Line) Figures {
	if l.IsTeam() {
		return r.Teams[l.Team].Figures
	}
	i := slices.IndexFunc(r.Bowlers, func(b bowlerV1) bool { return b.ID == l.Bowler })
	// A bowler whose place fell vacant lent it their handicap by mistake. One typed for a vacancy as such stands.
	if i < 0 || l.Entry == Vacant && !strings.HasPrefix(strings.ToLower(r.Bowlers[i].Name), "vacan") {
		return Figures{}
	}
	return r.Bowlers[i].Figures
}
