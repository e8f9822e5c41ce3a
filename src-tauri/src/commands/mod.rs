//! Everything that the page can ask for. `ui/src/bindings.ts` is generated from this.

mod checking;
mod files;
mod models;
mod preferences;

use tauri_specta::{Builder, ErrorHandlingMode, collect_commands, collect_events};

pub use models::ModelsChanged;

pub fn all() -> Builder<tauri::Wry> {
    Builder::new()
        .commands(collect_commands![
            checking::check,
            checking::rules,
            files::first_document,
            files::new_document,
            files::open_document,
            files::is_overtaken,
            files::save_document,
            models::shelf,
            models::load_model,
            models::choose_model,
            models::browse_for_model,
            models::gpu,
            models::fetch_gpu_runtime,
            models::restart,
            preferences::preferences,
            preferences::set,
            preferences::add_word,
            preferences::remove_word,
        ])
        .events(collect_events![ModelsChanged])
        .disable_serde_phases()
        .constant("SLIDER_OFF", semmai_assistant::SLIDER_OFF)
        .error_handling(ErrorHandlingMode::Throw)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use specta_typescript::Typescript;

    const BINDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/src/bindings.ts");

    #[test]
    fn the_bindings_are_those_of_the_commands() {
        let scratch = tempfile::NamedTempFile::new().unwrap();
        super::all().export(Typescript::default(), scratch.path()).unwrap();
        let generated = fs::read_to_string(scratch.path()).unwrap();
        if !fs::read_to_string(BINDINGS).unwrap_or_default().lines().eq(generated.lines()) {
            fs::write(BINDINGS, generated).unwrap();
            panic!("ui/src/bindings.ts was out of date and has been written again; commit it");
        }
    }
}
