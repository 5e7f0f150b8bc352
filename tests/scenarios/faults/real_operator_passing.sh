#!/usr/bin/env bash
# The operator's commands survive a passing fault at each request.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject "$PASSING"
operator
