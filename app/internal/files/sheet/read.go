// Package sheet reads the tables that bowlers keep. A column's meaning comes
// from the bowler's answer, or else its heading as far as its cells bear that
// out, or else its cells alone.
package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pinfall/app/internal/files/check"
	"example.com/pinfall/app/internal/files/dates"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/table"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// mostTables bounds the different headers that are shown for one sheet.
const mostTables = 10

// Result is what a table holds.
type Result struct {
	dates.Games
	reading.Remarks
	Tables []reading.Table
	Kept   []check.Row // the rows with its games
	Grids  []reading.Grid
	// Doubt is why the games are not to be offered as they are: a question, or a refusal.
	Doubt error
	// Lack says why no row could be a game. It is empty if some could.
	Lack words.Phrase
}

// Read reads a table, and checks its reading. It fails only if the whole file is to be refused.
// Games that repeat earlier rows, as of another sheet, are left out.
func Read(t table.Table, answers reading.Answers, earlier []check.Row, progress series.Progress) (Result, error) {
	rows := check.Select(t, rowsKey(t), answers)
	var r *reader
	var found check.Findings
	// Strays may have misled the reading of the rest, so it is read again without them.
	const mostReadings = 4
	for n := 0; n == 0 || len(found.Strays) > 0 && n < mostReadings; n++ {
		rows.LeaveOut(found.Strays)
		var err error
		if r, err = read(t, answers, rows, progress); err != nil {
			return Result{}, err
		}
		found, progress = check.Rows(r.checked, earlier), nil
	}
	r.Kept = found.Kept
	r.Doubt = cmp.Or(rows.Moved, check.Ask(r.checked, append(found.Doubts, found.Strays...)))
	if !r.isOwn && len(t.Rows) > 0 {
		r.Grids = []reading.Grid{rows.Grid(t, r.checked, r.Doubt)}
	}
	return r.Result, nil
}

func read(t table.Table, answers reading.Answers, rows check.Selection, progress series.Progress) (*reader, error) {
	r := &reader{sheet: t.Name, rows: rows, parsed: map[string]dates.Spelled{}, blocks: blocks{top: map[reading.Meaning]string{}}}
	r.Lack = words.FilesNoScoreColumn
	all := sections(t, rows.Rows)
	samples, layouts := samplesOf(all, rows), map[string]*layout{}
	done := 0
	for _, s := range all {
		if key := s.key(); layouts[key] == nil {
			layouts[key] = r.newLayout(s, samples[key], answers)
		}
	}
	r.nameSections(all, layouts)
	for _, s := range all {
		if err := r.readSection(s, layouts[s.key()], func(n int) { progress.Report(min(done+n, len(t.Rows)), len(t.Rows)) }); err != nil {
			return nil, err
		}
		done += len(s.rows)
	}
	r.sums.check(&r.Remarks)
	r.blocks.dates.warn(words.FilesDateFromAbove, &r.Remarks)
	r.blocks.names.warn(words.FilesNameFromAbove, &r.Remarks)
	if r.dated > 0 { // they may be totals or averages with no label
		r.undated.warn(words.FilesRowsUndated, &r.Remarks)
	}
	return r, nil
}

