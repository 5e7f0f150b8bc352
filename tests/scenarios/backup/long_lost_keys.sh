#!/usr/bin/env bash
# Lost keys and a lost record come back from a backup, and later writes stay.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "An instance is backed up, and then written to."
karmadm init "${OLD[@]}" "${PIN[@]}"
karmadm backup --to b --plaintext
policy later
ca=$(secret ca tls.crt)
data=$(data_folder)

step "Without the CA's Secret, init advises the way that works."
host delete secret karmada-ca karmada-encryption-key
exits 3 karmadm init
says --keys-only
karmadm restore --keys-only --from b
equals "$(secret ca tls.crt)" "$ca"
karmadm check
karmada get propagationpolicy later

step "Without the record, status and list still see the instance."
host delete configmap karmada-record
exits 1 karmadm status
says "is gone or damaged, but the instance is still here" --keys-only
run karmadm list
says "not ready"
exits 3 karmadm uninstall --yes
karmadm restore --keys-only --from b
karmadm check
karmada get propagationpolicy later

step "A record that is lost after an upgrade comes back with the version that runs."
karmadm upgrade "${NEW[@]}" --yes --no-backup
host delete configmap karmada-record
karmadm restore --keys-only --from b "${NEW[@]:2}" --yes
equals "$(karmadm status -o json | jq -r .version)" v1.18.2
karmada get propagationpolicy later

step "A full restore of an instance with no record asks first, and uses the same folder."
karmadm backup --to newer --plaintext
policy last
host delete configmap karmada-record
exits 3 karmadm restore --from newer
karmadm restore --from newer --yes
equals "$(karmada get propagationpolicies -o name | grep -o -e later -e last)" later
equals "$(data_folder)" "$data"

step "A purge without the record removes the data from the node."
host delete configmap karmada-record
run karmadm uninstall --purge --yes
says "$data"
exits 1 testcluster enter test -e "$data"
namespace_goes
