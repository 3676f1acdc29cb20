package store

// neverKept is a preference that no one sets.
const neverKept Key = "rehearsal"

// Rehearse takes the ways by which a ball reaches the browser and the watchers, and changes nothing.
// A browser compiles each function when it is first called. It blocks until the page has painted.
func (l *Library) Rehearse() {
	l.SetPreference(neverKept, "")
	l.tab.AwaitPaint()
	l.mu.Lock()
	defer l.unlock()
	l.state.raise(HealthChanged)
}
