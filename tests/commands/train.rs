use std::fmt::Write;
use std::io::{BufRead, BufReader};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::sandbox::{Outcome, RIGHT, Sandbox, WRONG, repository};

const TRAIN: &str = "train --corpus corpus.txt --backbone mt5-tiny --scale 0.0002 --device cpu";

/// A choice of words for each place in a sentence.
const PLACES: [&str; 5] = [
    "நேற்று,அன்று,காலையில்,மாலையில்,இரவில்,கோடையில்,விடுமுறையில்",
    "மதுரையில்,கடையில்,பள்ளியில்,தோட்டத்தில்,வீட்டில்,சந்தையில்,வாசலில்,விழாவில்",
    "மகிழ்ச்சியுடன்,அன்புடன்,தயக்கத்துடன்,மறுபடியும்,முதலில்,பணிவுடன்,அவசரத்தில்",
    "அவருக்கு,நண்பனுக்கு,அம்மாவுக்கு,மாணவனுக்கு,தங்கைக்கு,விருந்தினருக்கு,உழவருக்கு",
    "ப் பழம்,க் கடிதம்,ச் சோறு,த் தேநீர்,ப் புத்தகம், உணவு, மருந்து",
];

const SUBJECTS: [(&str, &str); 4] = [("நான்", "ேன்"), ("நீ", "ாய்"), ("அவன்", "ான்"), ("அவள்", "ாள்")];

/// So many sentences, with subjects to agree with and sandhi to restore.
pub fn sentences(count: usize) -> String {
    let mut text = String::new();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (subject, ending) in SUBJECTS.into_iter().cycle().take(count) {
        let [when, place, how, to, gift] =
            PLACES.map(|words| words.split(',').choose(&mut random).unwrap());
        let gap = if random.random_ratio(1, 20) { "\n" } else { "" };
        writeln!(text, "{subject} {when} {place} {how} {to}{gift} கொடுத்த{ending}.{gap}").unwrap();
    }
    text
}

fn with_corpus() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("corpus.txt", sentences(400));
    sandbox
}

#[test]
fn a_killed_run_resumes_and_ends_with_the_model_of_an_unbroken_one() {
    let sandbox = with_corpus();
    let train = |out: &str| format!("{TRAIN} --stages v2,v5 --out {out}");
    let mut run = sandbox.command(&train("model")).spawn().unwrap();
    let mut log = BufReader::new(run.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(log.any(|line| line.starts_with("Stage v2") && line.contains("steps")));
    run.kill().unwrap();
    run.wait().unwrap();
    sandbox.run("check --model model").fails_naming(&["not a model folder"]);

    sandbox.run(&(train("model") + " --seed 2")).fails_naming(&["another --seed"]);
    let resumed = sandbox.run(&train("model"));
    assert_eq!(resumed.code, 0, "{}", resumed.stderr);
    assert!(!resumed.stderr.contains("Stage v2") && resumed.stderr.contains("Stage v5"));

    assert_eq!(sandbox.run(&train("unbroken")).code, 0);
    assert!(sandbox.read("model/model.safetensors") == sandbox.read("unbroken/model.safetensors"));
    let report = &sandbox.run("eval model/diagnostic.tsv --model model --format json").json()[0];
    assert!(report["categories"]["sandhi"]["total"].as_u64() > Some(0));
}

#[test]
fn input_that_cannot_be_trained_on_is_named() {
    let sandbox = with_corpus();
    sandbox.write("tawiki.xml", format!("<mediawiki><page><ns>0</ns><text>{RIGHT}"));
    sandbox.write("english.txt", "There is no Tamil here.");
    sandbox.write("taken/notes.txt", "Mine.");
    for (arguments, named) in [
        ("--corpus tawiki.xml --out model", ["tawiki.xml", "truncated"]),
        ("--corpus english.txt --out model", ["english.txt", "no Tamil"]),
        ("--corpus corpus.txt --out model --backbone bert", ["bert", "mbart-small"]),
        ("--corpus corpus.txt --out taken", ["taken", "other files"]),
    ] {
        sandbox.run(&format!("train --device cpu {arguments}")).fails_naming(&named);
    }
    assert!(!sandbox.path("model").exists());
}

#[cfg(unix)]
#[test]
fn training_on_cuda_is_handed_to_the_gpu_trainer_or_refused_by_its_name() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    let arguments = "--corpus corpus.txt --out model --device cuda";
    let train = || {
        Outcome::of(
            sandbox.command(&format!("train {arguments}")).env("PATH", sandbox.path("bin")),
            "",
        )
    };
    train().fails_naming(&["needs semmai-train-cuda"]);

    sandbox.write("bin/semmai-train-cuda", "#!/bin/sh\necho \"$@\"\nexit 7\n");
    let executable = PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(sandbox.path("bin/semmai-train-cuda"), executable).unwrap();
    let outcome = train();
    assert_eq!((outcome.code, outcome.stdout), (7, format!("{arguments}\n").into()));
}

#[test]
fn an_exported_checkpoint_corrects_text_and_has_the_bundled_speller() {
    for architecture in ["mbart", "mt5"] {
        let sandbox = Sandbox::new();
        let checkpoint = repository().join("tests/fixtures/generation").join(architecture);
        let export = || Outcome::of(sandbox.command("export --out model").arg(&checkpoint), "");
        assert_eq!(export().text(), "");
        let fixed = sandbox.pipe(WRONG.trim_end_matches('.'), "fix - --model model");
        assert_eq!(fixed.text(), RIGHT.trim_end_matches('.'), "{architecture}");
        assert!(sandbox.path("model/speller.onnx").exists());
        export().fails_naming(&["model"]);
    }
}
