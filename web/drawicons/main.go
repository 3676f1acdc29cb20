//go:build !js

// Drawicons redraws the PNG icons in web/static/icons from icon.svg, with
// Chromium. Run it from the root of the module, as "make icons" does.
//
// It is not for import: its API may change in any release.
package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"

	"example.com/pinfall/web/e2e"
)

const dir = "web/static/icons/"

var icons = []struct {
	name  string
	size  int
	bleed bool    // the system cuts the corners itself
	scale float64 // of the pin, to keep it inside that cut
}{
	{"icon-192.png", 192, false, 1},
	{"icon-512.png", 512, false, 1},
	{"maskable-512.png", 512, true, 0.84},
	{"apple-180.png", 180, true, 1},
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "drawicons:", err)
		os.Exit(1)
	}
}

func run() error {
	source, err := os.ReadFile(dir + "icon.svg")
	if err != nil {
		return err
	}
	options, err := e2e.ChromeOptions()
	if err != nil {
		return err
	}
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()

	for _, icon := range icons {
		svg := strings.Replace(string(source), `id="art"`, fmt.Sprintf(`transform-origin="256 256" transform="scale(%g)"`, icon.scale), 1)
		if icon.bleed {
			svg = strings.Replace(svg, ` rx="112"`, "", 1)
		}
		drawn, err := rasterize(ctx, svg, icon.size)
		if err != nil {
			return err
		}
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, reduce(drawn)); err != nil {
			return err
		}
		if err := os.WriteFile(dir+icon.name, file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func rasterize(ctx context.Context, svg string, size int) (image.Image, error) {
	encoded, err := chromedp.Run(ctx, chromedp.Evaluate[string](fmt.Sprintf(`(async (svg, size) => {
		const image = Object.assign(new Image(), {src: "data:image/svg+xml," + encodeURIComponent(svg)});
		await image.decode();
		const canvas = Object.assign(document.createElement("canvas"), {width: size, height: size});
		canvas.getContext("2d").drawImage(image, 0, 0, size, size);
		return canvas.toDataURL().split(",")[1];
	})(%q, %d)`, svg, size), chromedp.EvalAwaitPromise))
	if err != nil {
		return nil, err
	}
	return png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
}

// reduce keeps the commonest colours that differ visibly, which makes the file
// a quarter of the size.
func reduce(full image.Image) *image.Paletted {
	counts := make(map[color.RGBA]int)
	pixels := image.NewRGBA(full.Bounds())
	draw.Draw(pixels, pixels.Rect, full, image.Point{}, draw.Src)
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		counts[color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}]++
	}
	var palette color.Palette
	taken := make(map[color.RGBA]bool)
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)))
	}) {
		if cell := (color.RGBA{c.R / 32, c.G / 32, c.B / 32, c.A / 32}); !taken[cell] && len(palette) < 256 {
			taken[cell] = true
			palette = append(palette, c)
		}
	}
	reduced := image.NewPaletted(pixels.Rect, palette)
	draw.Draw(reduced, reduced.Rect, pixels, image.Point{}, draw.Src)
	return reduced
}
