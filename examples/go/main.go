// This example gates a function: it waits for a person, then runs once with what they approved.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/countersign-project/countersign/client"
)

type refund struct {
	Charge      string `json:"charge"`
	AmountCents int    `json:"amount_cents"`
}

func payBack(_ context.Context, approved refund) (string, error) {
	return fmt.Sprintf("Refunded %d cents of %s.", approved.AmountCents, approved.Charge), nil
}

func main() {
	fmt.Println("Asking for a refund...")
	request := client.Request{Action: "refund_charge", Args: refund{Charge: "ch_6", AmountCents: 1800}}
	receipt, err := client.Run(context.Background(), client.FromEnv(), request, payBack)
	if stop, ok := errors.AsType[*client.Stop](err); ok {
		fmt.Println(stop.Message)
		return
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(receipt)
}
