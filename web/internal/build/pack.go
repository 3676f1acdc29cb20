package build

import (
	"encoding/binary"
	"slices"
)

// Go's compiler writes the same few runs of code over and over, but with a number in
// each that ends every match that Brotli could find. These are the bytes that lead
// up to such numbers. web/static/unpack.js must agree.
const (
	// These are each close to the last of their kind.
	beforeReturnAddress = 0x00_20_01_42 // …local.get SP; i64.const
	beforeUnwindDepth   = 0x00_21_01_0d // …local.set SP; br_if
	beforeJumpDepth     = 0x21_00_0c    // local.set PC; br

	// These are lists that count up, each after its length.
	beforeJumpTable     = 0x40_20_00_0e // block; local.get PC; br_table
	beforeFunctionTable = 0x41_80_20_0b // the element section's offset

	// These are places in the stack frame.
	beforeSlotAddress = 0x20_01_ad_42 // local.get SP; i64.extend_i32_u; i64.const
	beforeSlotLoad    = 0x20_01_29_03 // local.get SP; i64.load

	beforeStoreOffset = 0x37_03    // i64.store
	beforeBranch      = 0x04_40_41 // if; i32.const
	i32Const          = 0x41
)

// packedHeader opens a module that has nothing but a custom section, whose size follows in five bytes, and then packedName
// and a word each for where the [directory] is, its length, and the length of each of the [streams] but the last.
const packedHeader, packedName = "\x00asm\x01\x00\x00\x00\x00", "\x06packed"

// Pack returns a program as it travels, which compresses about a quarter better.
// The browser undoes it, byte for byte, whatever the bytes meant.
func Pack(wasm []byte) []byte {
	functions, wasm := findDirectory(wasm), slices.Clone(wasm)
	functions.subtract(wasm)
	relateJumps(wasm)
	body, s := []byte(packedName), split(wasm)
	for _, n := range []int{functions.start, functions.pairs, len(s.code), len(s.slots), len(s.stores)} {
		body = binary.LittleEndian.AppendUint32(body, uint32(n))
	}
	body = slices.Concat(body, s.code, s.slots, s.stores, s.flow)
	// A number with a bit set above its 32 takes five bytes, and clearing that bit leaves them.
	size := binary.AppendUvarint(nil, uint64(len(body))|1<<34)
	size[4] &^= 1 << 6
	return slices.Concat([]byte(packedHeader), size, body)
}

// relateJumps makes each jump's target its difference from the last return address, as both count a function's steps.
func relateJumps(wasm []byte) {
	word := binary.BigEndian.Uint32
	var address byte
	for i := 4; i+4 < len(wasm); i++ {
		switch lastByte := i + int(wasm[i]>>7); {
		case word(wasm[i-4:]) == beforeReturnAddress:
			address = wasm[i]
		case wasm[i-1] == i32Const && word(wasm[lastByte:])&0xffffff == beforeJumpDepth:
			wasm[i] = wasm[i]&0x80 | (wasm[i]-address)&0x7f
		}
	}
}

// streams are a program with its numbers sorted out by kind, since each kind has repeats of its own.
type streams struct{ code, slots, stores, flow []byte }

// split also makes each return address, branch depth and entry of a list its difference from the one before.
func split(wasm []byte) (s streams) {
	moveNumber := func(to *[]byte) {
		for more := true; more && len(wasm) > 0; wasm = wasm[1:] {
			*to, more = append(*to, wasm[0]), wasm[0] >= 0x80
		}
	}
	moveDifference := func(last []byte) {
		for i := 0; i < len(last) && len(wasm) > 0; i, wasm = i+1, wasm[1:] {
			s.flow, last[i] = append(s.flow, wasm[0]-last[i]), wasm[0]
		}
	}
	moveList := func(width int) {
		list := packList(wasm, width)
		s.code, wasm = append(s.code, list...), wasm[len(list):]
	}
	lastAddress, lastDepth := make([]byte, 5), make([]byte, 1)
	for recent := uint32(0); len(wasm) > 0; {
		s.code, recent, wasm = append(s.code, wasm[0]), recent<<8|uint32(wasm[0]), wasm[1:]
		switch {
		case recent == beforeReturnAddress:
			moveDifference(lastAddress)
		case recent == beforeUnwindDepth, recent&0xffffff == beforeJumpDepth:
			moveDifference(lastDepth)
		case recent == beforeJumpTable:
			moveList(1)
		case recent == beforeFunctionTable:
			moveList(2)
		case recent == beforeSlotAddress, recent == beforeSlotLoad:
			moveNumber(&s.slots)
		case recent&0xffff == beforeStoreOffset:
			moveNumber(&s.stores)
		case recent&0xffffff == beforeBranch:
			moveNumber(&s.flow)
		}
	}
	return s
}

// packList packs the list at the start of from, whose entries are width bytes each.
func packList(from []byte, width int) []byte {
	const plain = 2 // the bytes that hold the length
	if len(from) < plain {
		return nil
	}
	entries := int(from[0])
	if entries >= 0x80 {
		entries = entries&0x7f | int(from[1])<<7
	}
	list := slices.Clone(from[:min(plain+width*entries, len(from))])
	for i := plain; i < len(list); i++ {
		list[i] -= from[i-width]
	}
	return list
}
