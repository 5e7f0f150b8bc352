//! `init --interactive`: the few questions that matter, with what the host really has to offer.

use std::path::Path;

use serde_json::json;

use super::global::Global;
use crate::component::Component;
use crate::config::Overlay;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::files;
use crate::kube::{Meta, read_kubeconfig};
use crate::object::to_yaml;

use crate::plan::{Session, default_class, read_nodes};
use crate::release::catalog;
use crate::ui::{Ui, text};

pub fn choose_context(global: &Global) -> Result {
    global.ui().can_prompt().ok_or_else(|| {
        Error::bad_input("--interactive needs a terminal").fix("use flags, or a settings file")
    })?;
    let file = read_kubeconfig(global.kubeconfig.as_deref())?;
    let mut names: Vec<_> = file
        .contexts
        .into_iter()
        .map(|context| context.name)
        .collect();
    names.sort_by_key(|name| Some(name) != file.current_context.as_ref());
    if global.context.is_none() && names.len() > 1 {
        let chosen = names.remove(global.ui().choose("Install on", &names)?);
        global.chosen_context.get_or_init(|| chosen);
    }
    Ok(())
}

/// Adds the answers to `overlay`, and offers to save them before any check can refuse them.
pub async fn ask(engine: &Engine, session: &Session, overlay: &mut Overlay) -> Result {
    let ui = &session.ui;
    let (classes, nodes) = (
        session.host.list_as(None, &[]).await?,
        read_nodes(&session.host).await?,
    );
    if overlay.get("version").is_none() {
        let stable = catalog::releases()
            .iter()
            .rev()
            .filter(|release| release.version.is_stable());
        pick(
            ui,
            overlay,
            "Karmada version",
            stable.map(|release| {
                (
                    release.version.to_string(),
                    "version",
                    release.version.to_string(),
                )
            }),
        )?;
    }
    let mut names: Vec<_> = classes.iter().map(Meta::name).collect();
    names.sort_by_key(|name| Some(*name) != default_class(&classes));
    let claims = names.iter().map(|name| {
        (
            format!("StorageClass {name}"),
            "etcd.storageClass",
            (*name).to_owned(),
        )
    });
    pick(
        ui,
        overlay,
        "etcd's data",
        claims.chain([(
            "A folder on the node, and lost with it".into(),
            "etcd.storageMode",
            "hostPath".into(),
        )]),
    )?;

    let port = format!(
        "A node port on {}",
        nodes.lasting_address().unwrap_or_default()
    );
    let doors = [
        (port, "NodePort"),
        ("A load balancer".into(), "LoadBalancer"),
        (
            "Only inside the host, or through your own ingress".into(),
            "ClusterIP",
        ),
    ];
    pick(
        ui,
        overlay,
        "Endpoint",
        doors.map(|(text, kind)| (text, "access.serviceType", kind.to_owned())),
    )?;
    ask_until_taken(
        ui,
        "URL of an ingress or load balancer in front (empty for none)",
        |url| {
            let mut answer = Overlay::default();
            answer.set("access.endpoint", &[url])?;
            answer.check_given().map(|()| overlay.lay(&answer))
        },
    )?;
    let several = format!("Two or three of each, on {} node(s)", nodes.0.len());
    pick(
        ui,
        overlay,
        "Availability",
        [
            ("One of each".into(), "ha", "false".into()),
            (several, "ha", "true".into()),
        ],
    )?;
    let addons: Vec<_> = Component::addons()
        .filter(|addon| *addon != Component::SchedulerEstimator)
        .collect();
    for index in ui.choose_several("Add-ons (space to select)", &addons)? {
        overlay.add(&format!("addons.{}", addons[index].row().key), json!(true));
    }

    ask_until_taken(
        ui,
        "Save the answers to a file for `apply` (empty for none)",
        |path| {
            let path = Path::new(path);
            files::require_absent(path)?;
            engine.write_file(path, to_yaml(overlay))
        },
    )
}

/// Asks again after an answer that `take` refuses. An empty one ends it.
fn ask_until_taken(ui: &Ui, question: &str, mut take: impl FnMut(&str) -> Result) -> Result {
    loop {
        let answer = ui.ask(question)?;
        match Some(answer.trim())
            .filter(|answer| !answer.is_empty())
            .map(&mut take)
        {
            Some(Err(error)) => ui.note(text::problems(&error.problems).trim_start()),
            _ => return Ok(()),
        }
    }
}

/// Each option is its text, a key, and the value that it gives that key. The first is the default.
fn pick(
    ui: &Ui,
    overlay: &mut Overlay,
    question: &str,
    options: impl IntoIterator<Item = (String, &'static str, String)>,
) -> Result {
    let options: Vec<_> = options.into_iter().collect();
    let (_, key, value) = &options[ui.choose(
        question,
        &Vec::from_iter(options.iter().map(|(text, ..)| text)),
    )?];
    overlay.set(key, &[value])
}
