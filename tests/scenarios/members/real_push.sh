#!/usr/bin/env bash
# A push member is added, refused, renewed, taken over and removed.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/members.sh"

add() { karmadm member add "$1" --member-kubeconfig other.config "${@:2}"; }
tokens() { karmada -n karmada-cluster get secrets -o 'jsonpath={..token}'; }

step "A member is added, and a second run changes nothing."
start_member other
installed
add paris --label env=test --provider aws
run add paris
says "nothing had to change"
equals "$(karmada get cluster paris -o 'jsonpath={..env} {..provider}')" "test aws"
runs_web other
pods=$(workload_pods other)

step "Another name for it, another cluster under its name, and another mode are refused."
exits 3 add lyon
says "is a member already, as paris"
exits 3 karmadm member add paris --member-kubeconfig "$KUBECONFIG"
says "is another cluster"
exits 3 add paris --pull
says "is in Push mode"

step "Its tokens are renewed with no kubeconfig, the old ones end, and status still arrives."
karmadm addon enable scheduler-estimator --cluster paris
old=$(karmada -n karmada-cluster get secret paris -o 'jsonpath={.data.token}' | base64 -d)
karmadm member renew paris
KUBECONFIG=other.config with_user "{token: \"$old\"}" >old.config
eventually not kubectl --kubeconfig old.config get nodes
karmada create deployment late --image localhost/pause:1
policy late
eventually matches 1/1 karmada get deployment late
karmadm check

step "A revoked token is named, and the advice repairs it."
other kubectl -n karmada-cluster delete serviceaccount karmada-paris
eventually matches False karmada get cluster paris
exits 1 karmadm check
says "member paris: Unauthorized" "member renew paris --member-kubeconfig FILE"
karmadm member renew paris --member-kubeconfig other.config
karmadm check

step "It is removed while a workload is being updated. Its pods stay, and its estimator goes."
for ((count = 0; ; count++)); do karmada annotate deployment web --overwrite "count=$count" >/dev/null; done &
updater=$!
karmadm member remove paris --yes
end_tree "$updater" || true
equals "$(workload_pods other)" "$pods"
exits 1 host get deployment karmada-scheduler-estimator-paris
eventually not matches karmada other kubectl get clusterroles,clusterrolebindings,namespaces -o name
karmadm check

step "A member of karmadactl's is listed, and is taken over with the tokens that it has."
karmadactl join lyon --kubeconfig "$ADMIN" --cluster-kubeconfig other.config
before=$(tokens)
equals "$(listed lyon .mode)" Push
add lyon --region eu
equals "$(tokens)" "$before"
matches lyon karmadm config --stored

step "A member that is gone is removed from Karmada alone. With its accounts, it then looks like another Karmada's."
run karmadm member remove lyon --gone --yes
says "still has Karmada's account"
other kubectl -n karmada-cluster label serviceaccounts --all --overwrite karmadm/hub=another
exits 3 add nice
says "is a member of another Karmada"
add nice --skip-check membership
equals "$(workload_pods other)" "$pods"

step "On request, its workloads are deleted."
reaches other
karmadm member remove nice --delete-workloads --yes
exits 1 other kubectl get deployment web

step "karmadactl unjoins a member of karmadm's."
eventually not other kubectl get namespace karmada-cluster
add paris
karmadactl unjoin paris --kubeconfig "$ADMIN" --cluster-kubeconfig other.config \
  --cluster-context "$(other kubectl config current-context)"
equals "$(karmadm member list -o json)" "[]"
