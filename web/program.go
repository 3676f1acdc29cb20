package web

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Program is the part of a Bundle that takes the Go toolchain to make.
type Program struct {
	Wasm    Content
	Runtime []byte // wasm_exec.js, from the toolchain that compiled Wasm
}

func (p *Program) files() map[string]*[]byte {
	return map[string]*[]byte{
		"app.wasm":     &p.Wasm.Plain,
		"app.wasm.gz":  &p.Wasm.Gzip,
		"app.wasm.br":  &p.Wasm.Brotli,
		"wasm_exec.js": &p.Runtime,
	}
}

// Save writes the program's files to dir.
func (p *Program) Save(dir string) error {
	for name, data := range p.files() {
		if err := writeFile(filepath.Join(dir, name), *data); err != nil {
			return err
		}
	}
	return nil
}

// readProgram reads what Save wrote.
func readProgram(dir fs.FS) (*Program, error) {
	var p Program
	for name, data := range p.files() {
		var err error
		if *data, err = fs.ReadFile(dir, name); err != nil {
			return nil, err
		}
	}
	return &p, nil
}

// writeFile makes the folders it needs, and never leaves half a file for a
// server or another process to read.
func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(name), ".pinfall-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Close(), os.Chmod(temp.Name(), 0o644)); err != nil {
		return err
	}
	return os.Rename(temp.Name(), name)
}
