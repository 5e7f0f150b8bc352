# Written by `karmadm versions --catalog` from each release's tag. catalog-overlay.yaml has the rest.
# What an entry leaves out is as in the one before. Records of format 1 need every entry up to
# v1.19.0-rc.0.

- version: v1.9.10
  digest: sha256:145255b335d20cbdc146586559d396a15a1f42189d19a9c08ed012e47a890b74
  kubernetes: v1.26.12
  etcd: 3.5.9-0
  kinds:
  - ClusterOverridePolicy
  - ClusterPropagationPolicy
  - ClusterResourceBinding
  - CronFederatedHPA
  - FederatedHPA
  - FederatedResourceQuota
  - MultiClusterIngress
  - MultiClusterService
  - OverridePolicy
  - PropagationPolicy
  - Remedy
  - ResourceBinding
  - ResourceInterpreterCustomization
  - ResourceInterpreterWebhookConfiguration
  - ServiceExport
  - ServiceImport
  - Work
  webhooks:
  - {path: mutate-propagationpolicy, resource: propagationpolicies.policy.karmada.io}
  - {path: mutate-clusterpropagationpolicy, resource: clusterpropagationpolicies.policy.karmada.io}
  - {path: mutate-overridepolicy, resource: overridepolicies.policy.karmada.io}
  - {path: mutate-work, resource: works.work.karmada.io}
  - {path: mutate-federatedhpa, resource: federatedhpas.autoscaling.karmada.io, name: autoscaling.karmada.io}
  - {path: mutate-multiclusterservice, resource: multiclusterservices.networking.karmada.io}
  - {path: validate-propagationpolicy, resource: propagationpolicies.policy.karmada.io}
  - {path: validate-clusterpropagationpolicy, resource: clusterpropagationpolicies.policy.karmada.io}
  - {path: validate-overridepolicy, resource: overridepolicies.policy.karmada.io}
  - {path: validate-clusteroverridepolicy, resource: clusteroverridepolicies.policy.karmada.io}
  - {path: validate-federatedresourcequota, resource: federatedresourcequotas.policy.karmada.io}
  - {path: validate-multiclusteringress, resource: multiclusteringresses.networking.karmada.io}
  - {path: validate-multiclusterservice, resource: multiclusterservices.networking.karmada.io}
  - {path: validate-federatedhpa, resource: federatedhpas.autoscaling.karmada.io}
  - {path: validate-cronfederatedhpa, resource: cronfederatedhpas.autoscaling.karmada.io}
  - {path: validate-resourceinterpreterwebhookconfiguration, resource: resourceinterpreterwebhookconfigurations.config.karmada.io, name: config.karmada.io}
  - {path: validate-resourceinterpretercustomization, resource: resourceinterpretercustomizations.config.karmada.io, timeoutSeconds: 10}
  - {path: validate-resourcedeletionprotection, resource: "*", operations: [DELETE], onlyWithLabel: resourcetemplate.karmada.io/deletion-protected}

