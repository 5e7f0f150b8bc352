#!/usr/bin/env bash
# Each command from install to purge survives a seeded sample of the faults.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject "kill,$PASSING" 0.3
life
