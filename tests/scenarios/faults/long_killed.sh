#!/usr/bin/env bash
# Each command from install to purge survives a kill at each write and within each tunnel to etcd.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/campaign.sh"

inject kill
life