- version: v1.10.11
  digest: sha256:b39e30913c9dbed0fd1cf74bf67c80dba5084b8b69ddd08a7c113e02398b2c96
  kubernetes: v1.27.11
  etcd: 3.5.13-0
  kinds:
  - ClusterOverridePolicy
  - ClusterPropagationPolicy
  - ClusterResourceBinding
  - CronFederatedHPA
  - FederatedHPA
  - FederatedResourceQuota
  - MultiClusterIngress
  - MultiClusterService
  - OverridePolicy
  - PropagationPolicy
  - Remedy
  - ResourceBinding
  - ResourceInterpreterCustomization
  - ResourceInterpreterWebhookConfiguration
  - ServiceExport
  - ServiceImport
  - Work
  - WorkloadRebalancer
  webhooks:
  - {path: mutate-propagationpolicy, resource: propagationpolicies.policy.karmada.io}
  - {path: mutate-clusterpropagationpolicy, resource: clusterpropagationpolicies.policy.karmada.io}
  - {path: mutate-overridepolicy, resource: overridepolicies.policy.karmada.io}
  - {path: mutate-work, resource: works.work.karmada.io}
  - {path: mutate-federatedhpa, resource: federatedhpas.autoscaling.karmada.io, name: autoscaling.karmada.io}
  - {path: mutate-multiclusterservice, resource: multiclusterservices.networking.karmada.io}
  - {path: validate-propagationpolicy, resource: propagationpolicies.policy.karmada.io}
  - {path: validate-clusterpropagationpolicy, resource: clusterpropagationpolicies.policy.karmada.io}
  - {path: validate-overridepolicy, resource: overridepolicies.policy.karmada.io}
  - {path: validate-clusteroverridepolicy, resource: clusteroverridepolicies.policy.karmada.io}
  - {path: validate-federatedresourcequota, resource: federatedresourcequotas.policy.karmada.io}
  - {path: validate-multiclusteringress, resource: multiclusteringresses.networking.karmada.io}
  - {path: validate-multiclusterservice, resource: multiclusterservices.networking.karmada.io}
  - {path: validate-federatedhpa, resource: federatedhpas.autoscaling.karmada.io}
  - {path: validate-cronfederatedhpa, resource: cronfederatedhpas.autoscaling.karmada.io}
  - {path: validate-resourceinterpreterwebhookconfiguration, resource: resourceinterpreterwebhookconfigurations.config.karmada.io, name: config.karmada.io}
  - {path: validate-resourceinterpretercustomization, resource: resourceinterpretercustomizations.config.karmada.io, timeoutSeconds: 10}
  - {path: validate-resourcedeletionprotection, resource: "*", operations: [DELETE], onlyWithLabel: resourcetemplate.karmada.io/deletion-protected}
  - {path: mutate-resourcebinding, resource: resourcebindings.work.karmada.io, operations: [CREATE]}
  - {path: mutate-clusterresourcebinding, resource: clusterresourcebindings.work.karmada.io, operations: [CREATE]}

- version: v1.11.9
  digest: sha256:e5618197542c7da4b4ea0d017ad375a5f8b982a1ce1e0f26235d0db9fac02112
  kubernetes: v1.29.6

- version: v1.12.10
  digest: sha256:23f614b3dee26a33f8e3b7e97cae892fab95189f5d57d5a0fc5d0bb236a710b6
  kubernetes: v1.31.3
  etcd: 3.5.16-0

- version: v1.13.10
  digest: sha256:8bc7c97647e2338ab661f3ac85e53aa10dd8d8bd1f7ebee4bce03c344aecc01e

