#!/usr/bin/env bash
# The commands for logins, a store, lost keys and a copy survive a kill at each write.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject kill
upkeep
