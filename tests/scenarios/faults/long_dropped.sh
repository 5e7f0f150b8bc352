#!/usr/bin/env bash
# Each command from install to purge survives a dropped connection at each request.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject drop
life
