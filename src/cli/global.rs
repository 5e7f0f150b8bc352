//! The flags of every command, and what they lead to: the output, the host and the instance.

use futures::FutureExt;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::Duration;

use clap::{ArgAction, Args, ValueEnum};

use crate::config::{Overlay, SettingsFile, duration};
use crate::engine::{Engine, Operation};
use crate::error::{Error, Result, Symptom};
use crate::instance::Instance;
use crate::kube::Cluster;

use crate::operations::operator::instance::Managed;
use crate::plan::{LiveState, Session, new_revision};
use crate::record::Record;
use crate::release::{Release, agreed_version};
use crate::sources::{Brought, Sources};
use crate::ui::text::some_of;
use crate::ui::{Ui, Verbosity};

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Global {
    /// The host's kubeconfig [default: as for kubectl]
    #[arg(long, global = true, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,
    /// The kubeconfig context of the host
    #[arg(long, global = true)]
    pub context: Option<String>,
    /// The instance's namespace [default: karmada-system]
    #[arg(short, long, global = true)]
    pub namespace: Option<String>,
    /// The instance's name [default: karmada]
    #[arg(long, global = true)]
    pub name: Option<String>,
    /// A settings file, a KarmadaInitConfig, a Karmada object or the Helm chart's values; `karmadm config` prints the first
    #[arg(short = 'f', long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Show what would change, and write nothing
    #[arg(long, global = true)]
    pub dry_run: bool,
    /// Give consent without being asked
    #[arg(short, long, global = true)]
    yes: bool,
    /// How long to wait for the control plane, in each step; 0 for no limit [default: 5m]
    #[arg(long, global = true, value_parser = duration, alias = "wait-component-ready-timeout")]
    timeout: Option<Duration>,
    /// The form of results and progress
    #[arg(short, long, global = true, default_value = "text")]
    output: Output,
    /// Show each object that changes; with -vv, also each request and wait
    #[arg(short, long, global = true, action = ArgAction::Count, conflicts_with = "quiet")]
    verbose: u8,
    /// Show only warnings and errors
    #[arg(short, long, global = true)]
    quiet: bool,
    #[arg(skip)]
    ui: OnceLock<Ui>,
    #[arg(skip)]
    sources: OnceLock<Rc<Sources>>,
    #[arg(skip)]
    pub skipped_checks: OnceLock<Vec<String>>,
    #[arg(skip)]
    pub chosen_context: OnceLock<String>,
    #[arg(skip)]
    file: OnceLock<Result<SettingsFile>>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Output {
    Text,
    Json,
}

/// Which instance a command means where the flags leave it open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// It only reads, so among several it may take the default one.
    Reading,
    Changing,
    /// As for changing, but among several a name alone means the one in the default namespace.
    Installing,
    /// As for changing, but it might as well be meant for a restored copy, so that counts too.
    AmongCopies,
}

impl Choice {
    async fn among(self, host: &Cluster, overlay: &Overlay, named: Instance) -> Result<Instance> {
        let (name, namespace) = (overlay.get("name"), overlay.get("namespace"));
        if name.is_some() && namespace.is_some() {
            return Ok(named);
        }
        let mut found = match Record::instances_on(host, namespace).await {
            // Who may not look around can only mean the default.
            Err(error) if error.has(Symptom::Forbidden) => BTreeMap::new(),
            found => {
                found.map_err(|error| error.refusing().fix("check --kubeconfig and --context"))?
            }
        };
        found.retain(|instance, _| instance.fits(name, namespace));
        if self != Self::AmongCopies && found.values().any(|is_copy| !is_copy) {
            found.retain(|_, is_copy| !*is_copy);
        }
        let found = Vec::from_iter(found.into_keys());
        let has_default = found.contains(&named)
            && (self == Self::Reading || name.is_some() && self == Self::Installing);
        match found.as_slice() {
            [] => Ok(named),
            [only] => Ok(only.clone()),
            _ if has_default => Ok(named),
            found => Err(several(found)),
        }
    }
}

impl Global {
    pub fn ui(&self) -> &Ui {
        let verbosity = match (self.quiet, self.verbose) {
            (true, _) => Verbosity::Quiet,
            (_, 0) => Verbosity::Normal,
            (_, 1) => Verbosity::Verbose,
            _ => Verbosity::Debug,
        };
        self.ui
            .get_or_init(|| Ui::new(self.output == Output::Json, verbosity))
    }

    pub fn engine(&self) -> Engine {
        Engine {
            ui: self.ui().clone(),
            is_dry_run: self.dry_run,
            has_consent: self.yes,
        }
    }

    /// Carries an operation out on the instance that `overlay` and the flags mean.
    pub async fn change(&self, overlay: &Overlay, operation: &impl Operation) -> Result {
        let session = self.session(overlay, Choice::Changing).await?;
        self.engine().run(&session, operation).await
    }

    /// Where releases come from.
    pub fn sources(&self) -> &Rc<Sources> {
        self.bring(Brought::default())
    }

