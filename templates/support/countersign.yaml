# As it stands, this project needs no other service: once a proposal is approved,
# the agent redeems its grant and acts by itself.
listen: 127.0.0.1:8470

# With an executor, Countersign holds the credentials and runs the action, so
# the agent has no way round. Secrets come from the environment.
#
# executors:
#   refund_charge:
#     http:
#       url: https://billing.shop.example/refunds
#       headers: { Authorization: "Bearer ${BILLING_KEY}" }
