#!/usr/bin/env bash
# Growing, upgrading, restoring and shrinking a highly available instance survive a passing fault at each request.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject "$PASSING"
high_availability
