#!/usr/bin/env bash
# An adoption survives a passing fault at each request.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject "$PASSING"
adoption
