package config

import (
	"os"
	"path/filepath"
	"regexp"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/desk/model"
)

// exampleModel is the comment in a template that ends with a model section.
var exampleModel = regexp.MustCompile(`(?m)^(?:#.*\n)*# model:.*\n`)

// WriteModel gives a new project's countersign.yaml a model section, in place of
// its example. The settings are written as given, so APIKey must be a ${NAME}.
func WriteModel(dir string, c model.Config) error {
	type section struct {
		Provider string `yaml:"provider"`
		BaseURL  string `yaml:"base_url,omitempty"`
		Name     string `yaml:"name"`
		APIKey   string `yaml:"api_key,omitempty"`
	}
	added, err := yaml.Dump(map[string]section{"model": {c.Provider, c.BaseURL, c.Name, c.APIKey}})
	if err != nil {
		return err
	}
	file := filepath.Join(dir, File)
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return os.WriteFile(file, append(exampleModel.ReplaceAll(text, nil), added...), 0o600)
}
