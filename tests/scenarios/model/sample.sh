#!/usr/bin/env bash
# A few random sequences of killed and concurrent commands leave an instance that its own advice repairs.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "Each sequence ends in a Karmada that works, with every acknowledged object and one version."
model --old "${OLD[*]} ${PIN[*]}" --new "${NEW[*]}" --seed "${SEED:-sample}" --count "${SEQUENCES:-2}"
