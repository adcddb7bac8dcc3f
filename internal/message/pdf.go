package message

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/ledongthuc/pdf"
)

const maxPages = 200

func pdfText(data []byte) (string, error) {
	r, err := pdf.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", fmt.Errorf("it is damaged, locked with a password or no PDF: %w", err)
	}
	if r.NumPage() > maxPages {
		return "", fmt.Errorf("it has more than %d pages", maxPages)
	}
	var text strings.Builder
	for i := range r.NumPage() {
		page := r.Page(i + 1)
		if contents := page.V.Key("Contents"); contents.Kind() == pdf.Stream {
			if n, _ := io.CopyN(io.Discard, contents.Reader(), maxUnpacked); n == maxUnpacked {
				return "", errUnpacked
			}
		}
		words, err := page.GetPlainText(nil)
		if err != nil {
			return "", fmt.Errorf("it is damaged: %w", err)
		}
		text.WriteString(words)
	}
	if blank(text.String()) {
		return "", errors.New("it holds no text, and may be a scan")
	}
	return text.String(), nil
}
