#!/usr/bin/env bash
# Each command from install to purge survives the loss of the reply to each write.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject lose
life
