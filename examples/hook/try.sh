#!/bin/sh
# Plays a coding agent and its reviewer against the starter policy. No command that the agent asks for is run.
set -eu
LISTEN=${LISTEN:-127.0.0.1:8471}
project=$(mktemp -d)
cd "$project"

countersign hook policy claude --owner kim@shop.example --root /home/kim/shop > policy.yaml
COUNTERSIGN_KEY=$(countersign key create coder 2> log)
reviewer=$(countersign key create kim --reviewer kim@shop.example 2> log)
export COUNTERSIGN_KEY COUNTERSIGN_URL="http://$LISTEN"
countersign serve --listen "$LISTEN" > log 2>&1 &
server=$!
trap 'kill $server; wait; rm -r "$project"' EXIT

review() { COUNTERSIGN_KEY=$reviewer countersign review "$@"; }
until review list > /dev/null 2>&1; do
  kill -0 $server || { cat log; exit 1; }
  sleep 0.1
done

ask() {
  if printf '{"tool_name":"Bash","tool_input":{"command":"%s"}}' "$1" | countersign hook claude --wait 2s
  then echo "runs: $1"
  else echo "denied: $1"
  fi
}

ask 'ls'
ask 'ls; rm -rf build'      # waits for Kim, who is away
ask 'git status'            # reading goes on meanwhile
review decline "$(review list | grep -o 'p_[0-9a-z]*')" 'The release is in there.' > /dev/null
ask "sh -c 'rm -r ./build'" # the no holds in other words
