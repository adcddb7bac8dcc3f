package inbox

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
)

//go:embed assets
var assetFiles embed.FS

type asset struct {
	contentType, version string
	data                 []byte
}

// assets joins the files of each kind in the order of their names, so that a
// page costs one style sheet and one script however many files they are kept in.
// A pair that is named after a folder has that folder's files after those of every page.
var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	types := map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}
	for _, name := range []string{"inbox.css", "inbox.js", "editor.css", "editor.js", "setup.css", "setup.js", "icon.svg"} {
		a := asset{contentType: types[path.Ext(name)]}
		files, _ := fs.Glob(assetFiles, "assets/*"+path.Ext(name)) // embedded files are always there
		own, _ := fs.Glob(assetFiles, "assets/"+strings.Replace(name, ".", "/*.", 1))
		for _, file := range append(files, own...) {
			data, _ := assetFiles.ReadFile(file)
			a.data = append(a.data, data...)
		}
		sum := sha256.Sum256(a.data)
		a.version = hex.EncodeToString(sum[:6])
		all[name] = a
	}
	return all
})

func assetAddress(name string) string { return "/assets/" + name + "?v=" + assets()[name].version }

func serveAsset(w http.ResponseWriter, r *http.Request) {
	a, ok := assets()[r.PathValue("name")]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if r.URL.Query().Get("v") == a.version {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	w.Header().Set("Content-Type", a.contentType)
	_, _ = w.Write(a.data) // nobody is left to tell
}
