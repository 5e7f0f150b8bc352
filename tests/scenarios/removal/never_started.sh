#!/usr/bin/env bash
# A purge works on an install that never started.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "An install fails, and leaves the user's folder as it was."
mkdir out
echo mine >out/notes
exits 1 karmadm init "${NEW[@]}" "${PIN[@]}" -d out --etcd-image example.test/etcd:3.5.16-0
equals "$(cat out/*)" mine

step "A purge removes its namespace."
karmadm uninstall --purge --yes
namespace_goes
