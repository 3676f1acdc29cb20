//go:build !js

package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// The made-up language is English with an invisible mark after each letter, so that
// real English stands out, and a letter more after each vowel, which makes it a third longer.
const madeUpScript = `{
	const lengthen = text => text.replace(/\{\w+\}|[a-z]/gi, part => part.length > 1 ? part : part + (/[aeiou]/i.test(part) ? "ǿ" : "\u034f"));
	const phrases = new Proxy({}, {get: (_, english) => english === "then" ? undefined : lengthen(english)});
	const fetchFile = fetch;
	window.fetch = (address, ...rest) => /\bja\b.*\.json/.test(address) ? Promise.resolve({json: async () => phrases}) : fetchFile(address, ...rest);
	if (location.host) localStorage.setItem("pinfall.language", "ja"); // a blank page has no storage
}`

// MadeUpLanguage runs the app in a long language, in which tests still find things by their English.
// It poses as Japanese, whose dates have no Latin letters.
func MadeUpLanguage(s *settings) {
	s.madeUp = true
	BeforeLoad(madeUpScript)(s)
}

// inEnglish undoes the made-up language.
var inEnglish = strings.NewReplacer("ǿ", "", "Ǿ", "", "\u034f", "").Replace

// shownText is all that can be read or heard, but for the names of languages and what a bowler typed.
const shownText = `(() => {
	const texts = [], nodes = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_TEXT);
	while (nodes.nextNode()) if (!nodes.currentNode.parentElement.closest(".app [lang], textarea, .samples, td[dir]")) texts.push(nodes.currentNode.data);
	for (const name of ["aria-label", "placeholder", "title", "alt"]) {
		for (const el of document.querySelectorAll(".app [" + name + "]")) texts.push(el.getAttribute(name));
	}
	return texts.join("\n");
})()`

// cutText names the first text that does not fit its box. A bowler's or team's name may end in an ellipsis.
const cutText = `(() => {
	if (document.scrollingElement.scrollWidth > innerWidth) return "the page scrolls sideways";
	for (const el of document.querySelectorAll(".app *:not(.sr-only, .sr-only *, input, select, textarea, svg, svg *)")) {
		const clips = /hidden|clip/.test(getComputedStyle(el).overflowX) || el.matches("button, .button");
		if (clips && el.clientHeight > 1 && /ǿ/i.test(el.textContent) && !el.matches("[dir]") && el.scrollWidth > el.clientWidth + 1) return el.textContent + " is cut";
	}
	return "";
})()`

// notEnglish is the scenes' own names, and what is the same in every language.
const notEnglish = `Ana Ben Cho Dev Eli Fay Gus Hal Ida Jo Kit Lou Max Nia Violet Ember Tuesday Mixed Pin Pals Gutter Kings
	Lakeside Doubles Night Owls Split Ends Late Hooks Ten Back Ctrl HP HS XX XXX backup pinpal Pinfall`

func TestEveryScreenInALongLanguage(t *testing.T) {
	t.Parallel()
	words := regexp.MustCompile(`[A-Za-z]{2,}`)
	p := Open(t, Size(320, 568), MadeUpLanguage)
	tour(p, func(name string) {
		text := strings.ReplaceAll(Eval[string](p, shownText), Bundle(t).Version, "")
		english := slices.DeleteFunc(words.FindAllString(text, -1), func(word string) bool { return slices.Contains(strings.Fields(notEnglish), word) })
		if len(english) > 0 || !strings.Contains(text, "ǿ") {
			t.Errorf("%s is in English: %q", name, english)
		}
		var fault string
		poll(2*time.Second, func() bool {
			fault = Eval[string](p, `(document.querySelector(".scorer") ? `+layoutFault+` : "") || `+cutText)
			return fault == ""
		})
		if fault != "" {
			t.Errorf("%s: %s", name, inEnglish(fault))
		}
		p.Shot(name)
	})
}
