#!/usr/bin/env bash
# In a real terminal, the wizard installs Karmada and a purge asks for the instance's name.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

terminal() { tmux -u -S "$socket" "$@"; }
screen() { terminal capture-pane -p -S -200 "$@"; }
sees() { eventually matches "$1" screen; }

# answer QUESTION KEY...
answer() {
  sees "$1"
  terminal send-keys "${@:2}"
}

# start NAME COLUMNS COMMAND: opens a terminal, which the functions above then use.
start() {
  socket=$HOME/$1.tmux
  terminal new-session -d -x "$2" -y 30 "$3; echo exit \$?; sleep 100"
  on_exit tmux -u -S "$socket" capture-pane -p -S -200 ';' kill-server
}

# purge ANSWER CODE
purge() {
  start "purge-$1" 30 "NO_COLOR=1 $KARMADM -n $NS uninstall --purge"
  answer karmada: "$1" Enter
  sees "exit $2"
}

step "The wizard refuses to run without a terminal."
exits 2 karmadm init --interactive
says "needs a terminal"

step "It asks its questions, shows its progress and installs."
start wizard 100 "$KARMADM -n $NS init --interactive ${NEW[*]} ${PIN[*]}"
answer "A folder on the node" Up Enter
answer "A node port on 10" Enter
answer "URL of" example.com Enter
answer "must be a URL like" Enter
answer Availability Enter
answer Add-ons Enter
answer "Save the" answers.yaml Enter
answer "Install?" y Enter
sees "[^✔ ] apiserver ([0-9]s)"
sees "exit 0"
run screen
says "✔ apiserver is ready" "Next: kubectl"

step "The saved answers describe the same instance."
equals "$(karmadm init -f answers.yaml -o json | jq -c .changes)" "[]"
karmadm diff -f answers.yaml
karmada get namespaces

step "A closed pipe is no error."
# shellcheck disable=SC2216 # Nothing is meant to read the output.
karmadm status | true

step "Merging the kubeconfig twice adds one context, and keeps the current one."
cp "$KUBECONFIG" mine
for _ in 1 2; do KUBECONFIG=mine karmadm kubeconfig --merge; done
kubectl --kubeconfig mine --context karmada get clusters
kubectl --kubeconfig mine get nodes
equals "$(kubectl --kubeconfig mine config get-contexts -o name | wc -l)" 2

step "karmadm works as a plugin of kubectl, with a missing file in KUBECONFIG."
mkdir bin
ln -s "$KARMADM" bin/kubectl-karmadm
PATH=$HOME/bin:$PATH KUBECONFIG=absent:$KUBECONFIG kubectl karmadm status -n "$NS"

step "A purge does not take yes for an answer."
purge yes 3

step "It takes the name, and prints no colour with NO_COLOR."
purge karmada 0
run screen -e
says purged
lacks $'\e[3'
