//! The settings of the CronJob that looks after an instance, and how long before their end certificates are renewed.

use croner::Cron;
use croner::parser::{CronParser, Seconds, Year};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Settings;

const USUAL_SCHEDULE: &str = "0 3 * * *";
const USUAL_VALIDITY: SignedDuration = SignedDuration::from_hours(365 * 24);
const MONTH: SignedDuration = SignedDuration::from_hours(30 * 24);
/// client-go keeps a connection with an old certificate for up to five minutes after the file has changed.
pub const UNTIL_RELOADED: SignedDuration = SignedDuration::from_mins(6);

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Maintenance {
    /// When it runs, in cron's syntax and in UTC. Unset, it is 03:00 each day.
    pub schedule: Option<String>,
    /// The prefix that backups go to: s3://, gs:// or az://. Unset, it takes none.
    pub backup_to: Option<String>,
    /// How many backups stay. Unset, all do.
    #[schemars(range(min = 1))]
    pub keep: Option<u32>,
    /// The age public key that backups are encrypted to.
    pub recipient: Option<String>,
    /// A Secret in the instance's namespace whose entries are the store's variables, such as AWS_ACCESS_KEY_ID.
    pub secret: Option<String>,
    /// An existing ServiceAccount to run as, for a store that trusts it.
    pub service_account: Option<String>,
    /// karmadm's image without its tag, which is karmadm's version. Unset, it is in images.registry.
    pub image_repository: Option<String>,
}

impl Maintenance {
    pub fn is_on(&self) -> bool {
        *self != Self::default()
    }

    pub fn schedule(&self) -> &str {
        self.schedule.as_deref().unwrap_or(USUAL_SCHEDULE)
    }

    /// Nothing for a schedule that never comes, or that Kubernetes would refuse.
    pub fn run_after(&self, time: Timestamp) -> Option<Timestamp> {
        let parser = CronParser::builder()
            .seconds(Seconds::Disallowed)
            .year(Year::Disallowed)
            .sloppy_ranges(true)
            .build();
        let cron: Cron = parser
            .parse(self.schedule())
            .ok()
            .filter(|_| !self.schedule().contains('#'))?;
        let next = cron.find_next_occurrence(&time.to_zoned_datetime(TimeZone::UTC), false);
        Some(next.ok()?.timestamp())
    }

    /// The longest pause between two of many runs.
    pub fn longest_pause(&self) -> Option<SignedDuration> {
        let runs = std::iter::successors(self.run_after(Timestamp::UNIX_EPOCH), |run| {
            self.run_after(*run)
        });
        let runs = Vec::from_iter(runs.take(200));
        runs.array_windows()
            .map(|[run, next]| next.duration_since(*run))
            .max()
    }
}

impl Settings {
    pub fn validity(&self) -> SignedDuration {
        self.certificates.validity.unwrap_or(USUAL_VALIDITY)
    }

    /// The last part of a certificate's life, in which it should have been replaced.
    pub fn last_stretch(&self) -> SignedDuration {
        MONTH.min(self.validity() / 3)
    }

    /// A certificate that ends this soon is a fault. With maintenance, a short life is none.
    pub fn warn_within(&self) -> SignedDuration {
        if self.maintenance.is_on() {
            self.last_stretch()
        } else {
            MONTH
        }
    }

    /// A certificate that ends this soon is renewed. It allows for one run of the maintenance that fails.
    pub fn renew_within(&self) -> SignedDuration {
        let pause = Some(&self.maintenance)
            .filter(|it| it.is_on())
            .and_then(Maintenance::longest_pause);
        let margin = pause.map_or_default(|pause| pause * 2 + UNTIL_RELOADED);
        (self.last_stretch() + margin).min(self.validity() / 3 * 2)
    }

    pub fn maintenance_image(&self) -> Option<String> {
        let mirrored = |registry: &String| format!("{}/karmadm", registry.trim_end_matches('/'));
        let repository = self.maintenance.image_repository.clone().or(self
            .images
            .registry
            .as_ref()
            .map(mirrored));
        let repository = repository.filter(|_| self.maintenance.is_on())?;
        Some(format!("{repository}:v{}", env!("CARGO_PKG_VERSION")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_pause_follows_from_the_schedule() {
        let cases = [
            ("0 3 * * *", Some(24)),
            ("0 */6 * * *", Some(6)),
            ("30 1 * * MON-FRI", Some(72)),
            ("@monthly", Some(31 * 24)),
            ("0 0 3 * * *", None),
            ("0 3 * * 1#2", None),
            ("nightly", None),
        ];
        for (schedule, hours) in cases {
            let maintenance = Maintenance {
                schedule: Some(schedule.into()),
                ..Maintenance::default()
            };
            assert_eq!(
                maintenance.longest_pause().map(|pause| pause.as_hours()),
                hours,
                "{schedule}"
            );
        }
    }
}
