#!/usr/bin/env bash
# An upgrade to a release that needs a flag less or a permission more is undone, and the advised setting cures it.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/releases.sh"

# undone_with TEXT ARGUMENT...: the upgrade ends with this cause and not at its timeout, and leaves the old release.
undone_with() {
  exits 1 karmadm upgrade "${UNLISTED[@]}" --yes --no-backup "${@:2}"
  says "$1" "undone, and Karmada v1.20.0 works"
  lacks "after 1m"
}

step "A listed release is installed."
prepare_unlisted
prepare_newest
karmadm init "${NEWEST[@]}" "${PIN[@]}"

step "A flag of karmadm's own that the release doesn't know is named, with the setting that leaves it out."
echo "{version: $NEXT, args: {scheduler: [--no-such=1]}}" >flag.yaml
undone_with "unknown flag: --no-such" --release-file flag.yaml
advice=$(said | grep -o -m1 'components\.scheduler\.removeArgs=[a-z-]*')

step "With that setting the upgrade succeeds."
karmadm upgrade "${UNLISTED[@]}" --yes --no-backup --release-file flag.yaml --set "$advice"
run host get deployment karmada-scheduler -o 'jsonpath={..containers[0].args}'
says --kubeconfig
lacks no-such

step "A rollback drops the setting, because the old release may need the flag."
karmadm rollback --yes
run karmadm config --stored
lacks removeArgs

step "A denied verb and resource are named, with the patch that grants them."
role=system:karmada:karmada-scheduler
karmadm render "${UNLISTED[@]}" -o json | jq --arg name $role '
  .karmada[] | select(.kind == "ClusterRole" and .metadata.name == $name) |
  .rules[].resources -= ["resourcebindings"] |
  .rules += [{apiGroups: ["work.karmada.io"], resources: ["resourcebindings"], verbs: ["get", "patch"]}] |
  {patches: [{kind, $name, patch: [{op: "replace", path: "/rules", value: .rules}]}]}' >denied.json
undone_with "may not list resourcebindings" -f denied.json
said | sed -n 's/.*this entry under .patches.: //p' >advice.json

step "With that patch the upgrade succeeds."
jq --slurpfile advice advice.json '.patches += $advice' denied.json >granted.json
karmadm upgrade "${UNLISTED[@]}" --yes --no-backup -f granted.json
works
karmadm check --deep
