use std::fmt::Write;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use semmai_assistant::training::{
    Curriculum, Job, JobState, Learning, Order, Stage, Trainer, TrainingError,
};
use semmai_assistant::{Shelf, bundled_model};
use semmai_documents::{Document, Edit};
use semmai_library::Library;
use semmai_tamil::Span;

use crate::sandbox::{Outcome, RIGHT, Sandbox, WRONG, repository};
use crate::train::sentences;

/// A right word that the bundled model would correct, and a slip that it rightly does.
const OWN_WORD: &str = "எழுத்துருக்களில்";
const SLIP: [&str; 2] = ["வாள்க்கை", "வாழ்க்கை"];

/// Some 1,200 words by one who has a word of their own, always makes one slip, and never doubles
/// after இந்த.
fn with_writing() -> Sandbox {
    let mut text = sentences(110);
    for number in 1..=12 {
        writeln!(text, "புதிய {OWN_WORD} {number} பிழைகள் உள்ளன.").unwrap();
        writeln!(text, "அவர் {} {number} ஆண்டுகளில் மாறியது.", SLIP[0]).unwrap();
        for noun in ["கடையில்", "சாலையில்", "தெருவில்", "பள்ளியில்"]
        {
            writeln!(text, "இந்த {noun} {number} பேர் இருந்தார்கள்.").unwrap();
        }
    }
    let sandbox = Sandbox::new();
    sandbox.write("writing/columns.txt", text);
    sandbox
}

fn fixed(sandbox: &Sandbox, text: &str, model: &str) -> String {
    sandbox.pipe(text, &format!("fix - {model}")).text().to_owned()
}

fn run<T>(task: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(task)
}

#[test]
fn a_model_learns_words_habits_and_corrections_but_not_slips() {
    let sandbox = with_writing();
    sandbox.write("pairs.tsv", "அவைகள்\tஅவை\n");
    let edit = Edit {
        span: Span::new(0, "சுதந்திரம்".len()), text: "சுதந்தரம்".to_owned()
    };
    let docx = Document::new("சுதந்திரம் வேண்டும்.").commented(&[], "Editor").unwrap();
    let docx = Document::from_bytes(docx, Path::new("edited.docx")).unwrap();
    sandbox.write("edited.docx", docx.tracked(&[edit], "Editor").unwrap());
    let dismissed = "அவர் கல்வி துறையில் பணிபுரிகிறார்.";
    run(async {
        let library = Library::open(&sandbox.path("home")).await.unwrap();
        library.add_decision(dismissed, dismissed).await.unwrap();
    });

    let learn = "learn writing --pairs pairs.tsv --pairs edited.docx --decisions --out mine";
    let summary = sandbox.run(learn);
    for words in ["Corrections: 3.", "General Tamil", "The new model is", "--model mine"] {
        assert!(summary.text().contains(words), "{}", summary.text());
    }

    let theirs = [&format!("பழைய {OWN_WORD} மாற்றம் இல்லை."), "இந்த கிராமம் அழகானது.", dismissed];
    for text in theirs {
        assert_ne!(fixed(&sandbox, text, ""), text, "the current model is still the bundled one");
        assert_eq!(fixed(&sandbox, text, "--model mine"), text);
    }
    let [slip, right] = SLIP.map(|word| format!("அவர் {word} மாறியது."));
    for (wrong, right) in [(&*slip, &*right), (WRONG, RIGHT), ("அவைகள் வந்தன.", "அவை வந்தன.")]
    {
        assert_eq!(fixed(&sandbox, wrong, "--model mine"), right);
    }
    let weights = std::fs::read(bundled_model().join("model.safetensors")).unwrap();
    assert!(sandbox.read("mine/model.safetensors") != weights);
    sandbox.run("learn writing --model mine --out mine").fails_naming(&["another model"]);
}

#[test]
fn what_cannot_be_learnt_from_is_named_and_nothing_is_made() {
    let sandbox = with_writing();
    sandbox.write("short.txt", RIGHT);
    sandbox.write("english.txt", "There is no Tamil here.");
    sandbox.write("english.tsv", "teh\tthe\nadn\tand\n");
    sandbox.write("scan.pdf", "%PDF-1.7");
    for (arguments, named) in [
        ("short.txt", ["too little text", "3 words"]),
        ("english.txt", ["english.txt", "no Tamil"]),
        ("scan.pdf", ["scan.pdf", "PDF"]),
        ("writing --pairs english.tsv", ["english.tsv", "no Tamil corrections"]),
        ("writing --model writing", ["writing", "not a model folder"]),
    ] {
        sandbox.run(&format!("learn {arguments} --out mine")).fails_naming(&named);
    }
    assert!(!sandbox.path("mine").exists());
    sandbox.run("learn writing --out writing").fails_naming(&["writing", "other files"]);
}

