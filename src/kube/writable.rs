//! A cluster that may be written to. Every write is here, or in another `impl Writable`.

use std::ops::Deref;
use std::time::Duration;

use http::Method;
use k8s_openapi::api::core::v1::Pod;
use serde_json::{Value, json};
use url::form_urlencoded::Serializer;

use super::client::JSON;
use super::reply::Reply;
use super::{Cluster, ObjectRef};
use crate::engine::Permit;
use crate::error::Result;
use crate::object::{Id, Object};

#[derive(Clone)]
pub struct Writable {
    cluster: Cluster,
    pub(super) permit: Permit,
}

impl Deref for Writable {
    type Target = Cluster;

    fn deref(&self) -> &Cluster {
        &self.cluster
    }
}

impl Cluster {
    pub fn writable(&self, permit: &Permit) -> Writable {
        Writable {
            cluster: self.clone(),
            permit: permit.clone(),
        }
    }
}

impl Writable {
    /// See [`Cluster::polled`].
    pub fn polled(&self) -> Self {
        self.cluster.polled().writable(&self.permit)
    }

    pub(super) async fn write(
        &self,
        method: Method,
        path: &str,
        format: &str,
        body: &[u8],
    ) -> Result<Reply> {
        self.send_with(Some(&self.permit), method, path, format, body)
            .await
    }

    /// Calls a path that names no single object.
    pub async fn post(&self, path: &str, body: &Value) -> Result<Value> {
        self.write(Method::POST, path, JSON, body.to_string().as_bytes())
            .await?
            .value(path)
    }

    /// Gives nothing if an object of that name exists.
    pub async fn create(&self, object: &Object) -> Result<Option<Object>> {
        let id = object.id();
        let reply = self
            .write(
                Method::POST,
                &id.collection().path(),
                JSON,
                object.to_string().as_bytes(),
            )
            .await?;
        if reply.is("AlreadyExists") {
            Ok(None)
        } else {
            reply.value(id).map(Object).map(Some)
        }
    }

    /// Applies a merge patch. Gives nothing if the object is gone, or not at the patch's `resourceVersion`.
    pub async fn patch(&self, id: &Id, patch: &Value) -> Result<Option<Object>> {
        let reply = self
            .write(
                Method::PATCH,
                &id.path(),
                "application/merge-patch+json",
                patch.to_string().as_bytes(),
            )
            .await?;
        if reply.is("Conflict") || reply.is("NotFound") {
            Ok(None)
        } else {
            reply.value(id).map(Object).map(Some)
        }
    }

    /// Lets a namespace that is being deleted go, whatever is left in it.
    pub async fn finalize(&self, mut namespace: Object) -> Result {
        let id = namespace.id();
        namespace["spec"]["finalizers"] = json!([]);
        namespace["metadata"]["resourceVersion"].take();
        let path = format!("{}/finalize", id.path());
        let reply = self
            .write(Method::PUT, &path, JSON, namespace.to_string().as_bytes())
            .await?;
        if reply.is("NotFound") {
            Ok(())
        } else {
            reply.text(id).map(drop)
        }
    }

    /// Deletes this very object, and not a later one of its name.
    pub async fn delete(&self, object: impl Into<ObjectRef>) -> Result {
        self.delete_with(object.into(), json!({})).await
    }

    /// Deletes whichever object has this name, if one does.
    pub async fn delete_named(&self, id: &Id) -> Result {
        match self.get(id).await? {
            Some(object) => self.delete(&object).await,
            None => Ok(()),
        }
    }

    /// Deletes an object only if nobody has written it since it was read.
    pub async fn delete_unchanged(&self, object: impl Into<ObjectRef>) -> Result {
        let object = object.into();
        let options = json!({ "preconditions": { "resourceVersion": object.resource_version } });
        self.delete_with(object, options).await
    }

    /// Deletes an object, and leaves what it owns.
    pub async fn delete_alone(&self, object: impl Into<ObjectRef>) -> Result {
        let options = json!({ "propagationPolicy": "Orphan" });
        self.delete_with(object.into(), options).await
    }

    /// Deletes a pod, and gives it only `grace` to end.
    pub async fn end_pod(&self, pod: &Pod, grace: Duration) -> Result {
        let options = json!({ "gracePeriodSeconds": grace.as_secs() });
        self.delete_with(pod.into(), options).await
    }

    /// Deletes a pod whose name is never used again, and gives it no time to end.
    pub async fn end_at_once(&self, pod: &Id) -> Result {
        let path = format!("{}?gracePeriodSeconds=0", pod.path());
        let reply = self.write(Method::DELETE, &path, JSON, &[]).await?;
        if reply.is("NotFound") {
            Ok(())
        } else {
            reply.text(pod).map(drop)
        }
    }

    pub async fn delete_all(&self, collection: &Id, labels: &str) -> Result {
        let query = Serializer::new(String::new())
            .append_pair("labelSelector", labels)
            .finish();
        self.write(
            Method::DELETE,
            &format!("{}?{query}", collection.path()),
            JSON,
            &[],
        )
        .await?
        .text(collection)
        .map(drop)
    }

    async fn delete_with(&self, object: ObjectRef, mut options: Value) -> Result {
        let ObjectRef { id, uid, .. } = &object;
        options["preconditions"]["uid"] = json!(uid);
        let body = options.to_string();
        let reply = self
            .write(Method::DELETE, &id.path(), JSON, body.as_bytes())
            .await?;
        let is_another = |live: Object| {
            live.uid() != uid || options["preconditions"]["resourceVersion"].is_string()
        };
        let is_settled = reply.is("NotFound")
            || reply.is("Conflict") && self.get(id).await?.is_none_or(is_another);
        if is_settled {
            Ok(())
        } else {
            reply.text(id).map(drop)
        }
    }
}
