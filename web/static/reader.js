// The Web Worker that runs the file reader, app/wasm/reader. It answers a request, or a picture
// to scan, with numbers, which are its progress in percent, lists that each hold a part of the answer,
// and then the last bytes. A string says what failed.

{{template "unpack.js"}}
const started = (async () => {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch("{{index .Names "reader.wasm"}}").then(unpacked), go.importObject);
  go.run(instance);
})();
started.catch(() => {}); // the first request reports it, and may come later

self.postPart = (part) => postMessage([part], [part.buffer]);

onmessage = ({ data }) => started.then(() => {
  const reply = data instanceof ImageData ? self.scan(data.data, data.width) : self.read(...data); // none, if Go stopped
  postMessage(reply, [reply.buffer]);
}, () => postMessage("load")).catch(() => postMessage("stop"));
