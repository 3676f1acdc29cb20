package reading

import (
	"errors"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// fill gives each field a random value, so that one which is added to [Night] and not to its encoding is missed.
func fill(v reflect.Value, random *rand.Rand) {
	switch v.Addr().Interface().(type) {
	case *series.Date:
		v.Set(reflect.ValueOf(series.Date{Year: 2026, Month: 9, Day: 1 + random.Intn(30)}))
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
	nights, random := make([]Night, 50), rand.New(rand.NewSource(1))
	for i := range nights {
		fill(reflect.ValueOf(&nights[i]).Elem(), random)
	}
	nights = append(nights, nights[0], Night{})
	text, err := encodeNights(nights)
	if err != nil {
		t.Fatal(err)
	}
	if back, err := appendNights(nil, text); err != nil || !reflect.DeepEqual(back, nights) {
		t.Errorf("got %+v, %v\nwant %+v", back, err, nights)
	}
	if _, err := appendNights(nil, text[:len(text)-1]); !errors.Is(err, errGarbled) {
		t.Errorf("nights that are cut off give %v", err)
	}
}
