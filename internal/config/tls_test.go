package config

import (
	"os"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

func TestARenewedCertificateIsTakenUpOnceItIsWhole(t *testing.T) {
	c := &certificate{}
	c.certFile, c.keyFile = testbed.Certificate(t)
	first, err := c.get(nil)
	check(t, err)
	cert, key := testbed.Certificate(t)

	check(t, os.Rename(cert, c.certFile))
	c.read = c.read.Add(-time.Minute)
	if pair, err := c.get(nil); err != nil || pair != first {
		t.Fatalf("with half a new pair: %v", err)
	}
	check(t, os.Rename(key, c.keyFile))
	c.read = c.read.Add(-time.Minute)
	if pair, err := c.get(nil); err != nil || pair.Leaf.Equal(first.Leaf) {
		t.Errorf("the old certificate is still served: %v", err)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
