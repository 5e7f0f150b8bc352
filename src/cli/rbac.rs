use clap::Args;
use serde_json::json;

use super::global::Global;
use crate::error::{Error, Result};
use crate::instance::Instance;
use crate::object::{Kind, to_yaml_stream};
use crate::render::access::{host_roles, read_only_roles, subject};

/// Print the least roles that karmadm needs on the host, for the instances of one namespace
#[derive(Args)]
#[command(
    after_help = "Example:\n  karmadm rbac -n karmada-system --group platform | kubectl apply -f -"
)]
pub struct Rbac {
    /// Add what `karmadm operator` needs, which amounts to control of the host
    #[arg(long)]
    operator: bool,
    /// Print only what `status` and `list` need, which reads no Secret
    #[arg(long, conflicts_with = "operator")]
    read_only: bool,
    /// Bind the roles to this user
    #[arg(long, value_name = "NAME")]
    user: Vec<String>,
    /// Bind the roles to this group
    #[arg(long, value_name = "NAME")]
    group: Vec<String>,
    /// Bind the roles to this ServiceAccount
    #[arg(long, value_name = "NAMESPACE:NAME")]
    serviceaccount: Vec<String>,
}

impl Rbac {
    pub fn run(self, global: &Global) -> Result {
        let instance = Instance::new(None, global.overlay()?.get("namespace"))?;
        let mut subjects: Vec<_> = self.user.iter().map(|name| subject("User", name)).collect();
        subjects.extend(self.group.iter().map(|name| subject("Group", name)));
        for account in &self.serviceaccount {
            let (namespace, name) = account
                .split_once(':')
                .ok_or_else(|| Error::bad_input("is not NAMESPACE:NAME").about(account))?;
            subjects
                .push(json!({ "kind": "ServiceAccount", "namespace": namespace, "name": name }));
        }
        let mut roles = match self.read_only {
            true => read_only_roles(&instance.namespace, &subjects),
            false => host_roles(&instance.namespace, &subjects, self.operator),
        };
        // The teams of two namespaces must not replace each other in one binding.
        for binding in roles
            .iter_mut()
            .filter(|object| object.is(Kind::CLUSTER_ROLE_BINDING))
        {
            binding["metadata"]["name"] =
                json!(format!("{}:{}", binding.name(), instance.namespace));
        }
        global.ui().result(
            &json!({ "apiVersion": "v1", "kind": "List", "items": roles }),
            to_yaml_stream(&roles),
        )
    }
}
