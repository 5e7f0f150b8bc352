#!/usr/bin/env bash
# A fleet with add-ons goes from v1.18 to the catalog's newest release.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/members.sh"
source "${0%/*}/../lib/releases.sh"

step "Karmada v1.18 has a push member and a pull member."
needs_in_lab v1.19.3/bin
prepare_newest
releases load v1.19.3
start_member paris
start_member store
on store releases load v1.19.3 v1.20.0
installed
karmadm member add paris --member-kubeconfig paris.config
karmadm member add store --member-kubeconfig store.config --pull
runs_web paris store
pods="$(workload_pods paris) $(workload_pods store)"

step "One command walks to v1.20 with no failed request, and the agent follows."
run karmada-load "$ADMIN" "$KARMADM" -n "$NS" upgrade "${NEWEST[@]}" --crds "$(lab-crds v1.19.3)" --yes
says v1.19.3 purgeMode "Karmada v1.20.0 works"
equals "$(listed store .agentVersion)" v1.20.0
karmadm check --deep
reaches paris store

step "Its add-ons work, and its members are renewed."
karmadm addon enable search metrics-adapter descheduler
karmadm addon enable scheduler-estimator --cluster paris
karmadm member renew --all
karmadm check --deep
reaches paris store
equals "$(restarts)" ""

step "The members are removed, and no workload's pod has restarted."
karmadm member remove paris --yes
karmadm member remove store --yes
equals "$(workload_pods paris) $(workload_pods store)" "$pods"
