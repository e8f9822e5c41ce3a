//! Everything that the page can ask for. `ui/src/bindings.ts` is generated from this.

mod checking;
mod classes;
mod clipboard;
mod conversion;
mod dictionary;
mod models;
mod opening;
mod preferences;
mod saving;
mod serving;
mod shelf;
mod training;

use tauri_specta::{Builder, ErrorHandlingMode, collect_commands, collect_events};

use crate::drops::Dragged;
pub use classes::Teaching;
pub use clipboard::Clipboard;
pub use models::ModelsChanged;
pub use saving::FilesTouched;
pub use serving::Serving;
pub use training::JobChanged;

pub fn all() -> Builder<tauri::Wry> {
    Builder::new()
        .commands(collect_commands![
            checking::check,
            checking::markdown_skips,
            checking::decide,
            checking::rules,
            classes::essays::choose_essays,
            classes::essays::take_dropped_essays,
            classes::essays::paste_essay,
            classes::essays::follow_folder,
            classes::essays::forget_folder,
            classes::marking::class_report,
            classes::marking::class_history,
            classes::marking::cancel_checks,
            classes::marking::mark_essay,
            classes::printing::hand_back,
            classes::printing::make_worksheet,
            classes::printing::open_written,
            classes::register::classes,
            classes::register::add_class,
            classes::register::add_assignment,
            classes::register::amend_class,
            classes::register::accept_in_class,
            classes::register::delete_from_classes,
            classes::register::reassign_essay,
            classes::register::export_class,
            classes::register::import_class,
            clipboard::open_clipboard,
            clipboard::copy_text,
            conversion::convert_text,
            conversion::preview_conversion,
            conversion::convert_document,
            dictionary::dictionary,
            dictionary::add_words,
            dictionary::add_style,
            dictionary::remove_entry,
            dictionary::import_words,
            dictionary::export_words,
            models::shelf,
            models::load_model,
            models::choose_model,
            models::browse_for_model,
            models::gpu,
            models::fetch_gpu_runtime,
            models::restart,
            opening::first_documents,
            opening::new_document,
            opening::open_documents,
            opening::open_dropped,
            opening::recent_files,
            opening::forget_recent_files,
            opening::open_recent,
            opening::reopen,
            preferences::preferences,
            preferences::set,
            preferences::layout,
            saving::disk,
            saving::keep,
            saving::save_document,
            saving::export_suggestions,
            saving::close_document,
            serving::serve,
            shelf::comparison,
            shelf::rename_model,
            shelf::delete_model,
            shelf::export_model,
            shelf::import_model,
            training::pick_sources,
            training::dropped_sources,
            training::count_decisions,
            training::forget_decisions,
            training::survey,
            training::job,
            training::start_job,
            training::pause_job,
            training::resume_job,
            training::cancel_job,
        ])
        .events(collect_events![
            Dragged,
            classes::EssaysChecked,
            classes::EssaysTouched,
            FilesTouched,
            JobChanged,
            ModelsChanged
        ])
        .disable_serde_phases()
        .constant("SLIDER_OFF", semmai_assistant::SLIDER_OFF)
        .constant("DEFAULT_PORT", semmai_server::DEFAULT_PORT)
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
