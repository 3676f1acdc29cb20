package reading

import (
	"bytes"
	"encoding/json"

	"example.com/pinfall/score/series"
)

// mostRemarks is more than anyone pages through, and few enough to decode at once.
const mostRemarks = 1000

// head is the first line of an encoded file.
type head struct {
	File   File
	Roster series.Roster
}

// Encode returns f as lines of JSON, with one for each series, so that a page
// can take its turn between them.
func (f File) Encode(progress series.Progress) ([]byte, error) {
	f.MoreSkipped, f.MoreWarnings = max(0, len(f.Skipped)-mostRemarks), max(0, len(f.Warnings)-mostRemarks)
	f.Skipped, f.Warnings = f.Skipped[:len(f.Skipped)-f.MoreSkipped], f.Warnings[:len(f.Warnings)-f.MoreWarnings]
	lines := make([][]byte, 1+len(f.Series))
	var err error
	lines[0], err = json.Marshal(head{f, f.Roster})
	for i := 0; err == nil && i < len(f.Series); i++ {
		lines[i+1], err = f.Series[i].MarshalJSON()
		progress.Report(i, len(f.Series))
	}
	return bytes.Join(lines, []byte("\n")), err
}

// Decode undoes [File.Encode].
func Decode(data []byte, progress series.Progress) (File, error) {
	first, records, _ := bytes.Cut(data, []byte("\n"))
	var h head
	if err := json.Unmarshal(first, &h); err != nil {
		return File{}, err
	}
	f, done := h.File, 0
	f.Roster = h.Roster
	for record := range bytes.Lines(records) {
		var s series.Series
		if err := s.UnmarshalJSON(record); err != nil {
			return File{}, err
		}
		f.Series, done = append(f.Series, s), done+len(record)
		progress.Report(done, len(records))
	}
	return f, nil
}
