#!/usr/bin/env bash
# Each command from install to purge survives expired watches and broken tunnels.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject expire,cut
life
