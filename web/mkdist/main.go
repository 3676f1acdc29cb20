// Mkdist compiles the browser's program into web/dist, for a build with the
// release tag to embed. Run it from the root of the module.
//
// It is not for import: its API may change in any release.
package main

import (
	"context"
	"fmt"
	"os"

	"example.com/pinfall/web"
)

func main() {
	program, err := web.Build(context.Background(), os.DirFS("."), os.Stderr)
	if err == nil {
		err = program.Save("web/dist")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "mkdist:", err)
		os.Exit(1)
	}
	fmt.Printf("app.wasm: %d bytes, %d in Brotli\n", len(program.Wasm.Plain), len(program.Wasm.Brotli))
}
