// The programs travel packed, and Pack in web/internal/build says how. The
// service worker keeps them unpacked, so only a first visit does this elsewhere.

const unpackedHeader = "Pinfall-Unpacked";

async function unpacked(response) {
  if (response.headers.has(unpackedHeader)) return response;
  const file = await response.arrayBuffer();
  if (new TextDecoder().decode(file.slice(0, 4)) !== "\0asm") throw new Error(`${response.url} is not WebAssembly`);
  const [directory, pairs, ...lengths] = new Uint32Array(file.slice(21, 41)), bytes = joinStreams(new Uint8Array(file, 41), lengths);
  restoreJumps(bytes);
  restoreDirectory(new DataView(bytes.buffer, directory), pairs);
  return new Response(bytes, { headers: { "Content-Type": "application/wasm", [unpackedHeader]: "yes" } });
}

function joinStreams(packed, lengths) {
  const bytes = new Uint8Array(packed.length);
  const lastAddress = new Uint8Array(5), lastDepth = new Uint8Array(1);
  let code = 0, slots = lengths[0], stores = slots + lengths[1], flow = stores + lengths[2];
  for (let i = 0, recent = 0; i < bytes.length; ) {
    recent = (recent << 8) | (bytes[i++] = packed[code++]);
    const last = recent === 0x00200142 ? lastAddress : recent === 0x0021010d || (recent & 0xffffff) === 0x21000c ? lastDepth : null;
    const width = recent === 0x4020000e ? 1 : recent === 0x4180200b ? 2 : 0;
    if (last !== null) {
      for (let j = 0; j < last.length; j++) bytes[i++] = last[j] += packed[flow++];
    } else if (width && i + 2 <= bytes.length) {
      const low = (bytes[i++] = packed[code++]), high = (bytes[i++] = packed[code++]);
      const end = Math.min(i + width * (low < 0x80 ? low : (low & 0x7f) | (high << 7)), bytes.length);
      for (; i < end; i++) bytes[i] = packed[code++] + bytes[i - width];
    } else if (recent === 0x2001ad42 || recent === 0x20012903) {
      do bytes[i] = packed[slots++]; while (bytes[i++] >= 0x80);
    } else if ((recent & 0xffff) === 0x3703) {
      do bytes[i] = packed[stores++]; while (bytes[i++] >= 0x80);
    } else if ((recent & 0xffffff) === 0x044041) {
      do bytes[i] = packed[flow++]; while (bytes[i++] >= 0x80);
    }
  }
  return bytes;
}

function restoreJumps(bytes) {
  const view = new DataView(bytes.buffer);
  for (let i = 4, address = 0; i + 4 < bytes.length; i++) {
    if (bytes[i - 1] === 0x42 && view.getUint32(i - 4) === 0x00200142) {
      address = bytes[i];
    } else if (bytes[i - 1] === 0x41 && (view.getUint32(i + (bytes[i] >> 7)) & 0xffffff) === 0x21000c) {
      bytes[i] = (bytes[i] & 0x80) | ((bytes[i] + address) & 0x7f);
    }
  }
}

function restoreDirectory(from, pairs) {
  const word = (at) => from.getUint32(at, true), add = (at, other) => from.setUint32(at, word(at) + word(other), true);
  for (let pair = 8; pair < 8 * pairs; pair += 8) {
    add(pair, pair - 8);
    add(pair + 4, pair - 4);
    const record = word(pair + 4);
    if (record >= 8 * pairs && record <= from.byteLength - 4) add(record, pair);
  }
}
