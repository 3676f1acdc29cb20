package device

import (
	"errors"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// The ways in which a [Reader] fails.
var (
	ErrReaderNotLoaded = errors.New("the file reader could not be loaded")
	ErrReaderStopped   = errors.New("the file reader stopped")
)

// Reader is the Web Worker that reads one file, or QR codes. web/static/reader.js is its other end.
type Reader struct {
	worker   app.Value
	content  app.Value // until it is sent
	listener app.Func
	messages []app.Value
	arrived  chan struct{} // says that there may be messages; nil once it has been stopped
	turn     sync.Mutex    // the worker answers one request at a time
}

// StartReader starts a worker. It must be stopped.
func StartReader() *Reader {
	r := &Reader{
		worker:  app.Window().Get("Worker").New(script().Get("readerURL")),
		content: app.Null(),
		arrived: make(chan struct{}, 1),
	}
	r.listener = app.FuncOf(func(_ app.Value, args []app.Value) any {
		if r.messages = append(r.messages, args[0].Get("data")); len(r.arrived) == 0 {
			r.arrived <- struct{}{}
		}
		return nil
	})
	r.worker.Set("onmessage", r.listener)
	r.worker.Set("onerror", r.listener) // its script is missing; such an event has no data
	return r
}

// Open gives the worker its file, with the next [Reader.Read].
func (r *Reader) Open(data []byte) {
	r.content = app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(r.content, data)
}

// Read hands each part of the worker's reply to take. It blocks, so call it from ctx.Async.
func (r *Reader) Read(request []byte, progress func(percent int), take func(part []byte)) error {
	message := app.Window().Get("Array").Call("of", r.content, string(request))
	r.content = app.Null()
	return r.ask(message, progress, take)
}

// Scan returns the text of the QR code in a picture, or "" if it shows none. It blocks, so call it from ctx.Async.
func (r *Reader) Scan(picture Pixels) (text string, err error) {
	err = r.ask(picture.data, func(int) {}, func(whole []byte) { text = string(whole) })
	return text, err
}

func (r *Reader) ask(request app.Value, progress func(percent int), take func(part []byte)) error {
	r.turn.Lock()
	defer r.turn.Unlock()
	r.worker.Call("postMessage", request)
	for percent := 0; ; progress(percent) {
		switch message := r.next(); {
		case message == nil, message.Type() == app.TypeString && message.String() == "stop":
			return ErrReaderStopped
		case message.Type() == app.TypeNumber:
			percent = message.Int()
		case message.Type() != app.TypeObject:
			return ErrReaderNotLoaded
		case message.InstanceOf(app.Window().Get("Array")):
			take(bytesOf(message.Index(0)))
		default:
			take(bytesOf(message))
			return nil
		}
	}
}

// next waits for a message. It is nil if the reader is stopped.
func (r *Reader) next() (message app.Value) {
	for r.arrived != nil && len(r.messages) == 0 {
		<-r.arrived
	}
	if r.arrived != nil {
		message, r.messages = r.messages[0], r.messages[1:]
	}
	return message
}

func bytesOf(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// Stop ends the worker at once, and frees its memory. A [Reader.Read] that is waiting fails. It may be called on nil.
func (r *Reader) Stop() {
	if r != nil && r.arrived != nil {
		r.worker.Call("terminate")
		r.listener.Release()
		close(r.arrived)
		r.arrived, r.messages = nil, nil
	}
}
