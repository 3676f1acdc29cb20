// Command reader is the program that reads other people's files. It runs in a
// Web Worker, started by web/static/reader.js, and serves one file or scans for QR codes.
package main

import (
	"encoding/json"
	"runtime"
	"runtime/debug"
	"syscall/js"
	"time"

	"example.com/pinfall/app/internal/files"
	"example.com/pinfall/app/internal/files/qrcode"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/score/series"
)

func main() {
	// Collecting has no thread of its own here, so it waits for as long as memory allows.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(250 << 20)
	var r reader
	js.Global().Set("read", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return arrayOf(r.read(args[0], args[1].String()))
	}))
	js.Global().Set("scan", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return arrayOf([]byte(qrcode.Read(bytesOf(args[0]), args[1].Int())))
	}))
	select {}
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

type reader struct {
	source  *files.Source
	refusal error
}

// read posts a [reading.File] in parts, and returns the last. Only the first request has the file's content.
func (r *reader) read(content js.Value, request string) []byte {
	progress := postProgress()
	parts := &reading.Encoder{Send: func(part []byte) { js.Global().Call("postPart", arrayOf(part)) }}
	if content.Truthy() {
		r.source, r.refusal = files.Open(bytesOf(content), progress.Stage(0, 4))
		r.source.DayOf = dayOf
	}
	var answers reading.Answers
	must(json.Unmarshal([]byte(request), &answers))
	var file reading.File
	if r.refusal != nil {
		file = reading.Refuse(r.refusal)
	} else {
		r.source.Ahead = parts
		file = r.source.Resolve(answers, func(done, total int) { progress.Report(total+3*done, 4*total) })
	}
	reply, err := parts.End(file)
	must(err)
	return reply
}

// must stops the program, which the page reports, for what only a fault in Pinfall can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// postProgress tells the page of each further percent.
func postProgress() series.Progress {
	posted := 0
	return func(done, total int) {
		if percent := 100 * done / max(total, 1); percent > posted {
			posted = percent
			js.Global().Call("postMessage", percent)
			runtime.Gosched() // nothing else gives the collector its turn, and all is slower until it is done
		}
	}
}

// dayOf asks the browser. Here [time.Local] is today's offset all year, which
// would move a late night by a day across daylight saving.
func dayOf(t time.Time) series.Date {
	d := js.Global().Get("Date").New(t.UnixMilli())
	return series.Date{Year: d.Call("getFullYear").Int(), Month: time.Month(d.Call("getMonth").Int() + 1), Day: d.Call("getDate").Int()}
}
