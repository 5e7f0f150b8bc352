//! What the types alone can't rule out.

use std::fmt::Display;

use super::rules::*;
use super::{ALL, Pods, ServiceType, Settings, StorageMode};
use crate::backup::file::Seal;
use crate::component::Component;
use crate::error::{Error, Result};

#[derive(Default)]
struct Faults(Vec<Error>);

impl Faults {
    fn add(&mut self, key: &str, cause: impl Display) {
        self.0.push(Error::bad_input(cause).about(key));
    }

    /// Notes each of a key's values that breaks a rule.
    fn check<'a>(&mut self, key: &str, values: impl IntoIterator<Item = &'a String>, rule: Rule) {
        let Rule(allowed, test) = rule;
        for value in values.into_iter().filter(|value| !test(value)) {
            self.add(key, format!("must be {allowed}, not {value:?}"));
        }
    }
}

impl Settings {
    /// Checks the settings of all layers together.
    /// Stored settings come through here too, so a new rule would lock an instance out.
    pub(super) fn validate(&self) -> Result {
        let mut faults = Faults::default();
        self.check_values(&mut faults);
        self.check_access(&mut faults);
        self.check_authority(&mut faults);
        self.check_etcd(&mut faults);
        self.check_external_etcd(&mut faults);
        self.check_maintenance(&mut faults);
        Error::all(faults.0)
    }

    /// Checks the settings that one run gives, each value by itself. New rules belong here.
    pub(super) fn validate_given(&self) -> Result {
        let mut faults = Faults::default();
        self.check_values(&mut faults);
        self.check_names(&mut faults);
        self.check_members(&mut faults);
        Error::all(faults.0)
    }

    fn check_values(&self, faults: &mut Faults) {
        faults.check("clusterDomain", &self.cluster_domain, DNS_NAME);
        faults.check("access.address", &self.access.address, HOST);
        faults.check("access.endpoint", &self.access.endpoint, ENDPOINT);
        let names = &self.certificates.extra_dns_names;
        faults.check("certificates.extraDnsNames", names, SERVER_NAME);
        faults.check("etcd.size", &self.etcd.size, SIZE);
        faults.check("etcd.hostPath", &self.etcd.host_path, FOLDER);
        let external = &self.etcd.external;
        faults.check("etcd.external.servers", &external.servers, ETCD_URL);
        faults.check("etcd.external.keyPrefix", &external.key_prefix, KEY_PREFIX);
        faults.check(
            "monitoring.labels",
            self.monitoring.labels.keys(),
            LABEL_KEY,
        );
        faults.check(
            "monitoring.labels",
            self.monitoring.labels.values(),
            LABEL_VALUE,
        );
        let members = self.addons.scheduler_estimator.keys();
        faults.check("addons.schedulerEstimator", members, MEMBER);
        for (component, pods) in &self.components {
            check_pods(component, pods, faults);
        }
    }

    /// Checks the names of images and of the user's objects.
    /// Later checks would find these faults too, but no longer know the flag.
    fn check_names(&self, faults: &mut Faults) {
        faults.check("images.registry", &self.images.registry, REGISTRY);
        faults.check("images.kubeRegistry", &self.images.kube_registry, REGISTRY);
        faults.check("images.kubeTag", &self.images.kube_tag, TAG);
        for (component, pods) in &self.components {
            let key = |field: &str| format!("components.{component}.{field}");
            faults.check(&key("image"), &pods.image, IMAGE);
            faults.check(&key("imageRepository"), &pods.image_repository, REPOSITORY);
        }
        let class = self.etcd.storage_class.iter();
        let class = class.filter(|name| !name.is_empty());
        faults.check("etcd.storageClass", class, OBJECT_NAME);
        faults.check(
            "etcd.external.secret",
            &self.etcd.external.secret,
            OBJECT_NAME,
        );
        faults.check(
            "certificates.caSecret",
            &self.certificates.ca_secret,
            OBJECT_NAME,
        );
    }

