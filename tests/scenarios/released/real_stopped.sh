#!/usr/bin/env bash
# What karmadm 0.1.0 has uninstalled, left in mid-upgrade or backed up comes back whole.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/released.sh"

step "An instance that it has uninstalled comes back with its data."
released init "${OLD[@]}" "${PIN[@]}"
policy kept
KARMADM_PASSPHRASE=old released backup --to b
released uninstall --yes
karmadm init
has_kept v1.17.5

step "Its backup is restored on a host without the instance."
karmadm uninstall --purge --yes
namespace_goes
KARMADM_PASSPHRASE=old karmadm restore --from b --yes
has_kept v1.17.5
karmadm uninstall --purge --yes
namespace_goes

step "An upgrade that it left unfinished is named, and finished with no failed request."
KARMADM_PASSPHRASE=old released restore --from b --yes
KARMADM=$KARMADM_0_1 killed_in components upgrade "${NEW[@]}" --yes
exits 1 karmadm status
says "an upgrade from v1.17.5 to v1.18.2 is unfinished"
under_load upgrade "${NEW[@]}" --yes
has_kept v1.18.2

step "That upgrade can be rolled back."
under_load rollback --yes
has_kept v1.17.5
