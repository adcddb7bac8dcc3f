package inbox

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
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
var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	for name, contentType := range map[string]string{
		"inbox.css": "text/css; charset=utf-8", "inbox.js": "text/javascript; charset=utf-8", "icon.svg": "image/svg+xml",
	} {
		a := asset{contentType: contentType}
		files, _ := fs.Glob(assetFiles, "assets/*"+path.Ext(name)) // embedded files are always there
		for _, file := range files {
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
