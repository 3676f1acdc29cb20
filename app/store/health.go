package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"example.com/pinfall/score/series"
)

// Health says how saving is going. It is comparable.
type Health struct {
	// Saved means that everything kept so far is committed.
	Saved bool
	// Err is why storage is failing, in words for the bowler. It is retried until it works.
	Err error
	// Rescued means that what is not saved has a copy that the next start takes up.
	Rescued bool
	// SetAside counts the unreadable records found so far.
	SetAside int
	// Notice tells the bowler of something done to keep their balls safe. It
	// stays until [Library.DismissNotice].
	Notice string
}

// Event says what to read again.
type Event uint8

// The events.
const (
	// OpenChanged means that the open series changed behind the scoring screen,
	// which must call [Library.Opened] and forget its undo steps.
	OpenChanged Event = iota
	HealthChanged
	HistoryChanged
)

// SetAside is a stored record that this release cannot read, and leaves as it is.
type SetAside struct {
	Key    string `json:"key"`
	Newer  bool   `json:"newer"` // a later release wrote it; otherwise it is damaged
	Reason string `json:"reason"`
	Text   string `json:"text"`
}

// Health returns how saving is going.
func (l *Library) Health() Health {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.health()
}

func (l *Library) health() Health {
	return Health{Saved: !l.unsaved(), Err: l.failure, Rescued: l.rescue.current, SetAside: len(l.aside), Notice: l.notice}
}

// DismissNotice clears [Health.Notice].
func (l *Library) DismissNotice() {
	l.mu.Lock()
	defer l.unlock()
	l.notice = ""
}

// SetAside returns the unreadable records found so far. [Library.Digests] looks for more.
func (l *Library) SetAside() []SetAside {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Values(l.aside), func(a, b SetAside) int { return cmp.Compare(a.Key, b.Key) })
}

func (l *Library) setAside(t table, r row, why error) {
	key := t.path(r.key)
	l.aside[key] = SetAside{Key: key, Newer: errors.Is(why, series.ErrNewerVersion), Reason: why.Error(), Text: r.value}
}

// Watch calls f for each event, from any goroutine, until stop is called.
// f must not block.
func (l *Library) Watch(f func(Event)) (stop func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.watchers = append(slices.Clip(l.watchers), &f)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.watchers = slices.DeleteFunc(slices.Clone(l.watchers), func(w *func(Event)) bool { return w == &f })
	}
}

// raise queues an event for [Library.unlock].
func (l *Library) raise(e Event) {
	if !slices.Contains(l.pending, e) {
		l.pending = append(l.pending, e)
	}
}

// unlock releases mu and only then tells the watchers, so that they can call back.
func (l *Library) unlock() {
	if now := l.health(); now != l.reported {
		l.reported = now
		l.raise(HealthChanged)
	}
	events, watchers := l.pending, l.watchers
	l.pending = nil
	l.mu.Unlock()
	for _, e := range events {
		for _, watch := range watchers {
			(*watch)(e)
		}
	}
}
