package doctor

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/checklist"
	"github.com/countersign-project/countersign/internal/config"
)

// shortestSecret keeps a value such as "1" from being blanked in every sentence.
const shortestSecret = 6

var (
	secretKey = regexp.MustCompile(`^(password|headers|env|(\w+_)?(secret|token)|api_key)$`)
	urlUser   = regexp.MustCompile(`://[^/\s]+@`)
	urlQuery  = regexp.MustCompile(`(://[^\s?"]+)\?[^\s"]+`)
)

// withoutSecrets blanks what another server's error may repeat: the settings' passwords
// and keys, and the parts of an address that can hold one.
func withoutSecrets(c *config.Config, findings []Finding) []Finding {
	secrets := secretsIn(reflect.ValueOf(c), false)
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for i := range findings {
		f := &findings[i]
		if f.Status != checklist.Fail { // only a failure quotes an error
			continue
		}
		for _, secret := range secrets {
			f.Message = strings.ReplaceAll(f.Message, secret, "[hidden]")
		}
		f.Message = urlQuery.ReplaceAllString(urlUser.ReplaceAllString(f.Message, "://"), "$1")
	}
	return findings
}

// secretsIn returns the text under the secret keys of a section, or all its text if it is secret itself.
func secretsIn(v reflect.Value, secret bool) (found []string) {
	switch v.Kind() {
	case reflect.String:
		token := v.String()[strings.LastIndexByte(v.String(), ' ')+1:] // as in "Bearer TOKEN"
		return slices.DeleteFunc([]string{v.String(), token}, func(s string) bool { return !secret || len(s) < shortestSecret })
	case reflect.Pointer:
		return secretsIn(v.Elem(), secret)
	case reflect.Map, reflect.Slice:
		for _, item := range v.Seq2() {
			found = append(found, secretsIn(item, secret)...)
		}
	case reflect.Struct:
		for field, member := range v.Fields() {
			if key := field.Tag.Get("yaml"); key != "" && key != "-" {
				found = append(found, secretsIn(member, secretKey.MatchString(key))...)
			}
		}
	default:
	}
	return found
}
