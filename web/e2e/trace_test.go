//go:build !js

package e2e

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// traceEvent is something that the browser did, with its times in microseconds.
type traceEvent struct {
	Name     string  `json:"name"`
	Start    float64 `json:"ts"`
	Duration float64 `json:"dur"`
	Process  int     `json:"pid"`
	Thread   int     `json:"tid"`
}

func (e traceEvent) end() float64 { return e.Start + e.Duration }

// trace holds events in order, each before those that it contains.
type trace []traceEvent

// record returns what the browser did during step.
func record(p *Page, step func()) (events trace) {
	complete := make(chan struct{})
	listening, stop := context.WithCancel(p.ctx)
	defer stop()
	p.must(chromedp.Listen(listening, func(event any) {
		switch event := event.(type) {
		case *tracing.EventDataCollected:
			for _, value := range event.Value {
				var e traceEvent
				if err := json.Unmarshal(value, &e); err != nil {
					p.tb.Error(err)
				}
				events = append(events, e)
			}
		case *tracing.EventTracingComplete:
			close(complete)
		}
	}))
	Call(p, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{
		"devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing", "v8.execute", "v8.wasm",
	}}})
	step()
	Call(p, tracing.End, cdp.Empty{})
	<-complete
	slices.SortFunc(events, func(a, b traceEvent) int {
		return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.Duration, a.Duration))
	})
	return events
}

func (t trace) named(name string) trace {
	return slices.DeleteFunc(slices.Clone(t), func(e traceEvent) bool { return e.Name != name })
}

// work is a kind of work on the page's thread.
type work string

const (
	reading   work = "reading and instantiating the program"
	compiling work = "compiling Go's functions as each is first called"
	running   work = "running Go and script"
	layingOut work = "style and layout"
	painting  work = "painting"
	otherWork work = "the browser's other work"
	waiting   work = "waiting"
)

var allWork = []work{reading, compiling, running, layingOut, painting, otherWork, waiting}

var workOf = map[string]work{
	"v8.wasm.compileConsume": reading, "wasm.AsyncInstantiate": reading,
	"wasm.CompileLazy": compiling,
	"FunctionCall":     running, "EvaluateScript": running, "RunMicrotasks": running,
	"UpdateLayoutTree": layingOut, "Layout": layingOut,
	"PrePaint": painting, "Paint": painting, "Layerize": painting, "Commit": painting,
	"RunTask": otherWork,
}

// before shares out the milliseconds that led up to a mark, on the mark's thread.
// A moment counts for the innermost event that it is in.
func (t trace) before(mark traceEvent, milliseconds float64) map[work]float64 {
	from, to := mark.Start-1000*milliseconds, mark.Start
	spent := map[work]float64{waiting: milliseconds}
	var open trace
	for _, e := range t {
		kind, known := workOf[e.Name]
		share := (min(e.end(), to) - max(e.Start, from)) / 1000
		if !known || share <= 0 || e.Process != mark.Process || e.Thread != mark.Thread {
			continue
		}
		open = slices.DeleteFunc(open, func(outer traceEvent) bool { return outer.end() <= e.Start })
		outer := waiting
		if len(open) > 0 {
			outer = workOf[open[len(open)-1].Name]
		}
		spent[kind] += share
		spent[outer] -= share
		open = append(open, e)
	}
	return spent
}
