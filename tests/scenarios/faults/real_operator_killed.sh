#!/usr/bin/env bash
# The operator's commands survive a kill at each write.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject kill
operator
