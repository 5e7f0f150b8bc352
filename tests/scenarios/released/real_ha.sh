#!/usr/bin/env bash
# A highly available instance of karmadm 0.1.0 is upgraded with no failed request.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/released.sh"

step "It is healthy as it is."
released init "${OLD[@]}" "${PIN[@]}" --ha
policy kept
karmadm status

step "Its upgrade fails no request, and keeps etcd's members."
under_load upgrade "${NEW[@]}" --yes
has_kept v1.18.2
equals "$(voters)" 3
