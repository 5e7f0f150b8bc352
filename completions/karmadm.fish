# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_karmadm_global_optspecs
    string join \n kubeconfig= context= n/namespace= name= f/config= dry-run y/yes timeout= o/output= v/verbose q/quiet h/help V/version
end

function __fish_karmadm_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_karmadm_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_karmadm_using_subcommand
    set -l cmd (__fish_karmadm_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c karmadm -n "__fish_karmadm_needs_command" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_needs_command" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_needs_command" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_needs_command" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_needs_command" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_needs_command" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_needs_command" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_needs_command" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_needs_command" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_needs_command" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_needs_command" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_needs_command" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_needs_command" -s V -l version -d 'Print version'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "init" -d 'Install Karmada. Run again, it resumes, repairs, or applies changed settings'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "apply" -d 'Make the instance and its members what a file says. A key that the file lacks has its default'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "diff" -d 'Show what `apply` would change. Exits 0 for nothing, and 1 for something'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "member" -d 'Add, renew and remove member clusters'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "upgrade" -d 'Move to a newer version, with no failed request. With no flag, list the possible ones'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "rollback" -d 'Return to the version before the last upgrade, and keep what was written since'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "uninstall" -d 'Remove what runs. The data, the keys and the record stay unless --purge is given'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "deinit" -d 'The same, with karmadactl\'s flags'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "status" -d 'Show what is installed, and whether it is ready'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "check" -d 'Find what is wrong with an instance or, before an install, with the host'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "list" -d 'List the instances on the host'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "kubeconfig" -d 'Print the admin kubeconfig'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "connect" -d 'Serve a local tunnel to Karmada\'s API server, through the host\'s, until Ctrl-C'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "access" -d 'Give people and pipelines logins that end, and that can be taken back'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "certs" -d 'Check, renew and replace certificates'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "backup" -d 'Save etcd\'s data, all keys and the record in one encrypted file'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "restore" -d 'Bring a control plane back from a backup, in place or on another host'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "maintain" -d 'Back up, renew and defragment as the setting `maintenance` says. Its CronJob runs this'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "etcd" -d 'Look at the instance\'s etcd, and reclaim its space'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "addon" -d 'List, enable and disable add-ons'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "operator" -d 'Run karmada-operator and its instances, under the version lock'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "adopt" -d 'Take over what `karmadactl init`, the Helm chart or the operator installed'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "render" -d 'Write the manifests that `init` would apply, in the order of applying. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "images" -d 'Print the images that a version and settings use. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "bundle" -d 'Carry releases to a site with no internet access'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "rbac" -d 'Print the least roles that karmadm needs on the host, for the instances of one namespace'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "versions" -d 'List the reviewed releases, and the newer ones that GitHub has. Any published release works'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "config" -d 'Print a commented settings file with the defaults, or with -f the settings that a file amounts to'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c karmadm -n "__fish_karmadm_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l kubeconfig-out -d 'Where to write the admin kubeconfig; the instance remembers it [default: ~/.kube/karmada.config]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s d -l karmada-data -d 'As karmadactl does, write the admin kubeconfig to FOLDER/karmada-apiserver.config' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-pki -d 'As karmadactl does, write the CAs and the main certificates into this folder' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s i -l interactive -d 'Ask the few questions that matter, and show the plan'
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l no-kubeconfig -d 'Write no admin kubeconfig, in this run or a later one'
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand init" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l kubeconfig-out -d 'Also write the admin kubeconfig, to this file' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l backup-to -d 'The file, folder or prefix (s3://, gs://, az://) for the backup before an upgrade [default: your state folder]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l no-backup -d 'Make no backup before an upgrade'
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l prune -d 'Remove the members that the file lacks. Their workloads keep running'
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand apply" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l prune -d 'Remove the members that the file lacks. Their workloads keep running'
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand diff" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -f -a "add" -d 'Make a cluster a member, and wait until it is ready. Run again, it resumes, repairs or takes over'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -f -a "list" -d 'List the members, with their versions and when their credentials end'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -f -a "upgrade" -d 'Bring agents to the control plane\'s version and settings'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -f -a "renew" -d 'Replace a push member\'s tokens, or an agent\'s certificate, with no gap'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -f -a "remove" -d 'Take a member out of Karmada. Its workloads keep running'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -f -a "manifest" -d 'Print what a pull member\'s own admin applies. It holds the agent\'s key'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and not __fish_seen_subcommand_from add list upgrade renew remove manifest help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l member-context -d 'The member\'s context in that file' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l label -d 'A label of its Cluster' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l provider -d 'Its cloud provider' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l region -d 'Its region' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l zone -d 'One of its zones' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l api-endpoint -d 'Where Karmada\'s pods reach its API server [default: as in its kubeconfig]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l proxy-url -d 'The proxy through which they do [default: as in its kubeconfig]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l member-kubeconfig -d 'A kubeconfig of the member\'s admin' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l pull -d 'Run an agent on it, for a member that Karmada can\'t reach'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from upgrade" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -l member-kubeconfig -d 'A kubeconfig of the member\'s admin' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -l member-context -d 'The member\'s context in that file' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -l all -d 'Every member that karmadm has added'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from renew" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l member-kubeconfig -d 'A kubeconfig of the member\'s admin' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l member-context -d 'The member\'s context in that file' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l delete-workloads -d 'Also delete all that Karmada has put on it'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l gone -d 'The member is gone for good, so change nothing on it'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -l cluster-id -d 'For a new member, the UID of its namespace kube-system' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from manifest" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from help" -f -a "add" -d 'Make a cluster a member, and wait until it is ready. Run again, it resumes, repairs or takes over'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the members, with their versions and when their credentials end'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from help" -f -a "upgrade" -d 'Bring agents to the control plane\'s version and settings'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from help" -f -a "renew" -d 'Replace a push member\'s tokens, or an agent\'s certificate, with no gap'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Take a member out of Karmada. Its workloads keep running'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from help" -f -a "manifest" -d 'Print what a pull member\'s own admin applies. It holds the agent\'s key'
complete -c karmadm -n "__fish_karmadm_using_subcommand member; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l backup-to -d 'The file, folder or prefix (s3://, gs://, az://) for the backup before an upgrade [default: your state folder]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l dependencies -d 'Also bring etcd and Kubernetes to the release\'s versions, by way of every minor'
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l no-backup -d 'Make no backup before an upgrade'
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand upgrade" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand rollback" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -l purge -d 'Remove the data, the keys and the record too'
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand uninstall" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -l config -d 'A settings file that names the instance' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -s f -l force -d 'The same as --yes'
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -l purge-namespace -d 'Remove the namespace too, which only a purge can'
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -l purge -d 'Remove the data, the keys and the record too'
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand deinit" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -l wait -d 'Wait until it is ready, for up to --timeout'
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand status" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l report -d 'Write an archive of logs, events and objects, with no secret' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l deep -d 'Also prove that the scheduler and the controllers do their work'
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand list" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -l agent -d 'Print a new one for this pull-mode member\'s agent instead' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -l merge -d 'Add it to your own kubeconfig as a context instead'
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand kubeconfig" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -s p -l port -d 'The local port [default: any free one]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand connect" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -f -a "grant" -d 'Print a kubeconfig for a new login'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -f -a "list" -d 'List the logins, with their roles and ends'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -f -a "revoke" -d 'End a login now'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and not __fish_seen_subcommand_from grant list revoke help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -l role -d 'What it may do' -r -f -a "view\t'Reads all but Secrets and Works'
edit\t'Deploys and propagates in one namespace'
admin\t'Does anything'"
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -l in -d 'The namespace in Karmada that the role is limited to' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -l ttl -d 'How long it lasts' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from grant" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from revoke" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from help" -f -a "grant" -d 'Print a kubeconfig for a new login'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the logins, with their roles and ends'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from help" -f -a "revoke" -d 'End a login now'
complete -c karmadm -n "__fish_karmadm_using_subcommand access; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -f -a "check" -d 'List every certificate with its expiry'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -f -a "renew" -d 'Reissue all certificates, with no outage'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -f -a "rotate-ca" -d 'Move to new CAs, in stages that can be resumed'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -f -a "request" -d 'List the certificates that --cert-dir needs for these settings'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and not __fish_seen_subcommand_from check renew rotate-ca request help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -l within -d 'Exit 1 if one ends this soon; a bare number is of days' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l kubeconfig-out -d 'Where to write the admin kubeconfig; the instance remembers it [default: ~/.kube/karmada.config]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l no-kubeconfig -d 'Write no admin kubeconfig, in this run or a later one'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from renew" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l kubeconfig-out -d 'Where to write the admin kubeconfig; the instance remembers it [default: ~/.kube/karmada.config]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l agents-updated -d 'Confirm that each pull-mode agent has its new kubeconfig'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l no-kubeconfig -d 'Write no admin kubeconfig, in this run or a later one'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from rotate-ca" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l to -d 'Write a key and a signing request for each into this folder' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from request" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from help" -f -a "check" -d 'List every certificate with its expiry'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from help" -f -a "renew" -d 'Reissue all certificates, with no outage'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from help" -f -a "rotate-ca" -d 'Move to new CAs, in stages that can be resumed'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from help" -f -a "request" -d 'List the certificates that --cert-dir needs for these settings'
complete -c karmadm -n "__fish_karmadm_using_subcommand certs; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l to -d 'A new file, a folder, an object or prefix (s3://, gs://, az://), or - for standard output' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l keep -d 'Verify the new backup, and then keep only so many of this instance\'s in the folder or prefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l recipient -d 'Encrypt to this age public key instead of a passphrase' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l passphrase-file -d 'A file whose first line is the passphrase [default: $KARMADM_PASSPHRASE, or a prompt]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l plaintext -d 'Don\'t encrypt'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -f -a "list" -d 'List the backups in a folder or under a prefix. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -f -a "verify" -d 'Read a whole backup, and say what it holds. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and not __fish_seen_subcommand_from list verify help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -l from -d 'The folder, or the prefix (s3://, gs://, az://)' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -l from -d 'A file, an object, - for standard input, or a folder or prefix for its newest' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -l identity -d 'An age identity file that opens the backup; this workstation\'s key is always tried, and in a restore the instance\'s' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -l passphrase-file -d 'A file whose first line is the passphrase [default: $KARMADM_PASSPHRASE, or a prompt]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from verify" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the backups in a folder or under a prefix. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from help" -f -a "verify" -d 'Read a whole backup, and say what it holds. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_using_subcommand backup; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l from -d 'A file, an object (s3://, gs://, az://), - for standard input, or a folder or prefix for its newest' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l identity -d 'An age identity file that opens the backup; this workstation\'s key is always tried, and in a restore the instance\'s' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l passphrase-file -d 'A file whose first line is the passphrase [default: $KARMADM_PASSPHRASE, or a prompt]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l kubeconfig-out -d 'Where to write the admin kubeconfig; the instance remembers it [default: ~/.kube/karmada.config]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l keys-only -d 'Put back only the keys and the record that the instance has lost, and keep its data'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l resume -d 'Confirm that the original is off, and let the restored one act on its members'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l no-kubeconfig -d 'Write no admin kubeconfig, in this run or a later one'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand restore" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand maintain" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -f -a "status" -d 'Show each member with its size, its use of the quota and its alarms'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -f -a "defrag" -d 'Defragment the members one by one, and clear NOSPACE once there is room'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and not __fish_seen_subcommand_from status defrag help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from defrag" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from help" -f -a "status" -d 'Show each member with its size, its use of the quota and its alarms'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from help" -f -a "defrag" -d 'Defragment the members one by one, and clear NOSPACE once there is room'
complete -c karmadm -n "__fish_karmadm_using_subcommand etcd; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -f -a "list" -d 'List the add-ons, and which are enabled'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -f -a "enable" -d 'Install add-ons, at the control plane\'s version'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -f -a "disable" -d 'Remove add-ons'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and not __fish_seen_subcommand_from list enable disable help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s C -l cluster -d 'The member that a scheduler-estimator is for' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from enable" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s C -l cluster -d 'The member that a scheduler-estimator is for' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from disable" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the add-ons, and which are enabled'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from help" -f -a "enable" -d 'Install add-ons, at the control plane\'s version'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from help" -f -a "disable" -d 'Remove add-ons'
complete -c karmadm -n "__fish_karmadm_using_subcommand addon; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -f -a "install" -d 'Install the operator, or change its values'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -f -a "upgrade" -d 'Move the operator and all its instances to the next minor or patch'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -f -a "uninstall" -d 'Remove the operator, which must have no instance'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -f -a "apply" -d 'Create or update the Karmada object of the -f file, and wait until it is ready'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -f -a "delete" -d 'Delete a Karmada object, and with it the control plane'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and not __fish_seen_subcommand_from install upgrade uninstall apply delete help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l version -d 'The release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l crds -d 'The operator\'s CRD, operator.karmada.io_karmadas.yaml, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l bundle -d 'Take the CRD from this file of `karmadm bundle create --operator`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l values -d 'A values file of the operator\'s Helm chart' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l set -d 'One of the chart\'s values' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from install" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l crds -d 'The operator\'s CRD, operator.karmada.io_karmadas.yaml, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l bundle -d 'Take the CRD from this file of `karmadm bundle create --operator`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l values -d 'A values file of the operator\'s Helm chart' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l set -d 'One of the chart\'s values' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l version -d 'The release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from upgrade" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -l purge -d 'Remove its CRD too'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from uninstall" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from apply" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -l purge -d 'Accept that its CA and its data are lost'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from delete" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from help" -f -a "install" -d 'Install the operator, or change its values'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from help" -f -a "upgrade" -d 'Move the operator and all its instances to the next minor or patch'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from help" -f -a "uninstall" -d 'Remove the operator, which must have no instance'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from help" -f -a "apply" -d 'Create or update the Karmada object of the -f file, and wait until it is ready'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from help" -f -a "delete" -d 'Delete a Karmada object, and with it the control plane'
complete -c karmadm -n "__fish_karmadm_using_subcommand operator; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l backup-to -d 'The file or folder for the backup [default: your state folder]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l kubeconfig-out -d 'Where to write the admin kubeconfig; the instance remembers it [default: ~/.kube/karmada.config]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l no-kubeconfig -d 'Write no admin kubeconfig, in this run or a later one'
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand adopt" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l to -d 'Write a file for each stage into this folder [default: standard output]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l keys -d 'The file of Secrets that the manifests go with; it is made if it doesn\'t exist' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand render" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l check -d 'Ask the registries whether each exists, and for which platforms'
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand images" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -f -a "create" -d 'Write one file with the CRDs and images of one or more versions'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -f -a "push" -d 'Copy a bundle\'s images to a registry'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and not __fish_seen_subcommand_from create push help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l to -d 'The file to write; it must not exist' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l platform -d 'Keep only this platform [default: all]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l image -d 'Add another image, such as karmada-agent\'s' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l operator -d 'Add karmada-operator, with its CRD from these files or else from a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l set -d 'Any setting, such as components.scheduler.replicas=2; null resets one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l ha -d 'Three of etcd, the API servers and the webhook, and two of the rest' -r -f -a "true\t''
false\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l kube-image-mirror-country -d 'Sets images.kubeRegistry to the mirror for cn, or to the global one' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l bundle -d 'Take the release from this file of `karmadm bundle create`' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l version -d 'The Karmada release; see `karmadm versions`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l crds -d 'The release\'s crds.tar.gz, instead of a download' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l release-source -d 'The release\'s source, instead of its tag on GitHub' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l release-file -d 'The catalog entry of a fork or a newer release' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l private-image-registry -d 'Where every image comes from' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l kube-image-tag -d 'The version of kube-apiserver and kube-controller-manager' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l etcd-image -d 'etcd\'s image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-agent-image -d 'Sets components.agent.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l storage-classes-name -d 'The StorageClass for etcd\'s data' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l etcd-storage-mode -d 'PVC, hostPath or emptyDir' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l service-type -d 'NodePort, ClusterIP or LoadBalancer' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -s p -l port -d 'The API server\'s node port' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l endpoint -d 'The URL of an ingress or load balancer in front' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l ca-cert-file -d 'Your own CA\'s certificate' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l ca-key-file -d 'Your own CA\'s key' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l cert-dir -d 'Your own certificates; see `karmadm certs request`' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l ca-secret -d 'Sets certificates.caSecret' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l cert-external-dns -d 'Sets certificates.extraDnsNames' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l cert-external-ip -d 'Sets certificates.extraAddresses' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l cert-validity-period -d 'Sets certificates.validity' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-apiserver-advertise-address -d 'Sets access.address' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l host-cluster-domain -d 'Sets clusterDomain' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l kube-image-registry -d 'Sets images.kubeRegistry' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l image-pull-policy -d 'Sets components.all.imagePullPolicy' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l image-pull-secrets -d 'Sets components.all.imagePullSecrets' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l etcd-data -d 'Sets etcd.hostPath' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l etcd-pvc-size -d 'Sets etcd.size' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l etcd-node-selector-labels -d 'Sets components.etcd.nodeSelector' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l external-etcd-servers -d 'Sets etcd.external.servers' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l external-etcd-key-prefix -d 'Sets etcd.external.keyPrefix' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l external-etcd-ca-cert-path -d 'Sets etcd.external.caFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l external-etcd-client-cert-path -d 'Sets etcd.external.certFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l external-etcd-client-key-path -d 'Sets etcd.external.keyFile' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l etcd-replicas -d 'Sets components.etcd.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l etcd-priority-class -d 'Sets components.etcd.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l etcd-extra-args -d 'Sets components.etcd.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-apiserver-image -d 'Sets components.apiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-apiserver-replicas -d 'Sets components.apiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-apiserver-priority-class -d 'Sets components.apiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-apiserver-extra-args -d 'Sets components.apiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-kube-controller-manager-image -d 'Sets components.kubeControllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-kube-controller-manager-replicas -d 'Sets components.kubeControllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-kube-controller-manager-priority-class -d 'Sets components.kubeControllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-kube-controller-manager-extra-args -d 'Sets components.kubeControllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-aggregated-apiserver-image -d 'Sets components.aggregatedApiServer.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-aggregated-apiserver-replicas -d 'Sets components.aggregatedApiServer.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-aggregated-apiserver-priority-class -d 'Sets components.aggregatedApiServer.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-aggregated-apiserver-extra-args -d 'Sets components.aggregatedApiServer.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-webhook-image -d 'Sets components.webhook.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-webhook-replicas -d 'Sets components.webhook.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-webhook-priority-class -d 'Sets components.webhook.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-webhook-extra-args -d 'Sets components.webhook.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-controller-manager-image -d 'Sets components.controllerManager.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-controller-manager-replicas -d 'Sets components.controllerManager.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-controller-manager-priority-class -d 'Sets components.controllerManager.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-controller-manager-extra-args -d 'Sets components.controllerManager.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-scheduler-image -d 'Sets components.scheduler.image' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-scheduler-replicas -d 'Sets components.scheduler.replicas' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-scheduler-priority-class -d 'Sets components.scheduler.priorityClassName' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l karmada-scheduler-extra-args -d 'Sets components.scheduler.extraArgs' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l skip-check -d 'Leave out a check, by its name' -r -f -a "host-version\t''
permissions\t''
nodes\t''
service-accounts\t''
references\t''
pod-security\t''
admission\t''
karmada-admission\t''
agents\t''
membership\t''
original\t''
operator\t''
etcd-prefix\t''
health\t''
images\t''
lost-fields\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l pin-digests -d 'Ask the registries for each image\'s digest, and store it'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -l registry -d 'The registry, and the path within it' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from push" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from help" -f -a "create" -d 'Write one file with the CRDs and images of one or more versions'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from help" -f -a "push" -d 'Copy a bundle\'s images to a registry'
complete -c karmadm -n "__fish_karmadm_using_subcommand bundle; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l user -d 'Bind the roles to this user' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l group -d 'Bind the roles to this group' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l serviceaccount -d 'Bind the roles to this ServiceAccount' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l operator -d 'Add what `karmadm operator` needs, which amounts to control of the host'
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l read-only -d 'Print only what `status` and `list` need, which reads no Secret'
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand rbac" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -l describe -d 'Print a CRD bundle\'s digest and kinds instead, as a --release-file states them' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -l catalog -d 'Print the catalog instead, derived anew from each tag and with these releases added' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -l release-source -d 'The releases\' sources instead of their tags on GitHub, with {version} in the name' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand versions" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -l schema -d 'Print the file\'s JSON Schema instead'
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -l stored -d 'Print the settings that are stored with the instance instead, as a file for `apply`'
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand config" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -l kubeconfig -d 'The host\'s kubeconfig [default: as for kubectl]' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -l context -d 'The kubeconfig context of the host' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -s n -l namespace -d 'The instance\'s namespace [default: karmada-system]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -l name -d 'The instance\'s name [default: karmada]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -s f -l config -d 'A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart\'s values; `karmadm config` prints the first' -r -F
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -l timeout -d 'How long to wait for the control plane, in each step; 0 for no limit [default: 5m]' -r
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -s o -l output -d 'The form of results and progress' -r -f -a "text\t''
json\t''"
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -l dry-run -d 'Show what would change, and write nothing'
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -s y -l yes -d 'Give consent without being asked'
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -s v -l verbose -d 'Show each object that changes; with -vv, also each request and wait'
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -s q -l quiet -d 'Show only warnings and errors'
complete -c karmadm -n "__fish_karmadm_using_subcommand completions" -s h -l help -d 'Print help'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "init" -d 'Install Karmada. Run again, it resumes, repairs, or applies changed settings'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "apply" -d 'Make the instance and its members what a file says. A key that the file lacks has its default'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "diff" -d 'Show what `apply` would change. Exits 0 for nothing, and 1 for something'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "member" -d 'Add, renew and remove member clusters'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "upgrade" -d 'Move to a newer version, with no failed request. With no flag, list the possible ones'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "rollback" -d 'Return to the version before the last upgrade, and keep what was written since'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "uninstall" -d 'Remove what runs. The data, the keys and the record stay unless --purge is given'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "deinit" -d 'The same, with karmadactl\'s flags'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "status" -d 'Show what is installed, and whether it is ready'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "check" -d 'Find what is wrong with an instance or, before an install, with the host'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "list" -d 'List the instances on the host'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "kubeconfig" -d 'Print the admin kubeconfig'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "connect" -d 'Serve a local tunnel to Karmada\'s API server, through the host\'s, until Ctrl-C'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "access" -d 'Give people and pipelines logins that end, and that can be taken back'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "certs" -d 'Check, renew and replace certificates'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "backup" -d 'Save etcd\'s data, all keys and the record in one encrypted file'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "restore" -d 'Bring a control plane back from a backup, in place or on another host'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "maintain" -d 'Back up, renew and defragment as the setting `maintenance` says. Its CronJob runs this'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "etcd" -d 'Look at the instance\'s etcd, and reclaim its space'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "addon" -d 'List, enable and disable add-ons'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "operator" -d 'Run karmada-operator and its instances, under the version lock'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "adopt" -d 'Take over what `karmadactl init`, the Helm chart or the operator installed'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "render" -d 'Write the manifests that `init` would apply, in the order of applying. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "images" -d 'Print the images that a version and settings use. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "bundle" -d 'Carry releases to a site with no internet access'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "rbac" -d 'Print the least roles that karmadm needs on the host, for the instances of one namespace'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "versions" -d 'List the reviewed releases, and the newer ones that GitHub has. Any published release works'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "config" -d 'Print a commented settings file with the defaults, or with -f the settings that a file amounts to'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and not __fish_seen_subcommand_from init apply diff member upgrade rollback uninstall deinit status check list kubeconfig connect access certs backup restore maintain etcd addon operator adopt render images bundle rbac versions config completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from member" -f -a "add" -d 'Make a cluster a member, and wait until it is ready. Run again, it resumes, repairs or takes over'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from member" -f -a "list" -d 'List the members, with their versions and when their credentials end'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from member" -f -a "upgrade" -d 'Bring agents to the control plane\'s version and settings'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from member" -f -a "renew" -d 'Replace a push member\'s tokens, or an agent\'s certificate, with no gap'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from member" -f -a "remove" -d 'Take a member out of Karmada. Its workloads keep running'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from member" -f -a "manifest" -d 'Print what a pull member\'s own admin applies. It holds the agent\'s key'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from access" -f -a "grant" -d 'Print a kubeconfig for a new login'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from access" -f -a "list" -d 'List the logins, with their roles and ends'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from access" -f -a "revoke" -d 'End a login now'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from certs" -f -a "check" -d 'List every certificate with its expiry'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from certs" -f -a "renew" -d 'Reissue all certificates, with no outage'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from certs" -f -a "rotate-ca" -d 'Move to new CAs, in stages that can be resumed'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from certs" -f -a "request" -d 'List the certificates that --cert-dir needs for these settings'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from backup" -f -a "list" -d 'List the backups in a folder or under a prefix. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from backup" -f -a "verify" -d 'Read a whole backup, and say what it holds. Needs no cluster'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from etcd" -f -a "status" -d 'Show each member with its size, its use of the quota and its alarms'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from etcd" -f -a "defrag" -d 'Defragment the members one by one, and clear NOSPACE once there is room'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from addon" -f -a "list" -d 'List the add-ons, and which are enabled'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from addon" -f -a "enable" -d 'Install add-ons, at the control plane\'s version'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from addon" -f -a "disable" -d 'Remove add-ons'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from operator" -f -a "install" -d 'Install the operator, or change its values'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from operator" -f -a "upgrade" -d 'Move the operator and all its instances to the next minor or patch'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from operator" -f -a "uninstall" -d 'Remove the operator, which must have no instance'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from operator" -f -a "apply" -d 'Create or update the Karmada object of the -f file, and wait until it is ready'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from operator" -f -a "delete" -d 'Delete a Karmada object, and with it the control plane'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from bundle" -f -a "create" -d 'Write one file with the CRDs and images of one or more versions'
complete -c karmadm -n "__fish_karmadm_using_subcommand help; and __fish_seen_subcommand_from bundle" -f -a "push" -d 'Copy a bundle\'s images to a registry'
