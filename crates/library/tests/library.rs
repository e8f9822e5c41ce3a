//! The library, on real files.

use std::fs;

use semmai_library::{Error, Language, Library, Setting, Settings, Theme};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

#[tokio::test]
async fn settings_and_words_are_there_at_the_next_start() {
    let home = TempDir::new().unwrap();
    let library = Library::open(home.path()).await.unwrap();
    library.set_model(Some("models/mine")).await.unwrap();
    library.set(Setting::Language(Some(Language::Ta))).await.unwrap();
    library.set(Setting::Theme(Some(Theme::Dark))).await.unwrap();
    library.set(Setting::SandhiThreshold(Some(80))).await.unwrap();
    for on in [true, false] {
        library.set(Setting::Rule { id: "sandhi/dative".into(), on }).await.unwrap();
    }
    for word in ["செம்மை", "அகல்", "செம்மை", "'); DROP TABLE dictionary; --", "பிழை"]
    {
        library.add_word(word).await.unwrap();
    }
    library.remove_word("பிழை").await.unwrap();
    drop(library);

    let library = Library::open_or_empty(home.path()).await.unwrap();
    let expected = Settings {
        language: Some(Language::Ta),
        theme: Some(Theme::Dark),
        sandhi_threshold: Some(80),
        model: Some("models/mine".into()),
        rules: [("sandhi/dative".into(), false)].into(),
    };
    assert_eq!(library.settings().await.unwrap(), expected);
    assert_eq!(library.words().await.unwrap(), ["'); DROP TABLE dictionary; --", "அகல்", "செம்மை"]);
}

#[tokio::test]
async fn only_a_different_model_resets_the_slider() {
    let library = Library::in_memory().await.unwrap();
    library.set(Setting::SandhiThreshold(Some(80))).await.unwrap();
    library.set_model(None).await.unwrap();
    assert_eq!(library.settings().await.unwrap().sandhi_threshold, Some(80));
    library.set_model(Some("models/mine")).await.unwrap();
    assert_eq!(library.settings().await.unwrap().sandhi_threshold, None);
}

#[tokio::test]
async fn a_reader_gets_the_defaults_and_makes_no_file() {
    let home = TempDir::new().unwrap();
    let library = Library::open_or_empty(home.path()).await.unwrap();
    assert_eq!(library.settings().await.unwrap(), Settings::default());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn two_programs_that_start_together_share_one_library() {
    let home = TempDir::new().unwrap();
    let (app, command) =
        tokio::try_join!(Library::open(home.path()), Library::open(home.path())).unwrap();
    app.add_word("செம்மை").await.unwrap();
    assert_eq!(command.words().await.unwrap(), ["செம்மை"]);
}

#[tokio::test]
async fn a_damaged_library_is_named_and_left_as_it_was() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("library.sqlite");
    Library::open(home.path()).await.unwrap();
    let truncated = fs::read(&path).unwrap()[..5000].to_vec();
    for bytes in [truncated, b"not a database at all".to_vec()] {
        fs::write(&path, &bytes).unwrap();
        let error = Library::open(home.path()).await.unwrap_err();
        assert!(matches!(&error, Error::Damaged(named) if *named == path), "{error}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[tokio::test]
async fn a_newer_library_is_refused_and_left_as_it_was() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("library.sqlite");
    Library::open(home.path()).await.unwrap();
    let mut newer = SqliteConnectOptions::new().filename(&path).connect().await.unwrap();
    let migration =
        "INSERT INTO _sqlx_migrations VALUES (9999, 'future', CURRENT_TIMESTAMP, TRUE, x'00', 0)";
    sqlx::query(migration).execute(&mut newer).await.unwrap();
    newer.close().await.unwrap();

    let bytes = fs::read(&path).unwrap();
    assert!(matches!(Library::open(home.path()).await, Err(Error::Newer(_))));
    assert_eq!(fs::read(&path).unwrap(), bytes);
}
