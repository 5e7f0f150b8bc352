#!/usr/bin/env bash
# Each command from install to purge survives a 500 at each request.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject 500
life
