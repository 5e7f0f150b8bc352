#!/usr/bin/env bash
# Growing, upgrading, restoring and shrinking a highly available instance survive a kill at each write.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject kill
high_availability
