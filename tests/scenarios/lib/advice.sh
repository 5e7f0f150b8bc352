# shellcheck shell=bash
# For the scenarios that break an instance, and do what karmadm advises.

# Prints the problems that `check` finds, one to a line, and keeps the whole result.
problems() {
  karmadm check -o json >"$HOME/.checked" || true
  jq -r '.checks[] | select(.result == "fail") | .problems[] | "\(.object): \(.cause | split("\n")[0])"' "$HOME/.checked"
}

# take_advice [FLAG...]: runs the first command that the last `problems` advised, with the backup `b` for FILE.
take_advice() {
  local advice
  read -ra advice < <(jq -r '[.checks[] | select(.result == "fail") | .problems[].fix][0] | split("`")[1]' "$HOME/.checked")
  [[ ${advice[0]} == karmadm ]] || fail "the advice is no command of karmadm's: ${advice[*]}"
  advice=("${advice[@]/#FILE/b}" "$@")
  echo "\$ ${advice[*]}" >&2
  "$KARMADM" "${advice[@]:1}" --yes --quiet --timeout 100s >/dev/null
}

# damage_of KIND: a jq filter that spoils an object of that kind, and leaves it valid.
damage_of() {
  case $1 in
    Deployment | StatefulSet) echo '.spec.replicas = 0' ;;
    Service) echo 'if .spec.externalName then .spec.externalName = "else.where" else .spec.selector["karmadm/workload"] = "none" end' ;;
    Secret) echo '.data |= map_values("anVuaw==")' ;;
    ConfigMap) echo 'if .data then .data |= map_values("junk") else .binaryData |= map_values("anVuaw==") end' ;;
    ServiceAccount | Namespace) echo 'del(.metadata.labels["app.kubernetes.io/managed-by"])' ;;
    PodDisruptionBudget) echo '.spec.minAvailable = 0' ;;
    ClusterRole | Role) echo '.rules = []' ;;
    ClusterRoleBinding | RoleBinding) echo '.subjects = []' ;;
    CustomResourceDefinition) echo '.spec.versions[].schema.openAPIV3Schema.description = "junk"' ;;
    *WebhookConfiguration) echo '.webhooks = []' ;;
    APIService) echo '.spec.service.port = 1' ;;
    FlowSchema) echo '.spec.matchingPrecedence = 9000' ;;
    *) fail "there is no damage for a $1" ;;
  esac
}

# spoil CLUSTER HOW KIND NAMESPACE NAME
spoil() {
  local at=("$1" --namespace "$4")
  case $2 in
    delete) "${at[@]}" delete "$3" "$5" --wait=false ;;
    damage) "${at[@]}" get "$3" "$5" -o json | jq "$(damage_of "$3")" | "${at[@]}" replace -f - ;;
  esac
}

# matrix CLUSTER: deletes, and then damages, each object whose id is on a line of the input.
# `check` must name the object first, and its advice must repair it.
matrix() {
  local kind namespace name how found tried=0
  while read -r -u 3 kind namespace name; do
    for how in delete damage; do
      step "check names the $kind $name after a $how, and its advice repairs it."
      spoil "$1" "$how" "$kind" "$namespace" "$name" >/dev/null
      found=$(problems)
      grep -Eq "^$kind ($namespace/)?$name: " <<<"$found" || fail "check found: $found"
      # Without the stored CRDs a run would download them, which this network can't.
      if [[ $name == karmada-crds-* ]]; then take_advice "${NEW[@]:2}"; else take_advice; fi
      eventually karmadm check
      tried=$((tried + 1))
    done
  done 3<&0 </dev/null
  ((tried > 50)) || fail "only $tried cases were tried"
}

# inventory FIELD: the ids in one of the record's lists.
inventory() { record | jq -r ".$1[] | \"\(.kind) \(.namespace // \"default\") \(.name)\""; }
