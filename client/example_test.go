package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/countersign-project/countersign/client"
)

type Refund struct {
	Charge      string `json:"charge"`
	AmountCents int    `json:"amount_cents"`
	Reason      string `json:"reason"`
}

// The function gets the approved arguments: here a person has lowered the amount.
// A second Run with the same idempotency key is a retry, and returns the stored result.
func ExampleRun() {
	whenAsked(approveWith(1500))

	request := client.Request{Action: "refund_charge", Args: Refund{"ch_7", 1800, "damaged"}, IdempotencyKey: "ticket-41"}
	for range 2 {
		id, err := client.Run(context.Background(), client.FromEnv(), request, payBack)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("refund", id)
	}
	// Output:
	// paying back 1500 on ch_7
	// refund re_1
	// refund re_1
}

// A no comes back as a Stop, and holds for a reworded request too.
func ExampleStop() {
	whenAsked(declineWith("The parcel arrived whole."))

	for _, cents := range []int{1500, 1000} {
		request := client.Request{Action: "refund_charge", Args: Refund{"ch_14", cents, "damaged"}}
		_, err := client.Run(context.Background(), client.FromEnv(), request, payBack)
		if stop, ok := errors.AsType[*client.Stop](err); ok {
			fmt.Println(stop.Code) // give stop.Message to the model
		}
	}
	// Output:
	// declined
	// declined
}

// The steps that Run takes, one by one. The signed-in user typed the customer
// and the amount, so this credit needs nobody.
func ExampleClient_Redeem() {
	ctx, c := context.Background(), client.FromEnv()
	p, err := c.Propose(ctx, client.Request{
		Action: "issue_credit",
		Args:   map[string]any{"customer": "cus_101", "amount_cents": 1000, "reason": "goodwill"},
		Intent: &client.Intent{User: "kim@shop.example", Text: "give cus_101 a $10 credit"},
	})
	if err != nil {
		log.Fatal(err)
	}
	if p, err = c.Wait(ctx, p.ID); err != nil {
		log.Fatal(err)
	}
	if p, err = c.Redeem(ctx, p.Grant, p.Args); err != nil {
		log.Fatal(err)
	}
	// Act here, with p.Args.
	if p, err = c.Report(ctx, p.ID, true, "credited"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Verdict, p.Status)
	// Output: send executed
}
