//! What the words of a clause say of a change to its verb's person.

use semmai_tamil::Counts;
use semmai_tamil::morphology::Person;
use semmai_tamil::sandhi::Class;
use semmai_tamil::subjects::{is_animate, is_listed, persons_of, pronoun, pronoun_with_clitic};

use crate::calibration::{Source, flag, magnitude};
use crate::clause::Member;
use crate::speller::Lexicon;

/// A noun is what its ending says if the corpus leans this far the same way.
const SURE_AFFINITY: f32 = 0.7;
/// The corpus cannot say whether a word that it has less often than this is a name.
const FAMILIAR: u32 = 10;
/// In a clause of more words than this, a thing may be anything but the subject.
const LONGEST_CLAUSE: usize = 8;
/// And in one of more than this, a subject that is not in sight may be anywhere.
const LONGEST_GUESS: usize = 6;

/// A verb's clause, and a change of person that is being considered for the verb.
pub(super) struct Case<'a> {
    pub members: &'a [Member<'a>],
    pub old: Person,
    pub new: Person,
    pub lexicon: &'a Lexicon,
}

impl Case<'_> {
    /// How clear the subject is, and the signals that bear on the change. There are none for a
    /// change that the clause gives no ground for.
    pub fn weigh(&self) -> Option<(Source, Vec<f32>)> {
        let Self { members, old, new, .. } = *self;
        let witness = self.witness();
        let nearer = || members.iter().take_while(|it| witness.is_none_or(|w| it.at > w.at));
        let is_subject = |it: &Member| is_animate(it.word) || pronoun(it.word).is_some();
        let fits = nearer().any(|it| !it.is_claimed && is_subject(it) && self.takes_old(it));
        if fits || (old.is_plural() && self.is_joined()) {
            return None;
        }

        let rivals = || self.own().filter(|it| it.is_bare_noun && witness != Some(it));
        let has_rival = rivals().any(|it| self.may_take_old(it));
        let is_own = witness.is_some_and(|it| !it.is_claimed);
        let is_nearest = witness.is_some() && !nearer().any(|it| is_animate(it.word));
        let is_opposed = !old.is_neuter() && members.iter().any(|it| self.takes_old(it));
        let mut signals = vec![
            flag(witness.is_some_and(|it| pronoun(it.word).is_some())),
            flag(witness.is_some_and(|it| is_listed(it.word))),
            flag(old.rank() < 3),
            flag(new.is_neuter()),
            magnitude(members.len() as u32) - 2.0,
        ];

        let source = if let Some(witness) = witness.filter(|it| is_animate(it.word)) {
            let is_sure = is_listed(witness.word) || self.affinity(witness) > SURE_AFFINITY;
            let is_certain =
                pronoun(witness.word).is_some() && (new.rank() < 3 || nearer().count() == 0);
            let has_other = is_opposed || (has_rival && old.rank() == 3);
            // Before a thing, அவன் is as often "his".
            let is_contested = old.is_neuter() || (has_other && !is_certain);
            // A neuter verb has almost any noun for a subject, and "I" needs none.
            if (old.is_neuter() && !(is_own && is_sure)) || (old.rank() < 3 && !is_sure) {
                return None;
            }
            if is_sure && is_own && is_nearest && !is_contested {
                return Some((Source::PlainSubject, signals));
            }
            Source::LikelySubject
        } else {
            // "I" and "you" often go unsaid, and a stranger may be somebody's name.
            let has_thing = new.is_neuter() && self.own().any(|it| it.is_bare_noun);
            let is_unsaid = !has_thing && (old.rank() < 3 || new.is_neuter());
            let is_explained = is_unsaid || (has_rival && old.rank() == 3 && !old.is_neuter());
            let has_other = self.own().any(|it| is_animate(it.word));
            let is_far =
                members.len() > if witness.is_some() { LONGEST_CLAUSE } else { LONGEST_GUESS };
            if is_explained || has_other || is_opposed || is_far || new.rank() < 3 {
                return None;
            }
            Source::UnclearSubject
        };
        let flags = [
            is_own,
            is_nearest,
            is_opposed,
            has_rival,
            new.rank() < 3,
            self.own().any(|it| self.takes_old(it)),
            rivals().next().is_some() && old.is_neuter(),
            // Anyone may be spoken of with respect.
            matches!(old, Person::Honorific | Person::They),
            old.is_neuter(),
            // A thing with no case ending is as often the object, unless there is another.
            new.is_neuter() && witness.is_some() && self.has_object(),
        ];
        signals.extend(flags.map(flag));
        signals.push(self.own().map(|it| self.affinity(it)).sum::<f32>() / 2.0);
        signals.push(witness.map_or(0.0, |it| self.affinity(it)));
        Some((source, signals))
    }

    /// The word that speaks best for the new person: a pronoun, else anyone, else a thing.
    fn witness(&self) -> Option<&Member<'_>> {
        let speaks = |it: &&Member| persons_of(it.word).contains(&self.new) && !self.takes_old(it);
        let speakers = || self.members.iter().filter(speaks);
        (speakers().find(|it| pronoun(it.word).is_some() && !self.new.is_neuter()))
            .or_else(|| {
                speakers().find(|it| persons_of(it.word)[0] == self.new && is_animate(it.word))
            })
            .or_else(|| speakers().find(|it| !is_animate(it.word)))
    }

    /// The words that no other verb has a claim to.
    fn own(&self) -> impl Iterator<Item = &Member<'_>> {
        self.members.iter().filter(|it| !it.is_claimed)
    }

    fn takes_old(&self, member: &Member) -> bool {
        // As a title, அவர்கள் also takes the verb of one respected person.
        let fits_title = member.is_title && self.old == Person::Honorific;
        fits_title
            || persons_of(member.word).contains(&self.old)
            || pronoun_with_clitic(member.word) == Some(self.old)
    }

    fn may_take_old(&self, member: &Member) -> bool {
        self.lexicon.count(member.word) < FAMILIAR || self.affinity(member) < 0.0
    }

    fn affinity(&self, member: &Member) -> f32 {
        self.lexicon.affinity(member.word, self.old, self.new)
    }

    /// Whether the clause may have several subjects: நானும் அவனும்.
    fn is_joined(&self) -> bool {
        // Joined objects and adverbs have their own endings before the உம்.
        let others = ["களையும்", "த்தையும்", "க்கும்", "ிலும்", "ாகவும்"];
        let has_and = |it: &&Member| {
            it.word.ends_with("ும்") && !others.iter().any(|ending| it.word.ends_with(ending))
        };
        self.members.iter().filter(has_and).count() > 1
            || self.members.iter().any(|it| ["ஆகிய", "மற்றும்", "ஆகியோர்"].contains(&it.word))
    }

    fn has_object(&self) -> bool {
        let mut endings = self.own().filter(|it| it.word.ends_with('ை'));
        endings.any(|it| Class::of(it.word, self.lexicon) == Class::Accusative)
    }
}
