//! Members as `member list` and `status` show them.

use crate::fleet::Member;
use crate::ui::text;

pub fn table<'a>(members: impl IntoIterator<Item = &'a Member>) -> String {
    let heading = [
        "MEMBER",
        "MODE",
        "STATUS",
        "KUBERNETES",
        "AGENT",
        "CREDENTIAL ENDS",
    ]
    .map(String::from);
    text::table([heading].into_iter().chain(members.into_iter().map(row)))
}

fn row(member: &Member) -> [String; 6] {
    let unknown = |otherwise: &str| {
        if member.has_agent() {
            "unknown"
        } else {
            otherwise
        }
        .to_owned()
    };
    let mut agent = member
        .agent_version
        .as_ref()
        .map_or(unknown("-"), ToString::to_string);
    if member.is_behind {
        agent += ", with a new one waiting";
    }
    [
        member.name.clone(),
        format!("{:?}", member.mode),
        if member.ready { "ready" } else { "not ready" }.into(),
        member
            .kubernetes_version
            .clone()
            .unwrap_or("unknown".into()),
        agent,
        member
            .credential_expires
            .map_or(unknown("never"), |end| end.strftime("%F").to_string()),
    ]
}
