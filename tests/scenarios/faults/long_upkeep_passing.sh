#!/usr/bin/env bash
# The commands for logins, a store, lost keys and a copy survive a passing fault at each request.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject "$PASSING"
upkeep
