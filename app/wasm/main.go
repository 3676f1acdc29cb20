// Wasm is the program that runs in the browser.
//
// It is not for import: its API may change in any release.
package main

import "example.com/pinfall/app"

func main() { app.Run() }