// samplesOf returns the first rows under each different header, by its key. Summaries would mislead.
func samplesOf(all []section, rows check.Selection) map[string][]table.Row {
	samples := map[string][]table.Row{}
	for i, s := range all {
		key := s.key()
		for _, row := range s.rows {
			if len(samples[key]) == sampleRows {
				break
			}
			first := row.Cells[slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" })]
			if !written.IsEmpty(row.Cells) && !written.IsSummary(first, true) && rows.Takes(i, row.Number) {
				samples[key] = append(samples[key], row)
			}
		}
	}
	return samples
}

type reader struct {
	Result
	sheet   string
	parsed  map[string]dates.Spelled // most dates come many times
	blocks  blocks
	frames  frameRows
	sums    nightSums
	rows    check.Selection
	checked []check.Table // one for each section
	isOwn   bool
	dated   int
	undated tally
	// Rows as wide as their header, and narrower ones. If all are as wide, a narrow last one is cut off.
	full, narrow int
}

func (r *reader) place(row table.Row) reading.Place {
	return reading.Place{Sheet: r.sheet, Row: max(1, row.Number)}
}

func (r *reader) newLayout(s section, sample []table.Row, answers reading.Answers) *layout {
	l := layoutOf(s, sample, answers)
	if len(r.Tables) < mostTables {
		r.Tables = append(r.Tables, reading.Table{Sheet: r.sheet, Key: s.key(), Columns: l.columns.describe(sample)})
	}
	for _, warning := range l.warnings {
		r.Warn(r.place(s.header), warning)
	}
	r.Stated = cmp.Or(r.Stated, l.statedOrder())
	return l
}

func (r *reader) readSection(s section, l *layout, report func(rows int)) error {
	at := len(r.checked)
	r.checked, r.isOwn = append(r.checked, l.forCheck(s, r.rows)), r.isOwn || l.own != nil
	if !l.hasScores() {
		lack := words.FilesNoScoreColumn
		if l.isSummary {
			lack = words.FilesSummary
		}
		r.Skip(r.place(s.header), reading.Say(lack))
		if r.Lack != "" {
			r.Lack = lack
		}
		return nil
	}
	r.Lack, r.full, r.narrow = "", 0, 0
	for _, title := range s.titles {
		r.noteDateRow(title, l)
	}
	r.noteDateRow(s.above, l)
	if l.own == nil {
		r.checked[at].Rows = slices.Grow(r.checked[at].Rows, len(s.rows))
	}
	r.Grow(min(len(s.rows)*len(l.plays), reading.MaxGames))
	for i, cells := range s.rows {
		row := &row{layout: l, Row: cells, bowler: s.bowler, where: r.place(cells)}
		if err := r.readRow(at, row); err != nil {
			return err
		}
		if l.own == nil {
			r.checked[at].Rows = append(r.checked[at].Rows, row.forCheck(r.rows))
		}
		if max(len(r.All), len(r.Skipped), len(r.Warnings)) > reading.MaxGames {
			return reading.Say(words.FilesTooMany)
		}
		report(i)
	}
	r.frames.finish(l, &r.Games, &r.Remarks)
	return nil
}

// readRow fails only if the whole file is to be refused.
func (r *reader) readRow(section int, row *row) error {
	r.Witness(r.date(row.dateText()))
	switch {
	case written.IsEmpty(row.Cells):
		return nil
	case r.noteDateRow(row.Row, row.layout):
		row.outcome = check.DateTitle
		return nil
	case !r.rows.Takes(section, row.Number):
		row.outcome = check.LeftOut
		if reason, told := r.rows.WhyNot(section, row.Number); told {
			r.Skip(row.where, reason)
		}
		return nil
	}
	narrow := row.Width < row.width
	var err error
	switch {
	case narrow && row.Unended && row.own != nil, row.Unended && row.isCutInDetails():
		return reading.Say(words.FilesExportCutOff)
	case narrow && row.Unended && r.full > 0 && r.narrow == 0:
		err = reading.Say(words.FilesRowCutOff)
	case len(row.Cells) > row.width && !written.IsEmpty(row.Cells[row.width:]):
		err = reading.Say(words.FilesRowTooWide)
	default:
		err = r.readGames(row)
	}
	switch {
	case err != nil:
		r.Skip(row.where, err)
		row.problem = err
	case narrow:
		r.narrow++
	default:
		r.full++
	}
	return nil
}

func (r *reader) readGames(row *row) error {
	if label := row.summaryLabel(!r.date(row.dateText()).IsZero()); label != "" {
		row.outcome = check.Summary
		return reading.Say(words.FilesRowIsSummary, reading.Quote(label))
	}
	var doubts []*tally
	if row.own == nil {
		doubts = r.blocks.fill(row)
	}
	text := row.dateText()
	date := r.date(text)
	if row.isByFrame() {
		return cmp.Or(r.checkDate(row, text), r.frames.add(row, date))
	}
	games, err := row.games()
	if err == nil {
		err = r.checkDate(row, text)
	}
	if err != nil {
		return err
	}
	row.outcome, row.day = check.Taken, cmp.Or(games[0].day, text)
	for _, g := range games {
		r.Add(g.Game, cmp.Or(r.date(g.day), date))
		row.taken = append(row.taken, g.Game)
		if !g.listed {
			r.sums.add(row, g.Game)
		}
	}
	for _, doubt := range doubts {
		doubt.add(row.where)
	}
	r.Remarks.Append(row.remarks)
	return nil
}

// checkDate fails for a row whose date is a remark, such as "Rained off".
func (r *reader) checkDate(row *row, text string) error {
	switch {
	case !r.date(text).IsZero():
		r.dated++
	case text == "" && row.own == nil:
		r.undated.add(row.where)
	case written.IsBlank(text), strings.EqualFold(text, "unknown"):
	case strings.ContainsAny(text, "0123456789"):
		row.warn(words.FilesPartDate, reading.Quote(text))
	default:
		return reading.Say(words.FilesNotADate, reading.Quote(text))
	}
	return nil
}

func (r *reader) date(text string) dates.Spelled {
	date, ok := r.parsed[text]
	if !ok {
		date = parseDate(text)
		r.parsed[text] = date
	}
	return date
}

func parseDate(text string) dates.Spelled {
	date, ok := dates.Parse(text)
	if !ok {
		date, _ = dates.ParseYearless(text)
	}
	return date
}
