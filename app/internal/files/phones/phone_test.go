package phones

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/files/backup"
	"example.com/pinfall/app/internal/files/link"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/page/share"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/store/memory"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/league/totals"
	"example.com/pinfall/score/recognise"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/session"
	"example.com/pinfall/score/stats/digest"
)

var firstNight = series.Date{Year: 2026, Month: time.September, Day: 1}

// phone is the app without its screens: a library and a desk, and what the pages do with them. It needs a synctest bubble.
type phone struct {
	*desk.Desk
	*store.Library

	t  *testing.T
	db *memory.Database
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPhone(t *testing.T, owner string) *phone {
	time.Sleep(time.Minute)
	p := &phone{t: t, db: &memory.Database{}}
	if p.restart(); owner != "" {
		p.Do(func(s *session.Session) error { return s.Rename(p.Roster().Me, owner) }, "")
	}
	return p
}

func (p *phone) restart() {
	synctest.Wait()
	p.Library = store.On(p.db, &memory.Tab{})
	p.Desk = desk.New(p.Library, desk.World{
		Now:        func() series.Start { return series.Start{Today: firstNight, Now: time.Now().UnixMilli()} },
		Background: func(work func() func()) { work()() },
		Kept:       func() {},
	})
}

// settle waits until all is saved, and the sheet shows it.
func (p *phone) settle() {
	p.t.Helper()
	time.Sleep(time.Second)
	p.LibraryChanged(store.OpenChanged)
	if h := p.Health(); h != (store.Health{Saved: true}) {
		p.t.Fatalf("health is %+v, with %+v", h, p.SetAside())
	}
}

func (p *phone) apply(c record.Change) {
	defer p.settle()
	must(p.Apply(store.Step{Change: c, Label: "done"}))
}

func (p *phone) everything() series.Collection { return must(p.Everything(nil)) }

// message is what one phone passes to another.
type message struct{ file, link string }

func (p *phone) backup() message {
	return message{file: string(must(backup.Write(store.WithoutBlanks(p.everything()), nil)))}
}

func (p *phone) leagueFile(id series.LeagueID) message {
	return message{file: string(must(stored.File(p.Library, record.KeyOf(league.Season{ID: id}), nil)))}
}

// link is empty if nothing is bowled in the game.
func (p *phone) link(id series.ID, game int) message {
	payload, _ := link.Encode(must(p.Record(id.Key())), link.Excerpt(must(p.Load(id)), game), p.Roster().Joins)
	return message{link: payload}
}

func (p *phone) receive(m message) (plan recognise.Plan) {
	p.t.Helper()
	defer p.settle()
	if m.link != "" {
		must(share.Add(p.Library, must(link.Decode(m.link)), recognise.Options{Unnamed: "Friend"}))
		return plan
	}
	have := p.everything()
	if plan = recognise.Restore(have, must(backup.Read([]byte(m.file), nil)).Collection, recognise.Options{Unnamed: "Friend"}); plan.Err != nil {
		p.t.Fatal(plan.Err)
	}
	if plan.Changes() || plan.OnlyLearns() {
		must(p.Commit(store.Step{Change: plan.Change(have), Label: "restored"}))
	}
	return plan
}

// exchange passes backups round until none brings anything.
func exchange(phones ...*phone) {
	for round, changed := 0, true; changed; round++ {
		if changed = false; round == 5 {
			phones[0].t.Fatalf("the phones never settle:\n%s\n%s", phones[0].backup().file, phones[1].backup().file)
		}
		for i, from := range phones {
			plan := phones[(i+1)%len(phones)].receive(from.backup())
			changed = changed || plan.Changes() || plan.OnlyLearns()
		}
	}
}

func (p *phone) differences() (found []record.Difference, of []*record.Record) {
	for _, r := range must(p.Differing(func(record.Key, *digest.Series) bool { return true })) {
		for _, d := range r.Differences() {
			found, of = append(found, d), append(of, r)
		}
	}
	return found, of
}

func (p *phone) wantDifferences(want ...string) {
	p.t.Helper()
	var got []string
	found, of := p.differences()
	for i, d := range found {
		said := words.Difference(of[i], d, p.Roster(), false)
		got = append(got, said.Question+" "+said.Keep+" | "+said.Take)
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("the differences are %q, want %q", got, want)
	}
}

// wantHistory checks each series' totals, as "Ann 150 Bob 160".
func (p *phone) wantHistory(want ...string) {
	p.t.Helper()
	var got []string
	for _, d := range must(p.Digests()) {
		var lines []string
		for _, l := range d.Lines {
			if l.Begun {
				lines = append(lines, fmt.Sprint(l.Name, " ", l.Total))
			}
		}
		got = append(got, strings.Join(lines, " "))
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("History lists %q, want %q", got, want)
	}
}

// newLeague makes a league of two-bowler teams, from names that are matched to the phone's people.
func (p *phone) newLeague(names ...string) league.Season {
	s := league.New("Tuesday", league.Defaults(score.TenPin), firstNight, 3, 1)
	s.Lineup, s.Games = 2, 2
	for i, name := range names {
		if i%2 == 0 {
			s = s.WithTeam(league.NewTeam("Team " + name))
		}
		s = s.WithBowler(league.Bowler{ID: p.Named(name).ID, Name: name, Team: s.Teams[i/2].ID, Entering: series.Some(150 + i)})
	}
	s = s.Scheduled(1)
	p.apply(record.Create(s))
	return s
}

// grid is a match's page of totals, which saves each action.
type grid struct {
	*totals.Grid

	p      *phone
	before series.Series
}

// openGrid returns nil if the team has no match.
func (p *phone) openGrid(id series.LeagueID, week int, team series.TeamID) *grid {
	table := must(stored.Table(p.Library, id))
	m := table.Match(week, team)
	if m == nil {
		return nil
	}
	opened, before, err := stored.Open(p.Library, table, m, series.ByTotal)
	return &grid{totals.New(must(table, err), opened, false), p, before}
}

func (g *grid) save() {
	if err := stored.Save(g.p.Library, g.before, g.Series(), ""); err != nil {
		g.p.t.Fatal(err)
	}
	g.before = g.Series()
	g.p.settle()
}

func (g *grid) enter(game, line, total int) {
	lines := g.Series().Games[game%len(g.Series().Games)].Lines
	l := lines[line%len(lines)]
	for _, row := range g.Rows(l.Team) {
		if row.Line == l.Key() && !row.Handicap {
			g.Select(totals.Cell{Row: row, Game: game % len(g.Series().Games)})
		}
	}
	for _, digit := range fmt.Sprint(total) {
		_ = g.Type(int(digit - '0')) // a cell that takes no score changes nothing
	}
	g.Finish()
	g.save()
}

// standings are those of each of the phone's leagues, as text.
func (p *phone) standings() string {
	var text strings.Builder
	for _, s := range must(stored.Seasons(p.Library)) {
		table := must(stored.Table(p.Library, s.ID))
		fmt.Fprintf(&text, "%s %+v\n", s.Name, table.Standings(table.Part()))
		// Phones that paired a team with different opponents leave a match that does not count, but never a second of one pair.
		for _, d := range table.Extra {
			pair := [2]series.TeamID{d.Teams[series.Home].ID, d.Teams[series.Away].ID}
			isOther := func(team series.TeamInfo) bool { return !slices.Contains(pair[:], team.ID) }
			if m := table.Match(d.Match.Week, pair[series.Home]); m != nil && m.Series != nil && !slices.ContainsFunc(m.Series.Teams[:], isOther) {
				p.t.Errorf("a match is there twice: %+v", d.Teams)
			}
		}
	}
	return text.String()
}
