#!/usr/bin/env bash
# An adoption survives expired watches and broken tunnels.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject expire,cut
adoption
