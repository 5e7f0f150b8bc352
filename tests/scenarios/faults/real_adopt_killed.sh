#!/usr/bin/env bash
# An adoption survives a kill at each write.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject kill
adoption
