#!/usr/bin/env bash
# check names each of karmadm's objects in Karmada that is deleted or damaged, and its advice repairs it.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/advice.sh"

installed
matrix karmada < <(inventory karmadaObjects)

step "Karmada works."
karmadm check --deep
