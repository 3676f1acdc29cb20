package files

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/pinfall/app/internal/files/export"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/score/recognise"
	"example.com/pinfall/score/series"
)

func TestTheReadingIsShown(t *testing.T) {
	f := mustRead(t, "Week Of,Mood,G1,G2,Total,,Mood\n2026-09-14,fine,150,160,310,,\n2026-09-21,fine,170,,170,,tired\n", reading.Answers{})
	var got []string
	for _, c := range f.Tables[0].Columns {
		got = append(got, fmt.Sprint(c.Name, "=", c.Meaning, c.Number, c.Cells))
	}
	want := "Week Of=date[2026-09-14 2026-09-21] Mood=ignore[fine fine] G1=game1[150 170] G2=game2[160 ] Total=series[310 170] G=ignore[ tired]"
	if strings.Join(got, " ") != want || fmt.Sprint(f.Tables[0].Ignored()) != "[Mood G]" {
		t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
}

func TestANightsOwnAverageIsNoEnteringAverage(t *testing.T) {
	for last, want := range map[string]string{"166.5": "[Avg]", "155": "[]"} {
		f := mustRead(t, "Date,G1,G2,Avg\n2026-09-14,150,160,155\n2026-09-21,170,163,"+last+"\n", reading.Answers{})
		if got := fmt.Sprint(f.Tables[0].Ignored()); got != want {
			t.Errorf("with %s, ignored %s, want %s", last, got, want)
		}
	}
}

func TestChoicesHoldForTheirHeadingsOnly(t *testing.T) {
	source, err := Open([]byte("Thing,Figure\nAna,150\n"), nil)
	if err != nil {
		t.Fatal(err)
	}
	unanswered := source.Resolve(reading.Answers{}, nil)
	if unanswered.Problem == nil || len(unanswered.Tables) != 1 {
		t.Fatalf("got %+v", unanswered)
	}
	answers := reading.Answers{Columns: map[string]reading.Choices{unanswered.Tables[0].Key: {"Thing": reading.Bowler, "Figure": reading.Score}}}
	if got := describe(source.Resolve(answers, nil), nil); fmt.Sprint(got) != "[undated Ana 150;]" {
		t.Errorf("got %s", got)
	}
	if got := describe(Read([]byte("A title\nTHING;FIGURE\nBen;160\n"), answers)); fmt.Sprint(got) != "[undated Ben 160;]" {
		t.Errorf("next month: %s", got)
	}
	if got := describe(Read([]byte("Thing,Figure,Score\nBen,16,170\n"), answers)); fmt.Sprint(got) != "[undated You 170;]" {
		t.Errorf("another table: %s", got)
	}
}

// The page words all that the reader says, so nothing may reach it in English.
func TestRemarksReachThePageUnworded(t *testing.T) {
	check := func(name string, text reading.Text) {
		if text.Plain != "" {
			t.Errorf("%s: %q is in words", name, text.Plain)
		}
	}
	for _, c := range fileCases(t) {
		f, _ := Read([]byte(c.file), c.answers)
		if f.Kind == reading.Backup {
			continue
		}
		back := inParts(t, c.file, c.answers)
		if !reflect.DeepEqual(describe(back, back.Err()), describe(f, f.Err())) || len(back.Nights) != len(f.Nights) {
			t.Errorf("%s: the page gets %s", c.name, describe(back, back.Err()))
		}
		for _, remark := range append(back.Skipped, back.Warnings...) {
			check(c.name, remark.Where)
			check(c.name, remark.Reason)
		}
		if back.Problem != nil {
			check(c.name, *back.Problem)
		}
	}
}

// inParts reads a file as the page's worker does, and returns what the page makes of its parts.
func inParts(t *testing.T, file string, answers reading.Answers) (back reading.File) {
	t.Helper()
	take := func(part []byte) {
		if err := back.Decode(part); err != nil {
			t.Fatal(err)
		}
	}
	parts := &reading.Encoder{Send: take}
	source, err := Open([]byte(file), nil)
	var f reading.File
	if source.Ahead = parts; err != nil {
		f = reading.Refuse(err)
	} else {
		f = source.Resolve(answers, nil)
	}
	last, err := parts.End(f)
	if err != nil {
		t.Fatal(err)
	}
	take(last)
	return back
}

func TestALargeFileComesWholeInParts(t *testing.T) {
	sheet := "Date,Team,Opponent,Bowler,Game 1,Game 2\n"
	for i := range 2000 {
		sheet += fmt.Sprintf("%d,T%d,T%d,B%d,%d,%d\n", 45_000+i/8, i/4%2, 1-i/4%2, i%8, 100+i%97, 110+i%89)
	}
	whole, back := mustRead(t, sheet, reading.Answers{}), inParts(t, sheet, reading.Answers{})
	if len(back.Nights) != 2000 || !reflect.DeepEqual(back.Nights, whole.Nights) || !slices.EqualFunc(back.Series, whole.Series, series.Series.SameContent) {
		t.Errorf("the page gets %d nights and %d series, want %d and %d as they were", len(back.Nights), len(back.Series), len(whole.Nights), len(whole.Series))
	}
}

func TestNightsOfASeason(t *testing.T) {
	const want = `[{row 2  2026-09-14 0 Pals Kings Ann 180  tenpin [{1 balls 190 } {2 absent 170 }] <nil>} ` +
		`{row %d  2026-09-14 0 Pals Kings Bob   tenpin [{2 balls 150 }] <nil>}]`
	for row, sheet := range map[int]string{
		3: "Date,Team,Opponent,Bowler,Entering average,Game 1,Game 2\n2026-09-14,Pals,Kings,Ann,180,190,a170\n2026-09-14,Pals,Kings,Bob,,,150\n",
		4: "Date;Team;Vs;Name;Avg;Game;Score\n14.9.26;Pals;Kings;Ann;180,7;1;190\n;;;;;2;170 blind\n;;;Bob;;2;150\n",
	} {
		if got := fmt.Sprint(mustRead(t, sheet, reading.Answers{}).Nights); got != fmt.Sprintf(want, row) {
			t.Errorf("got %s", got)
		}
	}
	blank := mustRead(t, "Team,Bowler,Game 1\nPals,Ann,190\nPals,Bob,\n", reading.Answers{Season: true})
	if len(blank.Nights) != 2 || blank.Nights[1].Games != nil || len(blank.Skipped) > 0 || blank.Games() != 1 {
		t.Errorf("with a blank row: %v, %v", blank.Nights, blank.Skipped)
	}
	const alone = "Bowler,Game 1\nAnn,190\n"
	if mustRead(t, alone, reading.Answers{}).Nights != nil || len(mustRead(t, alone, reading.Answers{Season: true}).Nights) != 1 {
		t.Error("a sheet with no teams must have nights only when they are asked for")
	}
}

func TestAnEditedExport(t *testing.T) {
	f := mustRead(t, "Date,Name,Lanes,Rules,Score\n2026-09-14,Ana,11-12,five-pin,312\n", reading.Answers{})
	csv := string(export.CSV(f.Series, nil))
	if !strings.Contains(csv, ",'11-12,") {
		t.Errorf("Excel would take the lanes for a date in\n%s", csv)
	}
	// A row is copied, with Ana's id in its details, and overtyped.
	_, row, _ := strings.Cut(csv, "\n")
	back := mustRead(t, csv+strings.NewReplacer("Ana", "Ben", ",312,", ",200,").Replace(row), reading.Answers{})
	if got := describe(back, nil); fmt.Sprint(got) != "[2026-09-14 Ana 312, Ben 200;]" || back.Series[0].Lanes != "11-12" {
		t.Errorf("got %s", got)
	}
}

// BenchmarkRows reads a sheet and plans its import. Ten times the rows should take about ten times as long.
func BenchmarkRows(b *testing.B) {
	for _, rows := range []int{10_000, 100_000} {
		sheet := []byte("Date,Bowler,Game,Frames\n")
		for i := range rows {
			sheet = fmt.Appendf(sheet, "%d,Bowler %d,%d,X 7/ 9- X -8 8/ -6 X X X8%d\n", 30_000+i/12, i/3%4, i%3+1, i%2)
		}
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				f, err := Read(sheet, reading.Answers{})
				if plan := f.Plan(series.Collection{Roster: series.NewRoster()}, recognise.Options{}); err != nil || plan.New != rows {
					b.Fatal(plan.New, err)
				}
			}
		})
	}
}

func TestARunningAverageIsNoEnteringAverage(t *testing.T) {
	const sheet = "Date,Game 1,Game 2,Game 3,Avg\n2025-09-02,165,172,158,%s\n2025-09-09,180,149,201,%s\n"
	for averages, want := range map[[2]string]series.Optional{{"165.0", "170.8"}: {}, {"160", "165"}: series.Some(165)} {
		f := mustRead(t, fmt.Sprintf(sheet, averages[0], averages[1]), reading.Answers{})
		if got := f.Series[1].Games[0].Lines[0].Average; got != want {
			t.Errorf("%v: the second night is entered with %q, want %q", averages, got, want)
		}
	}
}