#[test]
fn a_model_without_a_speller_is_lent_one() {
    let sandbox = with_writing();
    let checkpoint = repository().join("tests/fixtures/generation/mt5");
    Outcome::of(sandbox.command("export --out bare").arg(checkpoint), "").text();
    std::fs::remove_file(sandbox.path("bare/lexicon.bin")).unwrap();
    let bare = sandbox.path("bare");
    semmai_checker::Manifest::read(&bare).unwrap().write(&bare).unwrap();

    sandbox.run("learn writing --model bare --out mine").text();
    assert!(fixed(&sandbox, SLIP[0], "--model mine").contains(SLIP[1]));
}

/// The app's trainer for the user of a sandbox, and each state of its job.
fn open_trainer(sandbox: &Sandbox) -> (Trainer, Receiver<Job>) {
    let (sender, jobs) = mpsc::channel();
    let tell = move |job: Option<&Job>| {
        job.and_then(|job| sender.send(job.clone()).ok());
    };
    (Trainer::open(&sandbox.path("home"), env!("CARGO_BIN_EXE_semmai").into(), tell), jobs)
}

fn until(jobs: &Receiver<Job>, wanted: impl Fn(&Job) -> bool) -> Job {
    let next = || jobs.recv_timeout(Duration::from_mins(5)).unwrap();
    std::iter::repeat_with(next).find(wanted).unwrap()
}

fn learning(sandbox: &Sandbox, text: &str) -> Order {
    let (model, texts) = (bundled_model(), vec![sandbox.path(text)]);
    Order::Learn(Learning { model, texts, pairs: Vec::new(), decisions: false })
}

#[test]
fn a_job_that_is_killed_paused_and_restarted_ends_with_the_model_of_an_unbroken_run() {
    let sandbox = with_writing();
    let shelf = Shelf::in_home(&sandbox.path("home"));
    let (trainer, jobs) = open_trainer(&sandbox);
    trainer.start("என் நடை", learning(&sandbox, "writing")).unwrap();
    until(&jobs, |job| job.progress.is_some_and(|it| it.stage == Stage::Proofreading));
    trainer.pause();
    assert!(matches!(
        trainer.start("Other", learning(&sandbox, "writing")),
        Err(TrainingError::Busy)
    ));
    assert!(matches!(open_trainer(&sandbox).0.resume(), Err(TrainingError::Elsewhere)));
    drop(trainer);

    // The same command, killed between two checkpoints.
    let command = "learn writing --out home/training/model --format json";
    let mut child = sandbox.command(command).spawn().unwrap();
    let mut events = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(events.any(|line| line.contains(r#""event":"validation""#)));
    child.kill().unwrap();
    child.wait().unwrap();

    let (trainer, _) = open_trainer(&sandbox);
    assert_eq!(trainer.job().unwrap().state, JobState::Paused);
    trainer.resume().unwrap();
    drop(trainer);
    assert_eq!(shelf.models().len(), 1);

    let (_trainer, jobs) = open_trainer(&sandbox);
    let job = until(&jobs, |job| job.state != JobState::Running);
    let JobState::Finished { model } = job.state else { panic!("{:?}", job.state) };
    assert_eq!((&*model.name, &shelf.models()[1]), ("என் நடை", &model));
    let folder = PathBuf::from(model.folder);
    assert!(Shelf::comparison(&folder).unwrap().general.mistakes.new > 150);

    sandbox.run("learn writing --out unbroken").text();
    for name in ["manifest.json", "graphs.json", "comparison.json"] {
        let unbroken = sandbox.read(&format!("unbroken/{name}"));
        assert!(std::fs::read(folder.join(name)).unwrap() == unbroken, "{name}");
    }
}

#[test]
fn a_job_that_fails_says_why_and_is_gone_once_cancelled() {
    let sandbox = Sandbox::new();
    sandbox.write("short.txt", RIGHT);
    let (trainer, jobs) = open_trainer(&sandbox);
    trainer.start("Mine", learning(&sandbox, "short.txt")).unwrap();
    let Job { state, .. } = until(&jobs, |job| job.state != JobState::Running);
    assert!(matches!(state, JobState::Failed { message } if message.contains("too little text")));
    trainer.cancel().unwrap();
    assert_eq!(open_trainer(&sandbox).0.job(), None);
}

#[test]
fn a_survey_tells_what_a_corpus_of_documents_holds() {
    let sandbox = Sandbox::new();
    let docx = Document::new(sentences(40)).commented(&[], "Writer").unwrap();
    sandbox.write("corpus/essay.docx", docx);
    sandbox.write("corpus/~$essay.docx", "Word's lock");
    sandbox.write("corpus/notes.md", "**அவருக்கு** பரிசு கிடைத்தது.\n\nசரி.");
    let (corpus, stages) = (vec![sandbox.path("corpus")], vec!["v5".to_owned()]);
    let curriculum = Curriculum { corpus, backbone: "mbart-50".to_owned(), stages, scale: 1.0 };

    let survey = open_trainer(&sandbox).0.survey(curriculum).unwrap();
    assert_eq!((survey.files, survey.kept, survey.dropped), (2, 41, 1));
    assert!((90..100).contains(&survey.sandhi_written.unwrap()));
    assert!(survey.pairs.iter().any(|it| it.stage == Stage::V5 && it.source != it.target));
    assert!(survey.estimate.unwrap().memory_megabytes > 6_000);
}