- version: v1.14.10
  digest: sha256:e811f6ca36a9d646beb89a087ea878475d15afed40248f45ab1a38fce379796d
  operatorCrd: sha256:91d44263e7123597c1508f1cbf6cfa5cefa4ed5be4f0f33762e91b7438d7cf12
  kinds:
  - ClusterOverridePolicy
  - ClusterPropagationPolicy
  - ClusterResourceBinding
  - ClusterTaintPolicy
  - CronFederatedHPA
  - FederatedHPA
  - FederatedResourceQuota
  - MultiClusterIngress
  - MultiClusterService
  - OverridePolicy
  - PropagationPolicy
  - Remedy
  - ResourceBinding
  - ResourceInterpreterCustomization
  - ResourceInterpreterWebhookConfiguration
  - ServiceExport
  - ServiceImport
  - Work
  - WorkloadRebalancer
  webhooks:
  - {path: mutate-propagationpolicy, resource: propagationpolicies.policy.karmada.io}
  - {path: mutate-clusterpropagationpolicy, resource: clusterpropagationpolicies.policy.karmada.io}
  - {path: mutate-overridepolicy, resource: overridepolicies.policy.karmada.io}
  - {path: mutate-work, resource: works.work.karmada.io}
  - {path: mutate-federatedhpa, resource: federatedhpas.autoscaling.karmada.io, name: autoscaling.karmada.io}
  - {path: mutate-multiclusterservice, resource: multiclusterservices.networking.karmada.io}
  - {path: validate-propagationpolicy, resource: propagationpolicies.policy.karmada.io}
  - {path: validate-clusterpropagationpolicy, resource: clusterpropagationpolicies.policy.karmada.io}
  - {path: validate-overridepolicy, resource: overridepolicies.policy.karmada.io}
  - {path: validate-clusteroverridepolicy, resource: clusteroverridepolicies.policy.karmada.io}
  - {path: validate-federatedresourcequota, resource: federatedresourcequotas.policy.karmada.io}
  - {path: validate-multiclusteringress, resource: multiclusteringresses.networking.karmada.io}
  - {path: validate-multiclusterservice, resource: multiclusterservices.networking.karmada.io}
  - {path: validate-federatedhpa, resource: federatedhpas.autoscaling.karmada.io}
  - {path: validate-cronfederatedhpa, resource: cronfederatedhpas.autoscaling.karmada.io}
  - {path: validate-resourceinterpreterwebhookconfiguration, resource: resourceinterpreterwebhookconfigurations.config.karmada.io, name: config.karmada.io}
  - {path: validate-resourceinterpretercustomization, resource: resourceinterpretercustomizations.config.karmada.io, timeoutSeconds: 10}
  - {path: validate-resourcedeletionprotection, resource: "*", operations: [DELETE], onlyWithLabel: resourcetemplate.karmada.io/deletion-protected}
  - {path: mutate-resourcebinding, resource: resourcebindings.work.karmada.io, operations: [CREATE]}
  - {path: mutate-clusterresourcebinding, resource: clusterresourcebindings.work.karmada.io, operations: [CREATE]}
  - {path: validate-resourcebinding, resource: resourcebindings.work.karmada.io, sideEffects: NoneOnDryRun}
  - {path: validate-clustertaintpolicy, resource: clustertaintpolicies.policy.karmada.io}

- version: v1.15.9
  digest: sha256:a28c2de23707dc49046380d4b096fdf1a8fe9db676283483634aa40a33814ac2
  operatorCrd: sha256:e3e9e29d7d5440fe59f893e29869e5acaa3b104a3cc9ba275aec302469630970

- version: v1.16.8
  digest: sha256:974e258b186bcbf236cec396e5a7e67eb3272b529792c03c62058db61fba5f4d
  operatorCrd: sha256:a703cc5fd499549932a7104b779154dee674de2e24c03a2a26f6a3255647cd7b
  kubernetes: v1.34.1
  etcd: 3.6.0-0

- version: v1.17.5
  digest: sha256:6414af23191660c22a62e734a57bb78dd0296216d2271e797c76915f2ff45337
  operatorCrd: sha256:c6a1272d9ff46191b20bb4018670b33422092433f2a242a577349a87b95d978f
  kubernetes: v1.35.2
  etcd: 3.6.6-0

- version: v1.18.2
  digest: sha256:a8fc270dba30bb872ad5c4e2041ccee6e51a9e55d8a80c5a402be73cbade1104
  operatorCrd: sha256:c6a1272d9ff46191b20bb4018670b33422092433f2a242a577349a87b95d978f

- version: v1.19.0-rc.0
  digest: sha256:bf5cc13532e7a4eaf329d2c4c2e8a32618d169bdc5589e423327574304beccc8
  operatorCrd: sha256:0ab5a3f3e2098b2a95bd288538fb29fda2a8fd2a6cf2fc1fbda44213f4fe594d
  kubernetes: v1.36.2
  etcd: 3.6.8-0

- version: v1.19.3
  digest: sha256:5820bc74bc711590b08d75ab4ab8eba26a0aacf1706adaa1a0bc16b839512000
  operatorCrd: sha256:0ab5a3f3e2098b2a95bd288538fb29fda2a8fd2a6cf2fc1fbda44213f4fe594d

- version: v1.20.0
  digest: sha256:d9010806961ac8201bfe78ac791cc69b42a8bdd8c3405e0b93c43297bcdf9fd5
  operatorCrd: sha256:1311a768c342e91b0f8e0dac5cdd9a0e52f93befb25dd0cf89499d892ae1d595
  kubernetes: v1.37.1
  etcd: 3.7.0-0
