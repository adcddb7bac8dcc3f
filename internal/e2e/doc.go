// Package e2e tests the real program against real servers, as its users meet it.
package e2e