    fn check_members(&self, faults: &mut Faults) {
        faults.check("members", self.members.keys(), NEW_MEMBER);
        for (name, member) in &self.members {
            let key = |field: &str| format!("members.{name}.{field}");
            faults.check(&key("labels"), member.labels.keys(), LABEL_KEY);
            faults.check(&key("labels"), member.labels.values(), LABEL_VALUE);
            faults.check(&key("provider"), &member.provider, LABEL_VALUE);
            faults.check(&key("region"), &member.region, LABEL_VALUE);
            faults.check(&key("zones"), &member.zones, LABEL_VALUE);
            faults.check(&key("apiEndpoint"), &member.api_endpoint, ENDPOINT);
            if member.proxy_url.as_ref().is_some_and(|url| !is_proxy(url)) {
                // The value may hold a password.
                faults.add(&key("proxyUrl"), "must be an http, https or socks5 URL with no login, which every agent could read");
            }
        }
        if self
            .components
            .get(Component::Agent.row().key)
            .is_some_and(|agent| agent.replicas.is_some_and(|count| count != 1))
        {
            faults.add("components.agent.replicas", "must be 1");
        }
    }

    fn check_maintenance(&self, faults: &mut Faults) {
        let given = &self.maintenance;
        if !given.is_on() {
            return;
        }
        faults.check("maintenance.backupTo", &given.backup_to, PREFIX);
        faults.check("maintenance.secret", &given.secret, OBJECT_NAME);
        faults.check(
            "maintenance.serviceAccount",
            &given.service_account,
            OBJECT_NAME,
        );
        faults.check(
            "maintenance.imageRepository",
            &given.image_repository,
            REPOSITORY,
        );
        match given.longest_pause() {
            None => faults.add(
                "maintenance.schedule",
                format!(
                    "must be a cron schedule like \"0 3 * * *\", not {:?}",
                    given.schedule()
                ),
            ),
            Some(pause) if pause > self.validity() / 3 => faults.add(
                "maintenance.schedule",
                "must come at least three times within certificates.validity",
            ),
            Some(_) => {}
        }
        if self.maintenance_image().is_none() {
            faults.add(
                "maintenance.imageRepository",
                "must name where karmadm's image is, unless images.registry has it",
            );
        }
        match (&given.backup_to, &given.recipient) {
            // The value may be a private key.
            (Some(_), recipient) if recipient.as_ref().is_none_or(|key| Seal::for_recipients(std::slice::from_ref(key)).is_err()) => {
                faults.add("maintenance.recipient", "must be an age public key, so that a backup opens without the cluster; `age-keygen` makes one")
            }
            (Some(_), _) => {}
            (None, _) => {
                let idle = given_keys([
                    ("maintenance.keep", given.keep.is_some()),
                    ("maintenance.recipient", given.recipient.is_some()),
                    ("maintenance.secret", given.secret.is_some()),
                ]);
                idle.into_iter().for_each(|key| faults.add(key, "needs maintenance.backupTo"));
            }
        }
    }

    fn check_access(&self, faults: &mut Faults) {
        let service_type = self.access.service_type;
        if self.access.load_balancer_class.is_some() && service_type != ServiceType::LoadBalancer {
            let cause = format!("needs the service type LoadBalancer, not {service_type:?}");
            faults.add("access.loadBalancerClass", cause);
        }
    }

    /// Checks that the user's own CA is whole, and comes from one place.
    fn check_authority(&self, faults: &mut Faults) {
        let given = &self.certificates;
        if given.ca_cert_file.is_some() && given.ca_key_file.is_none() {
            faults.add(
                "certificates.caCertFile",
                "needs --ca-key-file or caKeyFile too",
            );
        }
        if given.ca_key_file.is_some() && given.ca_cert_file.is_none() {
            faults.add(
                "certificates.caKeyFile",
                "needs --ca-cert-file or caCertFile too",
            );
        }
        let sources = given_keys([
            ("certificates.caCertFile", given.ca_cert_file.is_some()),
            ("certificates.caSecret", given.ca_secret.is_some()),
            ("certificates.certDir", given.cert_dir.is_some()),
        ]);
        if sources.len() > 1 {
            for key in sources {
                faults.add(
                    key,
                    "give only one of a CA's files, its Secret and a folder",
                );
            }
        }
    }

