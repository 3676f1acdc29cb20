package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/pinfall/app/internal/store/database"
	"example.com/pinfall/score"
	"example.com/pinfall/score/drill"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/recognise"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

func newSeason(name string) league.Season {
	return league.New(name, league.Defaults(score.TenPin), series.DateOf(time.Now()), 10, time.Now().UnixMilli())
}

// rename changes a season as its tab last had it.
func (t *tab) rename(s *league.Season, name string) {
	t.phone.Helper()
	before := *s
	s.Name = name
	t.apply(record.Update(before, *s))
}

// wantSeasons checks their names, with a star on those in the bin.
func (t *tab) wantSeasons(want ...string) {
	t.phone.Helper()
	all, err := t.Documents(series.SeasonDocument)
	t.phone.must(err)
	var got []string
	for _, r := range all {
		if s, kept := r.Body.(league.Season); kept && r.Live() {
			got = append(got, s.Name)
		} else if kept {
			got = append(got, s.Name+"*")
		}
	}
	if !slices.Equal(got, want) {
		t.phone.Errorf("the seasons are %q, want %q", got, want)
	}
}

func TestDocumentsAreKeptByKindAndNotReadAtStart(t *testing.T) {
	onPhone(t, func(p *phone) {
		a := p.open()
		a.apply(record.Create(newSeason("Monday")))
		d, err := drill.New(a.Roster().Me, series.DateOf(time.Now()), score.TenPin, score.PinsOf(10))
		p.must(err)
		d, _ = d.Add("run", drill.Made)
		a.apply(record.Create(d))
		if _, err := a.Apply(Step{Change: record.Create(drill.Drill{})}); err == nil {
			t.Error("a drill with no id was kept")
		}
		a.wantHealth(healthy)
		p.kill()
		p.tamper(database.Bulk, documentPrefix+"season/bad", "{")

		b := p.open()
		b.wantHealth(healthy) // it would have found the damaged one
		b.wantSeasons("Monday")
		b.wantAside("bulk/"+documentPrefix+"season/bad", "{", false)
		if drills, err := Live[drill.Drill](b.Library); err != nil || len(drills) != 1 || drills[0].ID != d.ID || len(drills[0].Shots()) != 1 {
			t.Errorf("drills = %+v, %v", drills, err)
		}
	})
}

func TestADocumentIsRescuedLikeABall(t *testing.T) {
	seemsToFail := func(mode database.Access, commit func() error) error {
		if err := commit(); err != nil || mode == database.ReadOnly {
			return err
		}
		return database.ErrFull
	}
	for _, f := range []fault{fullDisk, seemsToFail} {
		onPhone(t, func(p *phone) {
			a, s := p.open(), newSeason("")
			a.rename(&s, "M")
			a.setFault(f)
			a.rename(&s, "Mo")
			a.rename(&s, "Mon")
			a.wantHealth(Health{Err: database.ErrFull, Rescued: true})
			a.wantSeasons("Mon")
			p.kill()
			b := p.open()
			b.wantHealth(healthy)
			b.wantSeasons("Mon")
			b.wantDifferences()
		})
	}
}

func TestTwoTabsOnOneDocument(t *testing.T) {
	onPhone(t, func(p *phone) {
		a, b, s := p.open(), p.open(), newSeason("")
		var heard atomic.Bool
		b.Watch(func(e Event) { heard.CompareAndSwap(false, e == RecordsChanged) })
		if a.rename(&s, "Monday"); !heard.Load() {
			t.Error("the other tab heard nothing")
		}
		b.wantSeasons("Monday")
		b.rename(new(s), "Tuesday")
		a.rename(&s, "Friday") // without having read Tuesday
		a.wantSeasons("Tuesday")
		b.wantDifferences("Tuesday/Friday")
	})
}

