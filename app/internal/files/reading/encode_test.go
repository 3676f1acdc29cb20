package reading

import (
	"errors"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/notation"
	"example.com/pinfall/score/series"
)

// fill gives each field a random value, so that one which is added to a type and not to its encoding fails a test.
func fill(v reflect.Value, random *rand.Rand) {
	switch v.Addr().Interface().(type) {
	case *series.Date:
		v.Set(reflect.ValueOf(series.Date{Year: 2026, Month: 9, Day: 1 + random.Intn(30)}))
	case *series.Team:
		v.SetUint(random.Uint64() % 2)
	case **Remark:
		if random.Intn(2) == 0 {
			v.Set(reflect.ValueOf(&Remark{Place{Row: 3}.Text(), Say(words.FilesNotADate, Quote("a\nb"))}))
		}
	case *[]NightGame:
		for range random.Intn(4) {
			v.Set(reflect.Append(v, reflect.ValueOf(NightGame{})))
			fill(v.Index(v.Len()-1), random)
		}
	default:
		if v.Kind() != reflect.Struct {
			value, _ := quick.Value(v.Type(), random)
			v.Set(value)
			return
		}
		for _, field := range v.Fields() {
			fill(field, random)
		}
	}
}

func TestNightsComeWhole(t *testing.T) {
	nights, random := make([]Night, 300), rand.New(rand.NewSource(1))
	for i := range nights {
		fill(reflect.ValueOf(&nights[i]).Elem(), random)
	}
	nights = append(nights, nights[0], Night{})
	if back := sent(t, func(e *Encoder) { e.Nights(nights) }); !reflect.DeepEqual(back.Nights, nights) {
		t.Errorf("got %+v\nwant %+v", back.Nights, nights)
	}
}

func TestSeriesComeWhole(t *testing.T) {
	s, random := series.Series{ID: "S", Bowlers: make([]series.Bowler, 8)}, rand.New(rand.NewSource(1))
	for i := range s.Bowlers {
		fill(reflect.ValueOf(&s.Bowlers[i]).Elem(), random)
	}
	for i, change := range []func(*series.Line){
		func(*series.Line) {},
		func(l *series.Line) { l.Entry, l.Total = series.Absent, series.Optional{} },
		func(l *series.Line) { l.Presence = series.Late },
		func(l *series.Line) { l.StandIn = series.Some(141) },
		func(l *series.Line) { l.Balls, _ = notation.Parse("X 7/", score.NoTap9) },
	} {
		g := series.NewGame(series.GameID(i+1), score.NoTap9)
		none := score.NewGame(g.Rules)
		g.Lines = []series.Line{
			{Bowler: "A", Entry: series.ByTotal, Balls: none, Total: series.Some(0)},
			{Bowler: "B", Team: series.Away, Entry: series.ByTotal, Balls: none, Total: series.Some(187),
				Figures: series.Figures{Average: series.Some(170), Handicap: series.Some(-5)}},
		}
		change(&g.Lines[1])
		s.Games = append(s.Games, g)
	}
	want := s.Clone()
	back := sent(t, func(e *Encoder) { e.Series(s) })
	if len(back.Series) != 1 || !reflect.DeepEqual(back.Series[0], want) || !reflect.DeepEqual(s, want) {
		t.Errorf("got %+v\nwant %+v", back.Series, want)
	}
}

func TestAPartThatIsCutOffIsRefused(t *testing.T) {
	var e Encoder
	e.Nights([]Night{{Bowler: "Ann"}})
	part, err := e.End(File{})
	if err != nil {
		t.Fatal(err)
	}
	if err := new(File).Decode(part[:len(part)-1]); !errors.Is(err, errGarbled) {
		t.Errorf("got %v", err)
	}
}

// sent returns what the page makes of what send gives an encoder.
func sent(t *testing.T, send func(*Encoder)) (back File) {
	t.Helper()
	e := &Encoder{Send: func(part []byte) {
		if err := back.Decode(part); err != nil {
			t.Fatal(err)
		}
	}}
	send(e)
	last, err := e.End(File{})
	if err != nil {
		t.Fatal(err)
	}
	e.Send(last)
	return back
}
