package files

import (
	"strings"
	"testing"

	"example.com/pinfall/app/internal/files/backup"
	"example.com/pinfall/app/internal/files/export"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/score/recognise"
	"example.com/pinfall/score/series"
)

// checkAnyFile holds for whatever is read: it can be stored, it adds nothing a
// second time, and its games come back from a backup and from a CSV.
func checkAnyFile(t *testing.T, data string) {
	answers := reading.Answers{Order: reading.DayFirst, Year: 2026, Numbers: reading.Totals}
	f, err := Read([]byte(data), answers)
	if err != nil {
		return
	}
	if back := inParts(t, data, answers); f.Kind != reading.Backup && back.Games() != f.Games() {
		t.Fatalf("%d games of %d reach the page", back.Games(), f.Games())
	}
	have := series.Collection{Roster: series.NewRoster()}
	plan := f.Plan(have, recognise.Options{})
	for _, s := range plan.Put {
		if err := s.Validate(); err != nil {
			t.Fatal(err)
		}
	}
	have = plan.Apply(have)
	if f.Kind != reading.Backup && have.Games() != f.Games() {
		t.Fatalf("%d games are stored of %d", have.Games(), f.Games())
	}
	if again := mustRead(t, data, reading.Answers{Order: reading.DayFirst, Year: 2026, Numbers: reading.Totals}).Plan(have, recognise.Options{}); again.Changes() {
		t.Fatalf("the same file again adds %v", again.Put)
	}
	saved, err := backup.Write(have, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, written := range [][]byte{saved, export.CSV(have.Series, nil)} {
		if back := mustRead(t, string(written), reading.Answers{}); back.Games() != have.Games() {
			t.Fatalf("%d games of %d come back from\n%s\n%v", back.Games(), have.Games(), written, back.Skipped)
		}
	}
}

func FuzzSpreadsheet(f *testing.F) {
	for _, name := range []string{"totals.csv", "balls.csv", "frames.csv", "team.csv"} {
		f.Add(testdata(f, name))
	}
	for name := range onceMisread(f) {
		f.Add(testdata(f, name))
	}
	for _, c := range fileCases(f) {
		f.Add(c.file)
	}
	f.Add(string(export.CSV(mustRead(f, testdata(f, "backup-1.json"), reading.Answers{}).Series, nil)))
	f.Fuzz(checkAnyFile)
}

func FuzzNotes(f *testing.F) {
	for _, c := range fileCases(f) {
		if strings.HasPrefix(c.name, "notes") {
			f.Add(c.file)
		}
	}
	// A whole game at the top keeps the rest from being refused as prose.
	f.Fuzz(func(t *testing.T, notes string) { checkAnyFile(t, "XXXXXXXXXXXX\n"+notes) })
}

func FuzzBackup(f *testing.F) {
	f.Add(testdata(f, "backup-1.json"))
	f.Add(`{"format":"pinfall-backup","version":1,"series":[{"version":1,"id":"s","games":[{"lines":[{"frames":"X"}]}]}]}`)
	f.Fuzz(checkAnyFile)
}

// FuzzPinPal writes over part of a sound file, since random bytes would hardly get past the header.
func FuzzPinPal(f *testing.F) {
	sound := testdata(f, "backup.pinpal")
	for offset := 4000; offset < len(sound); offset += 4096 {
		f.Add(uint16(offset), []byte{0xFF, 1, 0})
	}
	f.Fuzz(func(t *testing.T, offset uint16, patch []byte) {
		data := []byte(sound)
		copy(data[int(offset)%len(data):], patch)
		checkAnyFile(t, string(data))
	})
}
