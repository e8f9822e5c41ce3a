//! The classes of verb, and the stems that each class makes.

use crate::Counts;
use crate::letters::{attach, attach_all};

/// The stems that a verb's endings go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stem {
    Root,
    Past,
    /// The past stem before அ: ஓடிய, beside ஓடினான்.
    PastRelative,
    /// Takes இற் or இன்ற், then the ending.
    Present,
    Future,
    /// Takes அ for the infinitive, உம் for the neuter future, and the negatives.
    Infinitive,
    Participle,
}

/// How a class's verbs end in each [`Stem`], in that order.
pub(super) type Class = [&'static str; 7];

#[rustfmt::skip]
pub(super) const CLASSES: &[Class] = &[
    // root   past      relative  present   future    infinitive participle
    ["",     "த்த்",    "த்த்",    "க்க்",    "ப்ப்",    "க்க்",    "த்து"],    // படி
    ["",     "ந்த்",    "ந்த்",    "க்க்",    "ப்ப்",    "க்க்",    "ந்து"],    // நட, இரு
    ["உ",    "இன்",    "இய்",    "உக்",    "உவ்",    "",       "இ"],      // ஓடு
    ["இ",    "இந்த்",   "இந்த்",   "இக்",    "இவ்",    "இய்",    "இந்து"],   // அறி
    ["ஐ",    "ஐந்த்",   "ஐந்த்",   "ஐக்",    "ஐவ்",    "ஐய்",    "ஐந்து"],   // அடை
    ["உ",    "உந்த்",   "உந்த்",   "உக்",    "உவ்",    "",       "உந்து"],   // விழு
    ["ய்",    "ய்ந்த்",   "ய்ந்த்",   "ய்க்",    "ய்வ்",    "ய்",     "ய்ந்து"],   // மேய்
    ["ர்",    "ர்ந்த்",   "ர்ந்த்",   "ர்க்",    "ர்வ்",    "ர்",     "ர்ந்து"],   // வளர்
    ["ழ்",    "ழ்ந்த்",   "ழ்ந்த்",   "ழ்க்",    "ழ்வ்",    "ழ்",     "ழ்ந்து"],   // வாழ்
    ["டு",    "ட்ட்",    "ட்ட்",    "டுக்",    "டுவ்",    "ட்",     "ட்டு"],    // விடு
    ["று",    "ற்ற்",    "ற்ற்",    "றுக்",    "றுவ்",    "ற்",     "ற்று"],    // பெறு
    ["ய்",    "ய்த்",    "ய்த்",    "ய்க்",    "ய்வ்",    "ய்ய்",    "ய்து"],    // செய்
    ["ழு",    "ழுத்",    "ழுத்",    "ழுக்",    "ழுவ்",    "ழ்",     "ழுது"],    // அழு
    ["ள்",    "ண்ட்",    "ண்ட்",    "ள்க்",    "ள்வ்",    "ள்ள்",    "ண்டு"],    // கொள்
    ["ள்",    "ண்ட்",    "ண்ட்",    "ள்க்",    "ள்வ்",    "ள்",     "ண்டு"],    // ஆள்
    ["ல்",    "ன்ற்",    "ன்ற்",    "ல்க்",    "ல்வ்",    "ல்ல்",    "ன்று"],    // செல்
    ["ல்",    "ன்ற்",    "ன்ற்",    "ல்க்",    "ல்வ்",    "ல்",     "ன்று"],    // முயல்
    ["ள்",    "ட்ட்",    "ட்ட்",    "ட்க்",    "ட்ப்",    "ட்க்",    "ட்டு"],    // கேள்
    ["ல்",    "ற்ற்",    "ற்ற்",    "ற்க்",    "ற்ப்",    "ற்க்",    "ற்று"],    // கல்
    ["ண்",    "ண்ட்",    "ண்ட்",    "ண்க்",    "ண்ப்",    "ண்ண்",    "ண்டு"],    // உண்
    ["ன்",    "ன்ற்",    "ன்ற்",    "ன்க்",    "ன்ப்",    "ன்ன்",    "ன்று"],    // தின்
    // Irregular verbs, alone or at the end of a compound.
    ["வா",   "வந்த்",   "வந்த்",   "வருக்",   "வருவ்",   "வர்",    "வந்து"],
    ["தா",   "தந்த்",   "தந்த்",   "தருக்",   "தருவ்",   "தர்",    "தந்து"],
    ["போ",   "போன்",   "போன்",   "போக்",   "போவ்",   "போக்",   "போய்"],
    ["ஆகு",  "ஆன்",    "ஆன்",    "ஆக்",    "ஆவ்",    "ஆக்",    "ஆகி"],
    ["சொல்", "சொன்ன்", "சொன்ன்", "சொல்க்", "சொல்வ்", "சொல்ல்", "சொல்லி"],
    ["நில்",  "நின்ற்",  "நின்ற்",  "நிற்க்",  "நிற்ப்",  "நிற்க்",  "நின்று"],
    ["காண்", "கண்ட்",   "கண்ட்",   "காண்க்", "காண்ப்", "காண்",   "கண்டு"],
    ["சா",   "செத்த்",  "செத்த்",  "சாக்",    "சாவ்",    "சாக்",    "செத்து"],
];

/// A verb: the part that never changes, and the class that supplies the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verb {
    pub(super) head: String,
    pub(super) class: &'static Class,
}

impl Verb {
    /// The form that dictionaries list: செய், ஓடு.
    pub fn root(&self) -> String {
        self.form(Stem::Root, "")
    }

    /// How well a corpus bears out that this is a verb, and of this class.
    ///
    /// It takes both the infinitive and the participle: classes that share one differ in the other.
    pub fn attestation(&self, counts: &impl Counts) -> u32 {
        match counts.count(&self.form(Stem::Participle, "")) {
            0 => 0,
            participles => participles.min(counts.count(&self.form(Stem::Infinitive, "அ"))),
        }
    }

    pub(super) fn form(&self, stem: Stem, ending: &str) -> String {
        attach_all(&[&self.head, self.class[stem as usize], ending])
    }
}

/// For each class, how a verb ends that has `ending` on `stem`.
pub(super) fn tails(stem: Stem, ending: &str) -> impl Iterator<Item = (String, &'static Class)> {
    CLASSES.iter().map(move |class| (attach(class[stem as usize], ending), class))
}
