package prose

import (
	"fmt"
	"strings"
	"testing"
)

// body joins a language's sentences, harmless ones first, up to a size in bytes.
func body(b *testing.B, language string, size int) string {
	all := samples(b, "tuning", language)
	var text strings.Builder
	for i := 0; text.Len() < size; i++ {
		text.WriteString(all[i%len(all)].text + "\n")
	}
	return text.String()
}

func benchmarkScan(b *testing.B, name, body string) {
	b.Run(name, func(b *testing.B) {
		text := template(body)
		scanner.Scan(text)
		b.SetBytes(int64(len(body)))
		b.ReportAllocs()
		for b.Loop() {
			scanner.Scan(text)
		}
	})
}

func BenchmarkScan2KB(b *testing.B) {
	for _, language := range languages {
		benchmarkScan(b, language, body(b, language, 2048))
	}
}

// BenchmarkScanGrowth should show the same MB/s at both sizes of each text.
func BenchmarkScanGrowth(b *testing.B) {
	for _, c := range []struct{ name, unit string }{
		{"mail", body(b, "en", 8192)}, {"one_clause", "we will "}, {"commas", "the, "}, {"fields", "price {moq} "},
		{"numbers", "1 "}, {"amounts", "5 pcs, "}, {"dots", "a."}, {"dashes", "- "}, {"list", "1. \n"}, {"one_word", "a"},
		{"links", "a.example/谢"}, {"chinese_numbers", "一"}, {"invisible", "\u200b"}, {"requests", "Tell us:\n1\n"},
	} {
		for _, size := range []int{16 << 10, 256 << 10} {
			benchmarkScan(b, fmt.Sprintf("%s/%dKB", c.name, size>>10), strings.Repeat(c.unit, size/len(c.unit)))
		}
	}
}

func BenchmarkBuildVocabulary(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		buildLexicon()
	}
}
