//! The library, on real files.

use std::fs;

use semmai_library::{Draft, Entry, Error, Language, Library, Setting, Settings, Theme};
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
        library.add_entries(&[Entry::word(word)]).await.unwrap();
    }
    library.remove_entry(&Entry::word("பிழை")).await.unwrap();
    drop(library);

    let library = Library::open_or_empty(home.path()).await.unwrap();
    let expected = Settings {
        language: Some(Language::Ta),
        theme: Some(Theme::Dark),
        sandhi_threshold: Some(80),
        model: Some("models/mine".into()),
        rules: [("sandhi/dative".into(), false)].into(),
        ..Settings::default()
    };
    assert_eq!(library.settings().await.unwrap(), expected);
    let words = ["'); DROP TABLE dictionary; --", "அகல்", "செம்மை"];
    assert_eq!(library.entries().await.unwrap(), words.map(Entry::word));
}

#[tokio::test]
async fn a_rule_of_house_style_ends_those_that_it_contradicts() {
    let rule = |word: &str, avoid: &str| Entry { word: word.into(), avoid: Some(avoid.into()) };
    let library = Library::in_memory().await.unwrap();
    library.add_entries(&[rule("கோயில்", "கோவில்"), rule("கோயில்", "ஆலயம்")]).await.unwrap();
    library.add_entries(&[rule("கோவில்", "கோயில்")]).await.unwrap();
    assert_eq!(library.entries().await.unwrap(), [rule("கோவில்", "ஆலயம்"), rule("கோவில்", "கோயில்")]);
}

#[tokio::test]
async fn a_draft_is_recovered_only_once_its_window_is_gone() {
    let home = TempDir::new().unwrap();
    let library = Library::open(home.path()).await.unwrap();
    let [first, second] = [(); 2].map(|()| library.drafts().unwrap());
    let draft = Draft { path: None, name: "a.txt".into(), original: vec![1], work: "old".into() };
    let id = second.add(&draft).await.unwrap();
    second.update(id, "new").await.unwrap();
    assert_eq!(first.recover().await.unwrap(), []);

    drop(second);
    assert_eq!(first.recover().await.unwrap(), [(id, Draft { work: "new".into(), ..draft })]);
    first.remove(id).await.unwrap();
    assert_eq!(first.recover().await.unwrap(), []);
}

#[tokio::test]
async fn ten_recent_files_are_kept_with_the_latest_first() {
    let library = Library::in_memory().await.unwrap();
    for name in "abcdefghijklc".chars() {
        library.add_recent_file(name.to_string().as_ref()).await.unwrap();
    }
    let names = library.recent_files().await.unwrap();
    assert_eq!(names.iter().filter_map(|name| name.to_str()).collect::<String>(), "clkjihgfed");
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
    app.add_entries(&[Entry::word("செம்மை")]).await.unwrap();
    assert_eq!(command.entries().await.unwrap(), [Entry::word("செம்மை")]);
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
