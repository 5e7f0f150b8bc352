# shellcheck shell=bash
# The sealed network: a switch that joins a workstation and the machines of every cluster. Each is a
# network namespace, and none has a default route or a link to the outside.
#
#                    IPv4                   IPv6
#   workstation      10.250.0.1             fd00:250::1
#   far workstation  10.250.0.2
#   node N           10.250.SLOT.N          fd00:250::SLOT:N
#   control plane    10.250.SLOT.100        fd00:250::SLOT:100
#   pods of node N   10.150+SLOT.N.0/24     fd00:244:SLOT:N::/64
#   Services         10.95+SLOT.0.0/16      fd00:96:SLOT::/112
#
# As on a real network, pod and Service addresses mean something only inside their cluster.

NETNS_PREFIX=karmadm-$(md5sum <<<"$HOME_DIR" | cut -c1-6).$NETWORK
SWITCH=$NETNS_PREFIX.switch
WORKSTATION=$NETNS_PREFIX.workstation
FAR=$NETNS_PREFIX.far

by_family() { if [[ $FAMILY == ipv4 ]]; then echo "$1"; else echo "$2"; fi; }
netns_of() { echo "$NETNS_PREFIX.$NAME.$1"; }
number_of() { echo "${1/control-plane/100}"; }
port_of() { echo "slot$SLOT-$(number_of "$1")"; }
pod_range() { by_family "10.$((150 + SLOT)).0.0/16" "fd00:244:$SLOT::/48"; }
pod_range_of() { by_family "10.$((150 + SLOT)).$1.0/24" "fd00:244:$SLOT:$1::/64"; }
service_range() { by_family "10.$((95 + SLOT)).0.0/16" "fd00:96:$SLOT::/112"; }
# each_family COMMAND...: its output for each of the cluster's families, joined by commas.
each_family() { local FAMILY; for FAMILY in ${FAMILIES/,/ }; do "$@"; done | paste -sd,; }
url_host_of() { by_family "$(address_of "$1")" "[$(address_of "$1")]"; }

address_of() {
  case $1 in
    workstation) by_family 10.250.0.1 fd00:250::1 ;;
    *) by_family "10.250.$SLOT.$(number_of "$1")" "fd00:250::$SLOT:$(number_of "$1")" ;;
  esac
}

in_netns() { nsenter --net="/run/netns/$1" "${@:2}"; }
on_workstation() { in_netns "$WORKSTATION" "$@"; }
netns_exists() { mountpoint -q "/run/netns/$1"; }
remove_netns() { [[ ! -e /run/netns/$1 ]] || ip netns delete "$1"; }

add_netns() {
  remove_netns "$1"
  ip netns add "$1"
  ip -n "$1" link set lo up
  # Duplicate address detection would hold every IPv6 address back for a second or two.
  in_netns "$1" sysctl -eqw net.ipv6.conf.{all,default}.accept_dad=0 net.ipv4.conf.{all,default}.send_redirects=0
}

# plug_in NETNS PORT MAC
plug_in() {
  ip -n "$SWITCH" link add "$2" type veth peer name eth0 address "$3" netns "$1"
  ip -n "$SWITCH" link set "$2" master switch up
  ip -n "$1" link set eth0 up
}

create_network() {
  netns_exists "$WORKSTATION" && return
  add_netns "$SWITCH"
  ip -n "$SWITCH" link add switch up type bridge mcast_snooping 0
  add_netns "$WORKSTATION"
  plug_in "$WORKSTATION" workstation 02:00:00:00:00:01
  ip -n "$WORKSTATION" address add 10.250.0.1/16 dev eth0
  [[ ! -d /proc/sys/net/ipv6 ]] || ip -n "$WORKSTATION" address add fd00:250::1/64 dev eth0
}

# far MILLISECONDS COMMAND...
far() {
  local status=0
  add_netns "$FAR"
  in_netns "$SWITCH" slow-link "$1" far eth0 "$SELF" internal-plug-in-far "${@:2}" || status=$?
  remove_netns "$FAR"
  return $status
}

plug_in_far() {
  ip link set far master switch up
  ip link set eth0 address 02:00:00:00:00:02 netns "$FAR"
  ip -n "$FAR" address add 10.250.0.2/16 dev eth0
  ip -n "$FAR" link set eth0 up
  exec nsenter --net="/run/netns/$FAR" "$@"
}

# A command under `exec` may take the last cluster down and start another, so it counts as a user.
remove_unused_network() {
  compgen -G "$NETWORK_DIR/*/settings" >/dev/null && return
  netns_exists "$WORKSTATION" && [[ -n $(ip netns pids "$WORKSTATION") ]] && return
  remove_netns "$WORKSTATION"
  remove_netns "$SWITCH"
  rm -rf "$NETWORK_DIR"
}

connect_machine() {
  local netns FAMILY
  netns=$(netns_of "$1")
  add_netns "$netns"
  # A fixed MAC address keeps the neighbours' caches right when a node comes back.
  plug_in "$netns" "$(port_of "$1")" "$(printf '02:00:00:01:%02x:%02x' "$SLOT" "$(number_of "$1")")"
  for FAMILY in ${FAMILIES/,/ }; do add_addresses "$netns" "$1"; done
}

# add_addresses NETNS MACHINE
add_addresses() {
  local node netns=$1
  shift
  ip -n "$netns" address add "$(address_of "$1")/$(by_family 16 64)" dev eth0
  for node in $(seq "$NODES"); do
    [[ $node == "$1" ]] || ip -n "$netns" route add "$(pod_range_of "$node")" via "$(address_of "$node")"
  done
  [[ $1 != control-plane ]] || return 0

  # kube-proxy's rules see only packets that have a route.
  ip -n "$netns" route add "$(service_range)" dev eth0
  in_netns "$netns" sysctl -qw "$(by_family net.ipv4.ip_forward net.ipv6.conf.all.forwarding)=1"
  in_netns "$netns" "$(by_family iptables ip6tables)" -t nat -A POSTROUTING \
    -s "$(pod_range_of "$1")" ! -d "$(pod_range)" -j MASQUERADE
}

disconnect_machine() {
  ip -n "$SWITCH" link delete "$(port_of "$1")" 2>/dev/null || true
  remove_netns "$(netns_of "$1")"
}