func TestDocumentsGoThroughTheBinAndBackups(t *testing.T) {
	onPhone(t, func(p *phone) {
		a, s := p.open(), newSeason("Monday")
		a.apply(record.Create(s))
		older := a.backup()
		undo := a.apply(record.Delete(record.KeyOf(s), time.Now().UnixMilli()))
		a.wantSeasons("Monday*")
		p.must(a.Undo(undo))
		a.wantSeasons("Monday")
		a.apply(record.Delete(record.KeyOf(s), time.Now().UnixMilli()))

		a = p.emptyBin()
		a.wantSeasons()
		if text := p.table(database.Bulk)[documentPrefix+"season/"+string(s.ID)]; text == "" || strings.Contains(text, "Monday") {
			t.Errorf("the record of the deletion is %q", text)
		}
		a.restore(older, recognise.Options{})
		a.wantSeasons("Monday*")
		undo = a.restore(older, recognise.Options{Revive: true})
		a.wantSeasons("Monday")
		p.must(a.Undo(undo))
		a.wantSeasons("Monday*")
	})
}

func TestPreferencesAndUnsentTextOutlastAReload(t *testing.T) {
	onPhone(t, func(p *phone) {
		a := p.open()
		a.SetPreference("pace", "off")
		a.KeepUnsent("pace", "typed")
		a.KeepUnsent("long", "short at first")
		a.KeepUnsent("long", strings.Repeat("x", MaxLocal+1))
		b := a.reload()
		if got := []string{b.Preference("pace"), b.Unsent("pace"), b.Unsent("long")}; !slices.Equal(got, []string{"off", "typed", ""}) {
			t.Errorf("came back with %.20q", got)
		}
		b.KeepUnsent("pace", "")
		if left := p.local.Locals(""); len(left) != 1 {
			t.Errorf("left in localStorage: %v", left)
		}
	})
}

func TestARehearsalReachesTheWatchersAndChangesNothing(t *testing.T) {
	onPhone(t, func(p *phone) {
		a := p.open()
		a.bowl("7")
		locals, records := p.local.Locals(""), p.table(database.Series)
		var events []Event
		a.Watch(func(e Event) { events = append(events, e) })
		a.Rehearse()
		a.settle()
		if !slices.Equal(events, []Event{HealthChanged}) || !slices.Equal(p.local.Locals(""), locals) || !maps.Equal(p.table(database.Series), records) {
			t.Errorf("raised %v, and left %v and %v", events, p.local.Locals(""), p.table(database.Series))
		}
	})
}

func TestANewerReleasesDocumentIsNotOverwritten(t *testing.T) {
	onPhone(t, func(p *phone) {
		a, s := p.open(), newSeason("")
		a.rename(&s, "Monday")
		key := documentPrefix + "season/" + string(s.ID)
		newer := strings.Replace(p.table(database.Bulk)[key], `"version":`, `"version":9`, 1)
		p.tamper(database.Bulk, key, newer)
		a.rename(&s, "Tuesday")
		a.wantAside("bulk/"+key, newer, true)
		if p.wantText(database.Bulk, key, newer); !errors.Is(a.Health().Err, ErrOverNewer) || !a.Health().Rescued {
			t.Errorf("health = %+v", a.Health())
		}
	})
}

func TestAQueryShowsOnlyWhatNoChangeHasOvertaken(t *testing.T) {
	onPhone(t, func(p *phone) {
		a, s := p.open(), newSeason("")
		page := make(chan func(), 100)
		var shown []string
		q := a.Query(func(work func() func()) { go func() { page <- work() }() }, func() func() {
			seasons, _ := Live[league.Season](a.Library)
			return func() { shown = append(shown, fmt.Sprint(len(seasons))) }
		})
		draw := func() {
			for synctest.Wait(); len(page) > 0; synctest.Wait() {
				(<-page)()
			}
		}
		synctest.Wait()
		a.rename(&s, "Monday")
		draw()
		q.Stop()
		a.apply(record.Create(newSeason("Friday")))
		if draw(); !slices.Equal(slices.Compact(shown), []string{"1"}) {
			t.Errorf("it showed %q", shown)
		}
	})
}
