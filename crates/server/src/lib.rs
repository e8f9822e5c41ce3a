//! LanguageTool's HTTP API, on loopback.
