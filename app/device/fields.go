package device

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// ModelAttribute holds, as [Model] wraps it, the value that a form control should show.
const ModelAttribute = "data-model"

// Model wraps a value for [ModelAttribute], as go-app trims attributes and drops empty ones.
func Model(value string) string { return "(" + value + ")" }

// FieldValue returns what a form control holds; for a checkbox, "true" or "false".
func FieldValue(control app.Value) string {
	if isCheckbox(control) {
		return strconv.FormatBool(control.Get("checked").Bool())
	}
	return control.Get("value").String()
}

func isCheckbox(control app.Value) bool { return control.Get("type").String() == "checkbox" }

// SyncFields makes every control with a [ModelAttribute] show that value,
// except text that is still being typed.
func SyncFields() {
	controls := pageDocument().Call("querySelectorAll", "["+ModelAttribute+"]:not(:is(input:not([type=checkbox]), textarea):focus)")
	for i := range controls.Length() {
		control := controls.Index(i)
		model := strings.TrimSuffix(strings.TrimPrefix(control.Call("getAttribute", ModelAttribute).String(), "("), ")")
		switch {
		case FieldValue(control) == model:
		case isCheckbox(control):
			control.Set("checked", model == "true")
		default:
			control.Set("value", model)
		}
	}
}

// ClearChild empties the input that is the given child of an element.
func ClearChild(parent app.Value, index int) {
	if app.IsServer {
		return
	}
	// While a frame gains its fill box, that child is still its total.
	if child := parent.Get("children").Index(index); child.Get("tagName").String() == "INPUT" {
		child.Set("value", "")
	}
}

// TextOf returns the text in the input with the given id.
func TextOf(id string) string { return FieldValue(app.Window().GetElementByID(id)) }

// ClearText empties the input with the given id.
func ClearText(id string) { app.Window().GetElementByID(id).Set("value", "") }

// SetTargetValue replaces the text of the input that an event happened in.
func SetTargetValue(e app.Event, text string) { e.Get("target").Set("value", text) }
