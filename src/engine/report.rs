//! What a command has to say at its end.

use serde::Serialize;
use serde_json::{Value, json};

use crate::error::Result;
use crate::ui::Ui;

pub struct Report {
    /// For `-o json`.
    pub data: Value,
    pub text: String,
    /// Whether the text is data, and so goes to standard output.
    is_result: bool,
}

impl Report {
    pub fn new(data: impl Serialize, text: impl Into<String>) -> Self {
        Self {
            data: json!(data),
            text: text.into(),
            is_result: false,
        }
    }

    pub fn result(data: impl Serialize, text: impl Into<String>) -> Self {
        Self {
            is_result: true,
            ..Self::new(data, text)
        }
    }

    pub(super) fn show(&self, ui: &Ui) -> Result {
        match self.is_result {
            true => ui.result(&self.data, &self.text),
            false => ui.ending(&self.data, self.text.trim_end()),
        }
    }

    /// A dry run's text is its result, and so goes to standard output.
    pub(super) fn show_as_preview(mut self, ui: &Ui) -> Result {
        self.data["dryRun"] = json!(true);
        ui.result(&self.data, self.text)
    }
}
