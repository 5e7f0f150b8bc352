//! Reading objects. Only "not found" means absent.

use crate::instance::MANAGED_BY;
use futures::future::try_join_all;
use http::Method;
use std::collections::BTreeMap;
use tokio::sync::OnceCell;

use serde_json::{Value, json};
use url::form_urlencoded::Serializer;

use super::Cluster;
use super::client::JSON;
use crate::error::{Error, Result, Symptom};
use crate::object::{Fields, Id, Kind, Object};

const PAGE: &str = "500";
const METADATA_ONLY: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

pub(super) type Query<'a> = &'a [(&'a str, &'a str)];

impl Cluster {
    pub async fn get(&self, id: &Id) -> Result<Option<Object>> {
        let reply = self.send(Method::GET, &id.path(), JSON, &[]).await?;
        if reply.is("NotFound") {
            Ok(None)
        } else {
            reply.value(id).map(Object).map(Some)
        }
    }

    /// Reads the live counterpart of each object, in their order.
    ///
    /// CRDs come as one list. They are large, and an API server compresses only an answer of more than 128 kB.
    pub async fn counterparts(&self, wanted: &[&Object]) -> Result<Vec<Option<Object>>> {
        let crds = OnceCell::new();
        let list = async || {
            let query = [("labelSelector", &*format!("{MANAGED_BY}=karmadm"))];
            let listed = self.list(&Kind::CRD.all(None), &query).await?;
            Ok::<_, Error>(BTreeMap::from_iter(
                listed.into_iter().map(|crd| (crd.id(), crd)),
            ))
        };
        let read = async |wanted: &&Object| {
            if wanted.is(Kind::CRD)
                && let Some(crd) = crds.get_or_try_init(list).await?.get(&wanted.id())
            {
                return Ok(Some(crd.clone()));
            }
            self.get(&wanted.id()).await
        };
        try_join_all(wanted.iter().map(read)).await
    }

    pub async fn require(&self, id: &Id) -> Result<Object> {
        self.get(id).await?.ok_or_else(|| {
            Error::failed("does not exist")
                .about(id)
                .with(Symptom::NotFound)
        })
    }

    pub async fn list(&self, collection: &Id, query: Query<'_>) -> Result<Vec<Object>> {
        let mut objects = Vec::new();
        self.scan(&collection.path(), query, |object| objects.push(object))
            .await?;
        Ok(objects)
    }

    /// Visits a collection page by page, so that its size costs no memory.
    pub async fn scan(&self, path: &str, query: Query<'_>, visit: impl FnMut(Object)) -> Result {
        self.scan_in(JSON, path, query, visit).await
    }

    /// The same for a caller that needs only each object's metadata.
    pub async fn scan_metadata(
        &self,
        path: &str,
        query: Query<'_>,
        visit: impl FnMut(Object),
    ) -> Result {
        self.scan_in(METADATA_ONLY, path, query, visit).await
    }

    async fn scan_in(
        &self,
        format: &str,
        path: &str,
        query: Query<'_>,
        mut visit: impl FnMut(Object),
    ) -> Result {
        let mut next = String::new();
        loop {
            // A token carries its own resourceVersion.
            let query = query
                .iter()
                .filter(|(key, _)| next.is_empty() || *key != "resourceVersion");
            let paged = Serializer::new(String::new())
                .extend_pairs(query)
                .extend_pairs([("limit", PAGE), ("continue", &next)])
                .finish();
            let mut page = self
                .send(Method::GET, &format!("{path}?{paged}"), format, &[])
                .await?
                .value(path)?;
            let items = page["items"]
                .as_array_mut()
                .map(std::mem::take)
                .unwrap_or_default();
            for mut item in items {
                item["apiVersion"] = page["apiVersion"].clone();
                item["kind"] = json!(page.text("/kind").trim_suffix("List"));
                visit(Object(item));
            }
            next = page.text("/metadata/continue").to_owned();
            if next.is_empty() {
                return Ok(());
            }
        }
    }

    /// The metadata of a collection's first objects, and whether there are more.
    pub async fn sample(&self, path: &str) -> Result<(Vec<Object>, bool)> {
        let page = self
            .send(
                Method::GET,
                &format!("{path}?limit={PAGE}"),
                METADATA_ONLY,
                &[],
            )
            .await?
            .value(path)?;
        Ok((
            page.items("/items").iter().cloned().map(Object).collect(),
            !page.text("/metadata/continue").is_empty(),
        ))
    }

    /// The kind and path of every collection whose objects would go with this namespace.
    pub async fn collections_in(&self, namespace: &str) -> Result<Vec<(String, String)>> {
        let groups = self.read("/apis").await?;
        let preferred = groups
            .items("/groups")
            .iter()
            .map(|group| group.text("/preferredVersion/groupVersion"));
        let roots = preferred
            .map(|version| format!("/apis/{version}"))
            .chain(["/api/v1".to_owned()]);
        let found = try_join_all(roots.map(async |root| {
            let listed = self.read(&root).await?;
            let is_stored = |resource: &&Value| {
                resource["namespaced"] == true
                    && ["list", "delete"]
                        .iter()
                        .all(|verb| resource.texts("/verbs").any(|has| has == *verb))
            };
            let place = |resource: &Value| {
                (
                    resource.text("/kind").to_owned(),
                    format!("{root}/namespaces/{namespace}/{}", resource.text("/name")),
                )
            };
            Ok::<_, Error>(
                listed
                    .items("/resources")
                    .iter()
                    .filter(is_stored)
                    .map(place)
                    .collect::<Vec<_>>(),
            )
        }));
        Ok(found.await?.concat())
    }
}
