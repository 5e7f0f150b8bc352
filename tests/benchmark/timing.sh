# shellcheck shell=bash
# What the benchmarks share: a network and a scratch folder of their own, a stopwatch, and medians.
# shellcheck source-path=SCRIPTDIR

SCRATCH=$(mktemp -d)
export SCRATCH KARMADM LC_ALL=C TESTCLUSTER_NETWORK=${TESTCLUSTER_NETWORK:-benchmark}
source "$(dirname "${BASH_SOURCE[0]}")/installers.sh"
exec 3>&1

# finish STATUS
finish() {
  local status=$1
  ((status == 0)) || [[ ! -e $SCRATCH/log ]] || tail -n 30 "$SCRATCH/log" >&2
  cluster down
  rm -rf "$SCRATCH"
}
trap 'finish $?' EXIT
cluster setup
echo "Kubernetes $KUBE_VERSION, etcd $ETCD_VERSION, $(nproc) cores"

# In a subshell, so that the exit trap of a failed run still writes to the terminal.
quietly() { ("$@") &>>"$SCRATCH/log"; }

# Or the disk is still busy with what came before.
settle() {
  sync
  sleep 4
}

# The seconds that all cores together have worked.
cpu_time() { awk -v tick="$(getconf CLK_TCK)" '$1 == "cpu" { printf "%.2f", ($2 + $3 + $4 + $7 + $8) / tick }' /proc/stat; }

# timed NAME COMMAND...
timed() {
  local start before
  before=$(cpu_time) start=$EPOCHREALTIME
  "${@:2}"
  awk -v name="$1" -v start="$start" -v end="$EPOCHREALTIME" -v before="$before" -v after="$(cpu_time)" \
    'BEGIN { printf "%-24s %7.2f s %7.2f s of CPU\n", name, end - start, after - before }' |
    tee -a "$SCRATCH/times" >&3
}

median() {
  awk -v name="$1" '$1 == name { print $2 }' "$SCRATCH/times" | sort -n |
    awk '{ sorted[NR] = $1 } END { printf "%.2f", (sorted[int((NR + 1) / 2)] + sorted[int(NR / 2) + 1]) / 2 }'
}

# compare NAME...: the medians and, if karmadm is among them, its ratio to the fastest other.
compare() {
  local name
  for name; do echo "$name $(median "$name")"; done | awk '
    { printf "median %-17s %7.2f s\n", $1, $2 }
    $1 ~ /^karmadm/ { ours = $2; next }
    !peer || $2 < fastest { peer = $1; fastest = $2 }
    END { if (ours && peer) printf "karmadm is %.2f times as fast as %s, the fastest of the others\n", fastest / ours, peer }'
}
