package testbed

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const browserPatience = 30 * time.Second

// Tab is used as a person would use it: things are found by the words on them,
// and get real clicks and keys. Whatever cannot be done fails the test.
type Tab struct {
	t   testing.TB
	ctx context.Context
}

func command[P, R any](cmd cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, cmd, params)
		return err
	})
}

func run[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, browserPatience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func insist[T any](tab *Tab, what string, action chromedp.Action[T]) T {
	tab.t.Helper()
	result, err := run(tab, action)
	if err != nil {
		tab.t.Fatalf("%s: %v", what, err)
	}
	return result
}

func (tab *Tab) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	insist(tab, what, chromedp.Steps(steps...))
}

// Eval returns the value of an expression. It works in a tab without scripts too.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return insist(tab, "evaluating", chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// await returns the first value of an expression that is not null, across navigations.
func await[T any](tab *Tab, what, expression string) T {
	tab.t.Helper()
	for end := time.Now().Add(browserPatience); ; time.Sleep(25 * time.Millisecond) {
		got, err := run(tab, chromedp.Evaluate[*T](`document.readyState === "complete" ? (`+expression+`) ?? null : null`))
		if err == nil && got != nil {
			return *got
		}
		if time.Now().After(end) {
			tab.t.Fatalf("no %s (%v) on:\n%s", what, err, tab.Text())
		}
	}
}

// Open goes to an address.
func (tab *Tab) Open(url string) {
	tab.t.Helper()
	tab.do("opening "+url, chromedp.Navigate(url))
}

// Text returns the words that the page shows.
func (tab *Tab) Text() string {
	tab.t.Helper()
	return Eval[string](tab, `document.body.innerText`)
}

// Expect waits until the page shows each text.
func (tab *Tab) Expect(texts ...string) {
	tab.t.Helper()
	for _, text := range texts {
		await[bool](tab, strconv.Quote(text), fmt.Sprintf(`document.body.innerText.includes(%q) || null`, text))
	}
}

// usable is an expression for the first visible, enabled element whose words start with some.
// An open popover covers the rest of the page.
func usable(selector, words string) string {
	return fmt.Sprintf(`[...(document.querySelector(":popover-open") ?? document).querySelectorAll(%q)].find((el) =>
		el.checkVisibility() && !(el.control ?? el).disabled && el.textContent.trim().replace(/\s+/g, " ").startsWith(%q))`, selector, words)
}

const clickable = "a, button, summary, label"

// Offers reports whether the page has a link or a button with those words, now.
func (tab *Tab) Offers(words string) bool {
	tab.t.Helper()
	return Eval[bool](tab, "!!"+usable(clickable, words))
}

// Click waits for a link or a button with those words, and clicks it. If that
// leads to another page, it waits for the page.
func (tab *Tab) Click(words string) {
	tab.t.Helper()
	at := await[struct {
		X, Y, Loaded float64
		Leaves       bool
	}](tab, "uncovered "+strconv.Quote(words)+" to click", `((el) => {
		if (!el) return null;
		el.scrollIntoView({block: "nearest"});
		const box = el.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
		const Leaves = !!el.href || el.type === "submit" && !!el.form;
		return el.contains(document.elementFromPoint(X, Y)) ? {X, Y, Leaves, Loaded: performance.timeOrigin} : null;
	})(`+usable(clickable, words)+`)`)
	tab.do("clicking "+words, chromedp.MouseClickXY(at.X, at.Y))
	if at.Leaves {
		await[bool](tab, "new page after "+strconv.Quote(words), fmt.Sprintf(`performance.timeOrigin > %f + 1 || null`, at.Loaded))
	}
}

// Type replaces what stands in the box with that label.
func (tab *Tab) Type(label, text string) {
	tab.t.Helper()
	await[bool](tab, "box "+strconv.Quote(label), `((box) => box && (box.focus(), box.select(), true))(`+usable("label", label)+`?.control)`)
	tab.do("typing", command(input.InsertText, input.InsertTextParams{Text: text}))
}

// Press presses each key in turn.
func (tab *Tab) Press(keys ...string) {
	tab.t.Helper()
	tab.do("pressing keys", chromedp.KeyEvent(strings.Join(keys, "")))
}

// Choose gives the page's file box a file.
func (tab *Tab) Choose(file string) {
	tab.t.Helper()
	file, err := filepath.Abs(file)
	if err != nil {
		tab.t.Fatal(err)
	}
	tab.do("choosing a file", chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{file}))
}

// Screenshot returns a PNG of what is on the screen.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	return insist(tab, "taking a screenshot", chromedp.CaptureScreenshot())
}
