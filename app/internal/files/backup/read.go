package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// Contents is what could be read of a backup.
type Contents struct {
	series.Collection
	Skipped []Skipped
}

// Skipped is a record that was left out, in words.
type Skipped struct{ Where, Reason string }

var (
	errShape  = words.BackupShape.Err()
	errSameID = words.BackupSameID.Err()
)

// Read reads a backup in UTF-8, of this or an earlier version. A damaged record is skipped, and the rest kept.
func Read(data []byte, progress series.Progress) (Contents, error) {
	switch {
	case !bytes.Contains(data, []byte(formatName)) && !bytes.HasPrefix([]byte(opening), data):
		return Contents{}, ErrForeign
	case tooBig(data):
		return Contents{}, ErrTooBig
	}
	r := reader{json: json.NewDecoder(bytes.NewReader(data)), size: len(data), progress: progress}
	r.Stored = map[record.Key]string{}
	err := r.readEnvelope()
	syntax, malformed := errors.AsType[*json.SyntaxError](err)
	switch {
	case r.version > version, errors.Is(err, series.ErrNewerVersion), errors.Is(err, errShape) && statesNewer(data):
		err = ErrNewer
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF),
		malformed && strings.Contains(syntax.Error(), "unexpected end"): // as Go 1.27 says it
		err = ErrCutOff
	case malformed:
		line := 1 + bytes.Count(data[:r.json.InputOffset()], []byte("\n"))
		err = words.BackupDamaged.Wrap(syntax, words.Digits(line))
	case err == nil && (r.format != formatName || r.version < 1):
		err = ErrForeign
	}
	if err != nil {
		return Contents{}, err
	}
	r.mendRoster()
	return r.Contents, nil
}

// statesNewer finds a version that comes after parts which this release cannot follow.
func statesNewer(data []byte) bool {
	var header struct {
		Version int `json:"version"`
	}
	return json.Unmarshal(data, &header) == nil && header.Version > version
}

// reader decodes one record at a time, so that it can report its progress.
type reader struct {
	json     *json.Decoder
	size     int
	progress series.Progress

	format  string
	version int
	Contents
	records, lines int
}

func (r *reader) expect(delimiter json.Delim) error {
	token, err := r.json.Token()
	if err == nil && token != delimiter {
		return errShape
	}
	return err
}

func (r *reader) readEnvelope() error {
	if err := r.expect('{'); err != nil {
		return err
	}
	for r.version <= version && r.json.More() {
		if err := r.readField(); err != nil {
			if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
				return errShape
			}
			return err
		}
	}
	if err := r.expect('}'); err != nil {
		return err
	}
	if r.json.More() {
		return words.BackupTrailing.Err()
	}
	return nil
}

func (r *reader) readField() error {
	key, err := r.json.Token()
	if err != nil {
		return err
	}
	switch key {
	case "format":
		return r.json.Decode(&r.format)
	case "version":
		return r.json.Decode(&r.version)
	case "series":
		return r.readRecords(words.BackupSeries, r.addSeries)
	case "documents":
		return r.readRecords(words.BackupDocument, r.addDocument)
	}
	var value json.RawMessage
	switch err := r.json.Decode(&value); {
	case err != nil || key != "roster":
		return err
	case hasMoreValues(value, maxRosterValues):
		return ErrTooBig
	}
	r.Stored[record.RosterKey] = compact(value)
	return r.Roster.UnmarshalJSON(value)
}

func (r *reader) readRecords(where words.Phrase, add func(text []byte) error) error {
	if err := r.expect('['); err != nil {
		return err
	}
	var text json.RawMessage
	for n := 1; r.json.More(); n++ {
		if err := r.json.Decode(&text); err != nil {
			return err
		}
		err := checkRecord(text)
		if err == nil {
			err = add(text)
		}
		r.records++
		switch {
		case errors.Is(err, series.ErrNewerVersion):
			return err
		case max(r.records, r.lines) > MaxGames:
			return ErrTooBig
		case err != nil:
			r.Skipped = append(r.Skipped, Skipped{where.With(words.Number(n)), err.Error()})
		}
		r.progress.Report(int(r.json.InputOffset()), r.size)
	}
	return r.expect(']')
}

func (r *reader) addSeries(text []byte) error {
	var s series.Series
	if err := s.UnmarshalJSON(text); err != nil {
		return err
	}
	if err := r.store(s.ID.Key(), text); err != nil {
		return err
	}
	r.Series, r.lines = append(r.Series, s), r.lines+linesIn(s)
	return nil
}

func (r *reader) addDocument(text []byte) error {
	var doc series.Document
	if err := json.Unmarshal(text, &doc); err != nil {
		return err
	}
	if _, err := record.OfDocument(doc); err != nil {
		return err
	}
	if err := r.store(doc.Key(), text); err != nil {
		return err
	}
	r.Documents = append(r.Documents, doc)
	return nil
}

func (r *reader) store(key record.Key, text []byte) error {
	if r.Stored[key] != "" {
		return errSameID
	}
	r.Stored[key] = compact(text)
	return nil
}

// compact undoes an editor's indenting.
func compact(text []byte) string {
	if !bytes.ContainsAny(text, "\n\t") && !bytes.Contains(text, []byte(`": `)) {
		return string(text)
	}
	var compacted bytes.Buffer
	_ = json.Compact(&compacted, text) // it was read as JSON
	return compacted.String()
}

// mendRoster gives a file that is nobody's, or was edited by hand, a "me". Before version 3 a roster had no stamps to keep.
func (r *reader) mendRoster() {
	if r.version == 1 {
		r.Roster = r.Roster.FromVersion1()
	}
	if r.version < version {
		delete(r.Stored, record.RosterKey)
	}
	if r.Roster.Owner().ID == "" {
		me := series.NewRoster()
		r.Roster.Me, r.Roster.People = me.Me, append(r.Roster.People, me.People...)
	}
}
