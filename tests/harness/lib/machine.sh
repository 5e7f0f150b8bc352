# shellcheck shell=bash
# A machine is `control-plane` or a node's number. It has its own network, mount, PID and cgroup
# namespaces, and keeps its /var/lib and /var/log in $STATE/MACHINE.

init_pid() { [[ -s $STATE/$1/pid ]] && pgrep -P "$(<"$STATE/$1/pid")"; }
is_running() { init_pid "$1" >/dev/null; }
has_cgroup_v1() { grep -q '^[1-9]' /proc/self/cgroup; }

on_machine() {
  local pid
  pid=$(init_pid "$1") || fail "$NAME-$1 is not running"
  nsenter --target "$pid" --mount --net --pid --uts --ipc --cgroup "${@:2}"
}

start_machine() {
  mkdir -p "$STATE/$1"/{log,var-lib}
  connect_machine "$1"
  setsid --fork "$SELF" internal-launch "$1" </dev/null >>"$STATE/$1/log/boot.log" 2>&1
}

# The network goes first, so that no peer hears a connection close.
stop_machine() {
  disconnect_machine "$1"
  [[ ! -s $STATE/$1/cgroups ]] || wait_for empty_cgroups "$STATE/$1/cgroups"
  rm -f "$STATE/$1"/{pid,cgroups}
}

# Ends every process in the cgroups that the file lists, and removes those.
empty_cgroups() {
  local dir busy=0
  while read -r dir; do
    [[ -d $dir ]] || continue
    # shellcheck disable=SC2038 # process ids, not file names
    find "$dir" -name cgroup.procs -exec cat {} + | xargs -r kill -KILL
    find "$dir" -depth -type d -delete || busy=1
  done <"$1"
  return $busy
}

# Children of the caller's own cgroups, so that its limits hold. With cgroup v2 alone, a cgroup that
# has processes cannot pass controllers on, so there it is a child of the root.
cgroups_of() {
  local controller path root
  if ! has_cgroup_v1; then
    echo "/sys/fs/cgroup/$(netns_of "$1")"
    return
  fi
  while IFS=: read -r _ controller path; do
    root=/sys/fs/cgroup/${controller#name=}
    [[ -n $controller ]] || root=/sys/fs/cgroup/unified
    [[ ! -d $root ]] || echo "$root${path%/}/$(netns_of "$1")"
  done </proc/self/cgroup
}

launch() {
  local dir file
  cgroups_of "$1" >"$STATE/$1/cgroups"
  while read -r dir; do
    mkdir -p "$dir"
    if [[ $dir == /sys/fs/cgroup/cpuset/* ]]; then
      for file in cpuset.cpus cpuset.mems; do cat "$dir/../$file" >"$dir/$file"; done
    fi
  done <"$STATE/$1/cgroups"
  echo $$ >"$STATE/$1/pid"
  cd /
  # The caller's proxy settings and the like are not the cluster's.
  exec env -i PATH="$PATH" HOME=/run TESTCLUSTER_HOME="$HOME_DIR" TESTCLUSTER_NETWORK="$NETWORK" TESTCLUSTER_NAME="$NAME" \
    nsenter --net="/run/netns/$(netns_of "$1")" \
    unshare --mount --uts --ipc --pid --fork --mount-proc "$SELF" internal-join-cgroups "$1"
}

# Only PID 1 joins: its parent ends with it, and would count as a process of the top cgroup.
join_cgroups() {
  local dir
  while read -r dir; do echo $$ >"$dir/cgroup.procs"; done <"$STATE/$1/cgroups"
  exec unshare --cgroup "$SELF" internal-boot "$1"
}

mount_cgroups() {
  local controller
  if has_cgroup_v1; then
    mount -t tmpfs tmpfs /sys/fs/cgroup
    while IFS=: read -r _ controller _; do
      [[ -n $controller ]] || continue
      mkdir "/sys/fs/cgroup/${controller#name=}"
      mount -t cgroup -o "${controller/name=/none,name=}" cgroup "/sys/fs/cgroup/${controller#name=}"
    done </proc/self/cgroup
  else
    mount -t cgroup2 cgroup2 /sys/fs/cgroup
    # The kubelet can give controllers to pods only if the machine's top cgroup has no process.
    mkdir /sys/fs/cgroup/init
    echo $$ >/sys/fs/cgroup/init/cgroup.procs
  fi
}

# The kubelet sets these machine-wide values; it gets private copies.
shield_kernel_settings() {
  local setting
  for setting in vm/overcommit_memory vm/panic_on_oom kernel/panic kernel/panic_on_oops \
    kernel/keys/root_maxkeys kernel/keys/root_maxbytes; do
    [[ -e /proc/sys/$setting ]] || continue
    cat "/proc/sys/$setting" >"/run/${setting//\//.}"
    mount --bind "/run/${setting//\//.}" "/proc/sys/$setting"
  done
}

# PID 1 of a machine.
boot() {
  hostname "$NAME-$1"
  mount --make-rprivate /
  mount -t sysfs sysfs /sys
  mount_cgroups
  mount --bind "$STATE/$1/var-lib" /var/lib
  mount --bind "$STATE/$1/log" /var/log
  mount -t tmpfs tmpfs /run
  shield_kernel_settings
  mount --make-rshared /
  if [[ $1 == control-plane ]]; then run_control_plane; else run_node "$1"; fi
  wait
}
