package testbed

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Screen is how a Tab shows its pages.
type Screen struct {
	Width, Height int64
	// Scale is the pixels to a point. It defaults to 1.
	Scale          float64
	Dark, NoScript bool
}

// The screens that pages are made for.
var (
	Desktop = Screen{Width: 1360, Height: 860}
	Phone   = Screen{Width: 375, Height: 740}
)

// Browser is a running Chromium.
type Browser struct{ ctx context.Context }

// Chromium starts a browser for the length of a test. It resolves no name but localhost.
func Chromium(t testing.TB) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("font-render-hinting", "none"), chromedp.Flag("disable-lcd-text", true),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return &Browser{ctx}
}

// Tab opens a tab with cookies of its own.
func (b *Browser) Tab(t testing.TB, s Screen) *Tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	tab := &Tab{t: t, ctx: ctx}
	tab.Show(s)
	return tab
}

// Show changes the tab's screen.
func (tab *Tab) Show(s Screen) {
	tab.t.Helper()
	scheme := "light"
	if s.Dark {
		scheme = "dark"
	}
	tab.do("setting the screen", chromedp.EmulateViewport(s.Width, s.Height, chromedp.EmulateScale(max(s.Scale, 1))),
		command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}),
		command(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}),
		command(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: s.NoScript}))
}

const runAxe = `axe.run({resultTypes: ["violations"]}).then((found) => found.violations
	.filter((v) => v.impact === "serious" || v.impact === "critical")
	.map((v) => v.id + ": " + v.nodes.slice(0, 3).map((n) => n.html.slice(0, 120) + " " + n.failureSummary).join("; ")))`

// Violations returns what axe-core finds seriously wrong with the page, and any
// way in which it is wider than the screen.
func (tab *Tab) Violations() []string {
	tab.t.Helper()
	if !Eval[bool](tab, `"axe" in window`) {
		source, err := os.ReadFile(filepath.Join(NodeModules(tab.t), "axe-core", "axe.min.js"))
		if err != nil {
			tab.t.Fatal(err)
		}
		Eval[bool](tab, string(source)+";true")
	}
	found := Eval[[]string](tab, runAxe)
	if Eval[bool](tab, `document.documentElement.scrollWidth > innerWidth`) {
		found = append(found, "the page scrolls sideways")
	}
	return found
}
