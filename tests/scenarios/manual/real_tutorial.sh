#!/usr/bin/env bash
# The tutorial's commands work as they are written.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/members.sh"

step "Three clusters have what the tutorial would download."
needs_in_lab {v1.19.3,v1.20.0}/bin
export NS=karmada-system
namespace_goes
start_member paris
start_member store
for cluster in paris store; do on "$cluster" testcluster tag localhost/pause:1 docker.io/library/nginx:1.29; done
releases load v1.19.3 v1.20.0
on store releases load v1.19.3 v1.20.0
mkdir -p .cache/karmadm bin
for version in v1.19.3 v1.20.0; do cp "$(lab-crds "$version")" ".cache/karmadm/crds-$version.tar.gz"; done
# The only change to a command is that `init` takes the etcd and the Kubernetes that the node has.
cat >bin/karmadm <<END
#!/bin/sh
[ "\$1" != init ] || set -- "\$@" ${PIN[*]}
exec "$KARMADM" "\$@"
END
chmod +x bin/karmadm

step "Each command succeeds."
# shellcheck disable=SC2016 # The backticks are Markdown.
sed -n '/^```sh$/,/^```$/{/^```/!p}' "$SCENARIOS/../../docs/tutorial.md" >tutorial.sh
PATH=$HOME/bin:$PATH run bash -ev tutorial.sh
says "Karmada v1.19.3 works" "deployment.apps/web condition met" "Karmada v1.20.0 works"

step "Nothing is left."
namespace_goes
for cluster in paris store; do exits 1 on "$cluster" kubectl get deployment web; done
