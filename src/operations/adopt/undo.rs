//! Takes our objects away, and starts the original again on its own data.

use std::path::Path;

use serde_json::{Value, json};

use super::handover::{forget, is_taken_over};
use super::original::Original;
use crate::backup;
use crate::engine::{Undone, Writer};
use crate::error::Result;
use crate::instance::{INSTANCE, MANAGED_BY};
use crate::object::{Fields, Object};
use crate::operations::uninstall;
use crate::render::DIGEST;

pub async fn undo(
    writer: &Writer,
    original: &Original,
    backup_to: Option<&Path>,
) -> Result<Undone> {
    let undoing = async {
        let saved = save_new_writes(writer, backup_to).await;
        let saved = saved.map_err(|error| error.prefixed("its newest data could not be saved"))?;
        give_back(writer, original).await?;
        Ok(Undone::Back(format!(
            "the adoption was undone, and the original is starting again{saved}"
        )))
    };
    let undone: Result<Undone> = undoing.await;
    undone.map_err(|error| {
        error.fix(format!(
            "`{}` goes on from here",
            writer.instance.command("adopt")
        ))
    })
}

/// Backs up the new instance. Our API server has taken clients' writes, if it came up.
async fn save_new_writes(writer: &Writer, backup_to: Option<&Path>) -> Result<String> {
    let Some(record) = writer
        .record()
        .filter(|record| record.placement.data_id.is_some())
    else {
        return Ok(String::new());
    };
    let path = backup::path_for(&record, backup_to);
    backup::take(writer, &backup::Place::File(path.clone())).await?;
    Ok(format!(
        "; what was written meanwhile is only in {}",
        path.display()
    ))
}

/// Puts the original back. It can be repeated from anywhere, for the saved original goes last.
pub async fn give_back(writer: &Writer, original: &Original) -> Result {
    let host = &writer.host;
    writer.update(uninstall::start_purge).await?;
    for service in original
        .namesakes
        .iter()
        .filter(|object| is_taken_over(object))
    {
        let Some(existing) = host.get(&service.id()).await? else {
            continue;
        };
        let mut selector = Value::Object(
            existing
                .entries("/spec/selector")
                .map(|(key, _)| (key.clone(), Value::Null))
                .collect(),
        );
        service
            .entries("/spec/selector")
            .for_each(|(key, value)| selector[key] = value.clone());
        let labels =
            json!({ MANAGED_BY: service.label(MANAGED_BY), INSTANCE: service.label(INSTANCE) });
        let spec = json!({ "selector": selector, "ports": service["spec"]["ports"] });
        let patch = json!({ "metadata": { "labels": labels, "annotations": { DIGEST: null } }, "spec": spec });
        host.patch(&service.id(), &patch).await?;
    }
    let withdrawn = uninstall::withdraw(writer).await;
    for object in original
        .namesakes
        .iter()
        .chain(original.writers().map(|writer| &writer.object))
        .chain(&original.karmada)
    {
        match host.get(&object.id()).await? {
            Some(ending) if ending.is_terminating() => {
                host.until_gone(&ending, writer.timeout).await?
            }
            Some(_) => continue,
            None => {}
        }
        host.create(&Object::new(&object.id(), object.content()))
            .await?;
    }
    withdrawn?;
    forget(writer).await
}
