package mailbox

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// apiClient makes a new connection for each call. On one that had gone stale, a
// mail that never left would look like one that got no answer.
var apiClient = &http.Client{
	Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true, TLSHandshakeTimeout: 30 * time.Second},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// An apiAnswer comes from Microsoft Graph or the Gmail API, whose errors have one shape.
type apiAnswer struct {
	status int
	header http.Header
	body   []byte
}

func (a apiAnswer) String() string {
	failure := gjson.GetBytes(a.body, "error")
	words := strings.Fields(fmt.Sprint(a.status, " ", failure.Get("code").Str, " ", failure.Get("message").Str))
	return fmt.Sprintf("%.300s", strings.Join(words, " "))
}

func (t *Tokens) api() string {
	return strings.TrimRight(cmp.Or(t.settings.APIURL, t.provider.api), "/")
}

// call makes one request to the provider's API, and never repeats it.
func (t *Tokens) call(ctx context.Context, token, method, path string, body []byte) (apiAnswer, error) {
	request, err := http.NewRequestWithContext(ctx, method, t.api()+path, bytes.NewReader(body))
	if err != nil {
		return apiAnswer{}, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	if body != nil {
		request.Header.Set("Content-Type", "text/plain")
	}
	response, err := apiClient.Do(request)
	if err != nil {
		return apiAnswer{}, err
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(io.LimitReader(response.Body, 1<<20)) // the status stands even if the rest breaks off
	return apiAnswer{response.StatusCode, response.Header, text}, nil
}
