#!/usr/bin/env bash
# Each command from install to purge survives a conflict at each write.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject 409
life
