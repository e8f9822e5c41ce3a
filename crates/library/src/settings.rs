use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::{query, query_as};

use crate::{Error, Library};

/// What the user has chosen. `None` leaves the choice to the system or the model.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, specta::Type, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// The language of the interface.
    pub language: Option<Language>,
    /// Light or dark.
    pub theme: Option<Theme>,
    /// Where the sandhi slider stands, from 0 to 100.
    pub sandhi_threshold: Option<u8>,
    /// A model folder to use in place of the bundled one.
    pub model: Option<String>,
    /// The size of the editor's text, in pixels.
    pub text_size: Option<u8>,
    /// How the keys type Tamil, where the system does not.
    pub keyboard: Option<Keyboard>,
    /// The name on the user's tracked changes.
    pub author: Option<String>,
    /// The port on which the app answers other programs. Without one, it does not.
    pub server_port: Option<u16>,
    /// Whether a rule is on, by its id, for the rules that the user has switched.
    #[sqlx(skip)]
    pub rules: BTreeMap<String, bool>,
}

/// A change to one of the [`Settings`]. Each is written alone, so two windows never undo each other's.
#[derive(Clone, Debug, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "described in `Settings`")]
pub enum Setting {
    Language(Option<Language>),
    Theme(Option<Theme>),
    SandhiThreshold(Option<u8>),
    TextSize(Option<u8>),
    Keyboard(Option<Keyboard>),
    Author(String),
    ServerPort(Option<u16>),
    Rule { id: String, on: bool },
}

/// A language that the interface speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Language {
    /// Tamil.
    Ta,
    /// English.
    En,
}

/// The colours of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Theme {
    /// Ink on paper.
    Light,
    /// For the evening.
    Dark,
}

/// A way of typing Tamil on an English keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Keyboard {
    /// By sound: `vaNakkam`.
    Phonetic,
    /// Tamil Nadu's standard layout.
    Tamil99,
}

impl Library {
    /// The settings as they stand now.
    pub async fn settings(&self) -> Result<Settings, Error> {
        let settings =
            query_as("SELECT * FROM settings").fetch_one(&self.pool).await.map_err(self.blame())?;
        let rules = query_as("SELECT id, is_on FROM rules")
            .fetch_all(&self.pool)
            .await
            .map_err(self.blame())?;
        Ok(Settings { rules: rules.into_iter().collect(), ..settings })
    }

    /// Changes one setting.
    pub async fn set(&self, setting: Setting) -> Result<(), Error> {
        self.execute(match setting {
            Setting::Language(language) => query("UPDATE settings SET language = ?").bind(language),
            Setting::Theme(theme) => query("UPDATE settings SET theme = ?").bind(theme),
            Setting::SandhiThreshold(stop) => {
                query("UPDATE settings SET sandhi_threshold = ?").bind(stop)
            }
            Setting::TextSize(size) => query("UPDATE settings SET text_size = ?").bind(size),
            Setting::Keyboard(keyboard) => query("UPDATE settings SET keyboard = ?").bind(keyboard),
            Setting::Author(name) => query("UPDATE settings SET author = ?").bind(name),
            Setting::ServerPort(port) => query("UPDATE settings SET server_port = ?").bind(port),
            Setting::Rule { id, on } => {
                query("REPLACE INTO rules (id, is_on) VALUES (?, ?)").bind(id).bind(on)
            }
        })
        .await
    }

    /// Remembers a model folder. The slider goes back to its default, since each model has its own.
    pub async fn set_model(&self, folder: Option<&str>) -> Result<(), Error> {
        let change =
            "UPDATE settings SET model = ?1, sandhi_threshold = NULL WHERE model IS NOT ?1";
        self.execute(query(change).bind(folder)).await
    }
}
