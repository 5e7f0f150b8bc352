//! What `apply` would change.

use std::collections::BTreeMap;

use futures::FutureExt;
use serde_json::json;

use super::{Apply, known_members};
use crate::engine::{Report, Vetted};
use crate::error::Result;
use crate::fleet::{Join, WantedAgent};
use crate::operations::{lines, preview};
use crate::plan::{Given, LiveState, Purpose, Session};
use crate::record::{Record, State};
use crate::ui::text::some_of;

impl Apply {
    /// What `apply` would do, and whether that is anything. It asks no member.
    pub async fn difference(&self, session: &Session, live: &LiveState) -> Result<(Report, bool)> {
        let fleet = known_members(session, live).shared();
        let control_plane = async {
            let known = match self.has_estimators() {
                true => fleet.clone().await?,
                false => Vec::new(),
            };
            self.control_plane_difference(session, live, &self.for_control_plane(live, &known)?)
                .await
        };
        let (fleet, (control_plane, mut differs, target)) =
            tokio::try_join!(fleet.clone(), control_plane)?;

        let mut members = BTreeMap::new();
        let known = BTreeMap::from_iter(fleet.iter().map(|member| (&member.name, member)));
        for member in fleet.iter().filter(|member| {
            target
                .as_ref()
                .is_none_or(|target| target.is_missed_by(member))
        }) {
            members.extend(
                member
                    .with_own_agent()
                    .map(|_| (&member.name, "gets a new agent".into())),
            );
        }
        for (name, settings) in &self.members {
            members.extend(
                Join::difference(name, settings, known.get(name).copied()).map(|what| (name, what)),
            );
        }
        let unlisted = self.unlisted(&fleet);
        members.extend(
            unlisted
                .iter()
                .filter(|_| self.prunes)
                .map(|name| (*name, "is removed".into())),
        );
        differs |= !members.is_empty();

        let mut text = format!(
            "{}\nMembers:{}\n{}",
            control_plane.text,
            if members.is_empty() { " no change" } else { "" },
            lines(
                members
                    .iter()
                    .map(|(name, what)| format!("  {name} {what}"))
            ),
        );
        if !unlisted.is_empty() && !self.prunes {
            text += &format!(
                "Not in the file, and kept without --prune: {}\n",
                some_of(&unlisted)
            );
        }
        if let Some(held) = live
            .record
            .as_ref()
            .filter(|it| it.placement.hold.is_some())
        {
            text += &format!(
                "It is held, and acts on no member: {}.\n",
                held.way_to_resume()
            );
            differs = true;
        }
        let data = json!({ "differs": differs, "controlPlane": control_plane.data, "members": members, "unlisted": unlisted });
        Ok((Report::new(data, text), differs))
    }

    /// Also gives what the agents should be, unless an upgrade replaces them all.
    async fn control_plane_difference(
        &self,
        session: &Session,
        live: &LiveState,
        given: &Given,
    ) -> Result<(Report, bool, Option<WantedAgent>)> {
        if let Some(upgrade) = self.upgrade(live, given)? {
            let overview = upgrade.plan_for(session, live).await?.into_overview();
            return Ok((overview, true, None));
        }
        let vetted = Vetted::given(session, live, given, Purpose::Configure).await?;
        let plan = vetted.plan();
        let is_stored = |record: &Record| {
            record.state == State::Installed && record.revision == plan.record.revision
        };
        let has_new_settings = !live.record.as_ref().is_some_and(is_stored);
        let target = WantedAgent::of(&plan.spec, &plan.keys)?;
        let mut report = preview::changes(session, vetted).await?;
        let has_changes = ["host", "karmada"]
            .iter()
            .any(|place| report.data[place] != json!([]));
        if has_new_settings && !has_changes {
            report.text += "\nThe stored settings change.\n";
        }
        Ok((report, has_changes || has_new_settings, Some(target)))
    }
}