    fn check_etcd(&self, faults: &mut Faults) {
        let members = self.replicas(Component::Etcd);
        if !matches!(members, 1 | 3 | 5) {
            let cause = format!("must be 1, 3 or 5, not {members}");
            faults.add("components.etcd.replicas", cause);
        }
        let is_claimed = matches!(self.etcd.storage_mode, None | Some(StorageMode::Pvc));
        if self.etcd.storage_class.is_some() && !is_claimed {
            faults.add("etcd.storageClass", "needs the storage mode PVC");
        }
    }

    fn check_external_etcd(&self, faults: &mut Faults) {
        let external = &self.etcd.external;
        let files = given_keys([
            ("etcd.external.caFile", external.ca_file.is_some()),
            ("etcd.external.certFile", external.cert_file.is_some()),
            ("etcd.external.keyFile", external.key_file.is_some()),
        ]);
        if let [first] | [first, _] = files.as_slice() {
            faults.add(
                first,
                "etcd's CA, client certificate and client key go together",
            );
        }
        if !files.is_empty() && external.secret.is_some() {
            faults.add("etcd.external.secret", "give files or a Secret, not both");
        }
        let others = given_keys([
            ("etcd.external.secret", external.secret.is_some()),
            ("etcd.external.keyPrefix", external.key_prefix.is_some()),
        ]);
        if !self.has_external_etcd() {
            for key in files.into_iter().chain(others) {
                faults.add(
                    key,
                    "needs --external-etcd-servers or etcd.external.servers",
                );
            }
        }
    }
}

fn given_keys<const N: usize>(keys: [(&str, bool); N]) -> Vec<&str> {
    let given = keys.into_iter().filter(|(_, is_given)| *is_given);
    given.map(|(key, _)| key).collect()
}

fn check_pods(component: &str, pods: &Pods, faults: &mut Faults) {
    let key = |field: &str| format!("components.{component}.{field}");
    if pods.replicas == Some(0) {
        faults.add(&key("replicas"), "must be at least 1, not 0");
    }
    faults.check(&key("extraArgs"), &pods.extra_args, ARGUMENT);
    faults.check(&key("labels"), pods.labels.keys(), LABEL_KEY);
    faults.check(&key("labels"), pods.labels.keys(), FREE_LABEL);
    faults.check(&key("labels"), pods.labels.values(), LABEL_VALUE);
    faults.check(&key("nodeSelector"), pods.node_selector.keys(), LABEL_KEY);
    faults.check(
        &key("nodeSelector"),
        pods.node_selector.values(),
        LABEL_VALUE,
    );
    faults.check(&key("annotations"), pods.annotations.keys(), LABEL_KEY);
    faults.check(
        &key("serviceAccountName"),
        &pods.service_account_name,
        OBJECT_NAME,
    );
    faults.check(
        &key("priorityClassName"),
        &pods.priority_class_name,
        OBJECT_NAME,
    );
    faults.check(
        &key("imagePullSecrets"),
        &pods.image_pull_secrets,
        OBJECT_NAME,
    );
    for (field, amount) in pods.amounts() {
        faults.check(&key(&field), [amount], QUANTITY);
    }
    if component == ALL {
        for field in given_keys([
            ("image", pods.image.is_some()),
            ("imageRepository", pods.image_repository.is_some()),
            ("extraArgs", !pods.extra_args.is_empty()),
            ("removeArgs", !pods.remove_args.is_empty()),
            ("featureGates", !pods.feature_gates.is_empty()),
        ]) {
            faults.add(&key(field), "differs by program: set it on each component");
        }
    }
}
