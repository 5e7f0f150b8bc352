//! karmada-controller-manager and karmada-scheduler: each repeats one job while it leads.

use std::time::Duration;

use k8s_openapi::api::core::v1::ConfigMap;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind, Patch};
use kube::config::Kubeconfig;
use kube::{Api, Client, Config, Resource, ResourceExt};
use serde_json::json;

use crate::flags::Flags;
use crate::leader::Candidate;
use crate::server::Server;
use crate::{Result, log};

const POLL_PERIOD: Duration = Duration::from_millis(300);

pub async fn run(
    program: &str,
    health_port: u16,
    flags: &Flags,
    job: impl AsyncFn(&Client) -> Result,
) -> Result {
    let path = flags.required("kubeconfig")?;
    let kubeconfig = Kubeconfig::read_from(path)?;
    let mut config = Config::from_custom_kubeconfig(kubeconfig, &Default::default()).await?;
    config.default_retry = false;
    let client = Client::try_from(config)?;
    let mut candidate = Candidate::new(client.clone(), program, flags)?;

    // As in the real programs, health says nothing about leading.
    let health = Server {
        port: flags.port("health-probe-bind-address", health_port)?,
        tls: None,
        health_paths: &["/healthz"],
        handler: |_, _| None,
        shutdown_delay: Duration::ZERO,
    };
    let lead = async {
        candidate.acquire().await;
        log(format!("successfully acquired lease {program}"));
        tokio::select! {
            () = candidate.keep() => {}
            () = repeat(&client, job) => {}
        }
    };
    tokio::select! {
        stopped = health.run_until_terminated() => stopped,
        () = lead => Err("leader election lost".into()),
    }
}

async fn repeat(client: &Client, job: impl AsyncFn(&Client) -> Result) {
    loop {
        if let Err(error) = job(client).await {
            log(error);
        }
        tokio::time::sleep(POLL_PERIOD).await;
    }
}

fn policy_kind() -> ApiResource {
    let kind = GroupVersionKind::gvk("policy.karmada.io", "v1alpha1", "PropagationPolicy");
    ApiResource::from_gvk_with_plural(&kind, "propagationpolicies")
}

fn binding_kind() -> ApiResource {
    let kind = GroupVersionKind::gvk("work.karmada.io", "v1alpha2", "ResourceBinding");
    ApiResource::from_gvk_with_plural(&kind, "resourcebindings")
}

fn bindings_in(client: &Client, namespace: &str) -> Api<DynamicObject> {
    Api::namespaced_with(client.clone(), namespace, &binding_kind())
}

async fn list_all(client: &Client, kind: &ApiResource) -> Result<Vec<DynamicObject>> {
    let api = Api::<DynamicObject>::all_with(client.clone(), kind);
    Ok(api.list(&Default::default()).await?.items)
}

/// Lets each deleted binding go, and makes one for each ConfigMap that a policy selects by name.
pub async fn bind_config_maps(client: &Client) -> Result {
    for binding in list_all(client, &binding_kind()).await? {
        if binding.meta().deletion_timestamp.is_some() {
            let release = Patch::Merge(json!({"metadata": {"finalizers": null}}));
            bindings_in(client, &binding.namespace().unwrap_or_default())
                .patch(&binding.name_any(), &Default::default(), &release)
                .await?;
        }
    }
    for policy in list_all(client, &policy_kind()).await? {
        let namespace = policy.namespace().unwrap_or_default();
        let selectors = policy.data["spec"]["resourceSelectors"].as_array();
        for selector in selectors.into_iter().flatten() {
            if selector["kind"] == "ConfigMap"
                && let Some(name) = selector["name"].as_str()
            {
                bind_config_map(client, &namespace, name).await?;
            }
        }
    }
    Ok(())
}

async fn bind_config_map(client: &Client, namespace: &str, name: &str) -> Result {
    let bindings = bindings_in(client, namespace);
    let binding_name = format!("{name}-configmap");
    if bindings.get_opt(&binding_name).await?.is_some() {
        return Ok(());
    }
    let config_maps = Api::<ConfigMap>::namespaced(client.clone(), namespace);
    let Some(config_map) = config_maps.get_opt(name).await? else {
        return Ok(());
    };
    let mut binding = DynamicObject::new(&binding_name, &binding_kind()).data(json!({
        "spec": {
            "resource": {"apiVersion": "v1", "kind": "ConfigMap", "namespace": namespace, "name": name},
        },
    }));
    binding
        .owner_references_mut()
        .extend(config_map.owner_ref(&()));
    bindings.create(&Default::default(), &binding).await?;
    Ok(())
}

/// Gives each new binding the verdict of a control plane with no member.
pub async fn schedule_bindings(client: &Client) -> Result {
    for binding in list_all(client, &binding_kind()).await? {
        if binding.data["status"]["conditions"].is_array() {
            continue;
        }
        let verdict = Patch::Merge(json!({"status": {"conditions": [{
            "type": "Scheduled", "status": "False", "reason": "NoClusterFit",
            "message": "0/0 clusters are available",
            "lastTransitionTime": jiff::Timestamp::now().strftime("%FT%TZ").to_string(),
        }]}}));
        bindings_in(client, &binding.namespace().unwrap_or_default())
            .patch_status(&binding.name_any(), &Default::default(), &verdict)
            .await?;
    }
    Ok(())
}
