package digest

import "example.com/pinfall/score/series"

// hasShots reports whether the line has any of what few bowlers keep.
func (l *Line) hasShots() bool {
	return l.SpareGear != "" || l.Aims != series.Aims{} || l.Hits != series.Hits{} || l.Opponent != series.Opponent{}
}

func (w *writer) shots(l *Line) {
	w.Texts(string(l.SpareGear), l.Opponent.Name)
	w.Optional(l.Opponent.Score)
	for _, a := range l.Aims {
		w.Numbers(int(a.Feet), int(a.Target))
	}
	for _, hit := range l.Hits {
		w.Numbers(int(hit))
	}
}

func (r *reader) shots(l *Line) {
	l.SpareGear, l.Opponent = series.GearUse(r.Text()), series.Opponent{Name: r.Text(), Score: r.Optional()}
	for i := range l.Aims {
		l.Aims[i] = series.Aim{Feet: series.Board(r.Enum(byte(series.LastFeet))), Target: series.Board(r.Enum(byte(series.LastTarget)))}
	}
	for i := range l.Hits {
		l.Hits[i] = series.Hit(r.Enum(byte(series.MissedHead)))
	}
}
