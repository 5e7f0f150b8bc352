//! What a pod has to say: its log, its events, and commands run in it.

use http::Method;
use k8s_openapi::api::core::v1::{Event, Pod};
use kube::api::{Api, AttachParams};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncReadExt};
use tracing::debug;

use super::reply::Server;
use super::{Cluster, Meta, ObjectRef, PodExt, Writable, restarted_if_broken};
use crate::error::{Error, Result, Symptom};

impl Cluster {
    pub(super) fn pod_api(&self, pod: &Pod) -> Api<Pod> {
        Api::namespaced(self.client.clone(), pod.namespace())
    }

    /// Reads a container's log. `options` are those of the API, such as `tailLines=10`.
    pub async fn log(&self, pod: &Pod, container: &str, options: &str) -> Result<String> {
        let path = format!("{}/log?container={container}&{options}", pod.id().path());
        let mut reply = self.send(Method::GET, &path, "*/*", &[]).await?;
        reply.server = Server::Kubelet;
        reply.text(path)
    }

    /// Lists an object's events, the newest last.
    pub async fn events(&self, object: impl Into<ObjectRef>) -> Result<Vec<Event>> {
        let ObjectRef { id, uid, .. } = object.into();
        let query = [("fieldSelector", &*format!("involvedObject.uid={uid}"))];
        let mut events: Vec<Event> = self.list_as(id.namespace.as_deref(), &query).await?;
        // A reporter fills in one of the two, depending on the API that it uses.
        events.sort_by_key(|event| {
            let last_seen = event.last_timestamp.as_ref().map(|time| time.0);
            last_seen.max(event.event_time.as_ref().map(|time| time.0))
        });
        Ok(events)
    }

    /// Has a pod's program print its version.
    pub async fn ask_version(&self, pod: &Pod) -> Result<String> {
        let program = pod
            .program()
            .and_then(|program| program.command.as_ref()?.first());
        let command = [program.map_or("", String::as_str), "version"];
        restarted_if_broken(async || self.run_in(pod, &command, tokio::io::empty()).await).await
    }

    async fn run_in(
        &self,
        pod: &Pod,
        command: &[&str],
        mut input: impl AsyncRead + Unpin,
    ) -> Result<String> {
        let broken = || {
            Error::failed("the connection broke")
                .about(pod.id())
                .with(Symptom::Broken)
        };
        debug!(
            program = command.first(),
            "running a command in {}",
            pod.id()
        );
        let params = AttachParams::default()
            .container(pod.program_name())
            .stdin(true)
            .max_stdin_buf_size(1 << 18);
        let started = self
            .upgraded(
                self.pod_api(pod)
                    .exec(pod.name(), command.to_vec(), &params),
            )
            .await;
        let mut process = started.map_err(|error| error.about(pod.id()))?;
        let streams = (
            process.stdin(),
            process.stdout(),
            process.stderr(),
            process.take_status(),
        );
        let (Some(mut stdin), Some(mut stdout), Some(mut stderr), Some(status)) = streams else {
            unreachable!("all streams were asked for");
        };
        let mut output = String::new();
        let mut complaint = String::new();
        let ending = async {
            tokio::join!(
                status,
                stdout.read_to_string(&mut output),
                stderr.read_to_string(&mut complaint)
            )
            .0
        };
        let feeding = async {
            tokio::io::copy(&mut input, &mut stdin)
                .await
                .map_err(|_| broken())?;
            std::future::pending().await
        };
        let status = tokio::select! {
            status = ending => status,
            failure = feeding => return failure,
        };
        match status {
            Some(status) if status.status.as_deref() == Some("Success") => Ok(output),
            Some(status) => Err(Error::failed(
                format!("{}\n{complaint}", status.message.unwrap_or_default()).trim(),
            )
            .about(pod.id())),
            None => Err(broken()),
        }
    }
}

impl Writable {
    /// Runs a command beside the pod's program, and gives its output. It must be safe to run twice.
    pub async fn exec(&self, pod: &Pod, command: &[&str]) -> Result<String> {
        restarted_if_broken(async || self.feed(pod, command, tokio::io::empty()).await).await
    }

    /// Starts an ephemeral container in a pod that runs.
    pub async fn add_container(&self, pod: &Pod, container: &Value) -> Result {
        let path = format!("{}/ephemeralcontainers", pod.id().path());
        let patch = json!({ "spec": { "ephemeralContainers": [container] } }).to_string();
        let reply = self
            .write(
                Method::PATCH,
                &path,
                "application/strategic-merge-patch+json",
                patch.as_bytes(),
            )
            .await?;
        reply.text(pod.id()).map(drop)
    }

    /// Runs a command once. It never sees the end of `input`.
    pub async fn feed(
        &self,
        pod: &Pod,
        command: &[&str],
        input: impl AsyncRead + Unpin,
    ) -> Result<String> {
        self.permit.spend().await?;
        self.run_in(pod, command, input).await
    }
}
