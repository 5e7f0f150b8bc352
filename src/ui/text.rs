//! Layout that the commands share. It reads the same without colour.

use console::{StyledObject, style};
use serde::Serialize;

use crate::error::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Pass,
    Warn,
    Fail,
    Skip,
    /// This workstation can't get through to look.
    Unreachable,
    /// The user may not look.
    Forbidden,
    /// It is off on purpose.
    Held,
}

impl Mark {
    pub fn styled(self) -> StyledObject<&'static str> {
        match self {
            Self::Pass => style("✔").green(),
            Self::Warn | Self::Held => style("!").yellow(),
            Self::Fail => style("✘").red(),
            Self::Skip => style("-").dim(),
            Self::Unreachable | Self::Forbidden => style("?").yellow(),
        }
    }
}

/// Each problem's cause, then its fix. Neighbours with the same fix share it.
pub fn problems(problems: &[Problem]) -> String {
    let mut lines = Vec::new();
    for group in problems.chunk_by(|a, b| a.fix == b.fix) {
        lines.extend(
            group
                .iter()
                .map(|problem| format!("  {}", problem.to_string().replace('\n', "\n    "))),
        );
        lines.extend(
            group[0]
                .fix
                .iter()
                .map(|fix| format!("    → {}", fix.replace('\n', "\n      "))),
        );
    }
    lines.join("\n")
}

pub fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = |column: usize| {
        rows.iter()
            .map(|row| console::measure_text_width(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let widths: [usize; N] = std::array::from_fn(width);
    let line = |row: &[String; N]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| console::pad_str(cell, width, console::Alignment::Left, None));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The first few names, and how many more there are.
pub fn some_of(names: impl IntoIterator<Item = impl ToString>) -> String {
    const SHOWN: usize = 10;
    let names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    match names.len() {
        0 => "none".into(),
        1..=SHOWN => names.join(", "),
        count => format!("{} and {} more", names[..SHOWN].join(", "), count - SHOWN),
    }
}

/// How long ago `time` was, in its largest unit.
pub fn age(time: jiff::Timestamp) -> String {
    match jiff::Timestamp::now().duration_since(time).as_secs().max(0) {
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ ..7200 => format!("{} min", seconds / 60),
        seconds @ ..172_800 => format!("{} h", seconds / 3600),
        seconds => format!("{} days", seconds / 86_400),
    }
}

pub fn size(bytes: u64) -> String {
    indicatif::BinaryBytes(bytes).to_string()
}