    /// Takes what the user brought. It comes before any use of `sources`.
    pub fn bring(&self, brought: Brought) -> &Rc<Sources> {
        self.sources
            .get_or_init(|| Sources::new(brought, self.ui(), self.engine().disk()).into())
    }

    /// The release that a command without a cluster is for.
    pub async fn release(&self, given: &Overlay) -> Result<Release> {
        let release = new_revision(self.sources(), given).await?.release;
        self.sources().check_entries_fit(&[&release.version])?;
        release.caveat().inspect(|caveat| self.ui().note(caveat));
        Ok(release)
    }

    /// The `-f` file. It is read once, for it may be a pipe.
    pub fn file(&self) -> Result<&SettingsFile> {
        let file = self.file.get_or_init(|| {
            let mut file = self
                .config
                .as_deref()
                .map_or(Ok(SettingsFile::default()), SettingsFile::read)?;
            file.without_effect
                .iter()
                .for_each(|field| self.ui().warn(field));
            if let (None, Some(version)) =
                (file.overlay.get("version"), agreed_version(&file.overlay))
            {
                file.overlay.set("version", &[&version.to_string()])?;
            }
            Ok(file)
        });
        file.as_ref().map_err(Error::clone)
    }

    /// The settings file, with `--name` and `--namespace` on top.
    pub fn overlay(&self) -> Result<Overlay> {
        self.named(self.file()?.overlay.clone())
    }

    pub fn named(&self, mut overlay: Overlay) -> Result<Overlay> {
        for (key, value) in [("name", &self.name), ("namespace", &self.namespace)] {
            value
                .iter()
                .try_for_each(|value| overlay.set(key, &[value]))?;
        }
        Ok(overlay)
    }

    pub async fn host(&self) -> Result<Cluster> {
        let file = self.file.get().and_then(|file| file.as_ref().ok());
        let kubeconfig = self
            .kubeconfig
            .as_deref()
            .or(file.and_then(|file| file.kubeconfig.as_deref()));
        Cluster::host(
            kubeconfig,
            self.context
                .as_ref()
                .or(self.chosen_context.get())
                .map(String::as_str)
                .or(file.and_then(|file| file.context.as_deref())),
        )
        .await
    }

    pub fn timeout(&self) -> Duration {
        let in_file = self.file.get().and_then(|file| file.as_ref().ok()?.timeout);
        let timeout = self.timeout.or(in_file).unwrap_or(Duration::from_secs(300));
        if timeout.is_zero() {
            Duration::from_secs(u32::MAX.into())
        } else {
            timeout
        }
    }

    pub async fn session(&self, overlay: &Overlay, choice: Choice) -> Result<Session> {
        let (session, live) = self.session_and(overlay, choice, LiveState::read).await?;
        session.first_look.replace(live);
        Ok(session)
    }

    /// Chooses the instance, and meanwhile reads the likeliest one. Gives what was read, if that is of any use.
    pub async fn session_and<T>(
        &self,
        overlay: &Overlay,
        choice: Choice,
        read: impl AsyncFn(&Cluster, &Instance) -> Result<T>,
    ) -> Result<(Session, Option<T>)> {
        let named = Instance::new(overlay.get("name"), overlay.get("namespace"))?;
        let host = self.host().await?;
        let (instance, seen) = tokio::try_join!(
            choice.among(&host, overlay, named.clone()),
            read(&host, &named).map(Ok)
        )?;
        let seen = seen.ok().filter(|_| instance == named);
        Ok((self.session_on(host, instance), seen))
    }

    /// The operator's instance that the flags mean, where none of karmadm's own fits them.
    pub async fn managed(&self, session: &Session) -> Result<Option<Managed>> {
        let record = Record::object_id(&session.instance);
        if session.has_seen_record()
            || session
                .host
                .get(&record)
                .await
                .is_ok_and(|record| record.is_some())
        {
            return Ok(None);
        }
        let (overlay, mut found) = (
            self.overlay()?,
            Managed::all(&session.host).await.unwrap_or_default(),
        );
        found.retain(|managed| {
            managed
                .instance()
                .fits(overlay.get("name"), overlay.get("namespace"))
        });
        (found.len() <= 1)
            .ok_or_else(|| several(&Vec::from_iter(found.iter().map(Managed::instance))))
            .map(|()| found.pop())
    }

    pub fn session_on(&self, host: Cluster, instance: Instance) -> Session {
        Session {
            host,
            instance,
            ui: self.ui().clone(),
            sources: self.sources().clone(),
            skipped_checks: self.skipped_checks.get().cloned().unwrap_or_default(),
            timeout: self.timeout(),
            first_look: Rc::default(),
        }
    }
}

pub fn several(instances: &[Instance]) -> Error {
    Error::bad_input(format!(
        "this host has several instances: {}",
        some_of(instances)
    ))
    .fix("choose one with --name and -n")
}
