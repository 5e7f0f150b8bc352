# No grant can write here, so no login can make another's token.
apiVersion: v1
kind: Namespace
metadata:
  name: {{ logins }}
  labels:
    namespace.karmada.io/skip-auto-propagation: "true"
{% if has_policies %}
---
# An override may rewrite any field on the way to a member, and so move an object out of its namespace.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: karmadm-logins}
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [policy.karmada.io], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [overridepolicies]}
  matchConditions:
    - name: is-a-login
      expression: {{ "'system:serviceaccounts:" ~ logins ~ "' in request.userInfo.groups" }}
    - name: is-no-admin
      expression: "!authorizer.group('work.karmada.io').resource('works').check('create').allowed()"
  variables:
    - name: overriders
      expression: >-
        (has(object.spec.overrideRules) ? object.spec.overrideRules.map(rule, rule.overriders) : []) +
        (has(object.spec.overriders) ? [object.spec.overriders] : [])
    # The patch library skips the first part of a path, and any empty one.
    - name: forbidden
      expression: "'^([^/]|$)|//|/$|^/(apiVersion|kind|metadata|metadata/namespace)$'"
  validations:
    - message: an override may not change an object's kind or namespace
      expression: >-
        variables.overriders.all(each,
          (!has(each.plaintext) || each.plaintext.all(patch, !patch.path.matches(variables.forbidden))) &&
          (!has(each.fieldOverrider) || each.fieldOverrider.all(patch, !patch.fieldPath.matches(variables.forbidden))) &&
          (!has(each.imageOverrider) || each.imageOverrider.all(patch,
            !has(patch.predicate) || !patch.predicate.path.matches(variables.forbidden))))
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: karmadm-logins}
spec:
  policyName: karmadm-logins
  validationActions: [Deny]
{% endif %}
