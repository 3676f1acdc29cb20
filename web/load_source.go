//go:build !release

package web

var loadProgram = Build
