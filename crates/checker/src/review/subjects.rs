//! What the words of a clause say of a change to its verb's person.

use semmai_tamil::Counts;
use semmai_tamil::morphology::Person;
use semmai_tamil::sandhi::Class;
use semmai_tamil::subjects::{is_animate, is_listed, persons_of, pronoun, pronoun_with_clitic};

use super::Review;
use crate::calibration::{Source, flag, magnitude};
use crate::clause::Member;
use crate::speller::looks_foreign;

/// A noun is what its ending says if the corpus leans this far the same way.
const SURE_AFFINITY: f32 = 0.7;
/// The corpus cannot say whether a word that it has less often than this is a name.
const FAMILIAR: u32 = 10;
/// In a clause of more words than this, a subject that is not in sight may be anywhere.
const LONGEST_GUESS: usize = 8;

impl Review<'_> {
    /// What kind of word speaks for the `new` person against the `old`, and the signals of all the
    /// possible subjects. There are none for a change that the clause gives no ground for.
    pub(super) fn subjects(
        &self,
        members: &[Member],
        old: Person,
        new: Person,
    ) -> Option<(Source, Vec<f32>)> {
        let takes_old =
            |word: &str| persons_of(word).contains(&old) || pronoun_with_clitic(word) == Some(old);
        let affinity = |it: &Member| self.lexicon.affinity(it.word, old, new);
        let own = || members.iter().filter(|it| !it.is_claimed);
        let is_joined = members.iter().filter(|it| it.word.ends_with("ும்")).count() > 1
            || members.iter().any(|it| it.word == "ஆகிய" || it.word == "மற்றும்");
        let is_opposed = (is_joined && old.is_plural())
            || members.iter().any(|it| takes_old(it.word) && !old.is_neuter());

        let speakers = || {
            members.iter().filter(|it| persons_of(it.word).contains(&new) && !takes_old(it.word))
        };
        let by_pronoun = speakers().find(|it| pronoun(it.word).is_some() && !new.is_neuter());
        let by_noun = speakers().find(|it| is_animate(it.word) && persons_of(it.word)[0] == new);
        let animate = by_pronoun.or(by_noun);
        let witness = animate.or_else(|| speakers().next());
        let nearer = || members.iter().take_while(|it| witness.is_none_or(|w| it.at > w.at));
        let rivals = || own().filter(|it| it.is_bare_noun && witness.is_none_or(|w| it.at != w.at));
        let may_be_old = |it: &Member| self.lexicon.count(it.word) < FAMILIAR || affinity(it) < 0.0;
        let is_own = witness.is_some_and(|it| !it.is_claimed);
        let is_nearest = witness.is_some() && !nearer().any(|it| is_animate(it.word));

        let source = if let Some(witness) = animate {
            let is_sure = is_listed(witness.word) || affinity(witness) > SURE_AFFINITY;
            // Before a thing, அவன் is as often "his".
            let is_plain = is_sure && is_own && is_nearest && !is_opposed && !old.is_neuter();
            if is_plain && !rivals().any(|it| may_be_old(it) && old.rank() == 3) {
                Source::PlainSubject
            } else {
                Source::LikelySubject
            }
        } else {
            // "I" and "you" often go unsaid, and a stranger may be somebody's name.
            let is_unsaid = old.rank() < 3 && !(new.is_neuter() && own().any(|it| it.is_bare_noun));
            let is_stranger = |it: &Member| it.is_bare_noun && looks_foreign(it.word);
            let has_other = own().any(|it| is_animate(it.word))
                || (!old.is_neuter() && members.iter().any(is_stranger) && witness.is_none());
            let is_far = members.len() > LONGEST_GUESS;
            if is_unsaid || has_other || is_opposed || is_far || new.rank() < 3 {
                return None;
            }
            Source::UnclearSubject
        };
        // A thing with no case ending is as often the object, unless there is another.
        let is_object = |it: &Member| {
            it.word.ends_with('ை') && Class::of(it.word, self.lexicon) == Class::Accusative
        };
        let flags = [
            is_own,
            is_nearest,
            is_opposed,
            by_pronoun.is_some(),
            witness.is_some_and(|it| is_listed(it.word)),
            new.rank() < 3,
            own().any(|it| takes_old(it.word)),
            witness.is_some_and(|w| rivals().any(|it| it.at == w.at + 1 && may_be_old(it))),
            rivals().any(may_be_old),
            rivals().next().is_some() && old.is_neuter(),
            old.rank() < 3,
            // Anyone may be spoken of with respect.
            matches!(old, Person::Honorific | Person::They),
            old.is_neuter(),
            new.is_neuter(),
            new.is_neuter() && witness.is_some() && own().any(is_object),
        ];
        let measures = [
            own().map(affinity).sum::<f32>() / 2.0,
            witness.map_or(0.0, affinity),
            magnitude(self.sentence.items.len() as u32) - 2.0,
        ];
        Some((source, flags.map(flag).into_iter().chain(measures).collect()))
    }
}
