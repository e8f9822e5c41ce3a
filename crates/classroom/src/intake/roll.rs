//! Which student each piece of work belongs to. In doubt it is a new one: two students can be
//! joined later, but one's essay must never be taken for another's.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use semmai_library::classes::{Admission, Class, Essay, Id, Work};

use super::Delivery;
use super::names::key;
use crate::marking::Problem;

/// What to add to an assignment or replace in it, given the `register` of the class's essays.
/// Work whose digest is `withdrawn` stays out.
pub fn admissions(
    class: &Class,
    assignment: Id,
    register: &[Essay],
    delivery: Delivery,
    withdrawn: &[String],
) -> Vec<Admission> {
    let Delivery { root, is_folder, works, .. } = delivery;
    let here: Vec<_> = register.iter().filter(|essay| essay.assignment == assignment).collect();
    let known: HashMap<_, _> = here.iter().map(|&essay| (&essay.work.digest, essay)).collect();
    let delivered: HashSet<_> = works.iter().map(|work| work.digest.clone()).collect();
    let is_gone = |work: &Work| {
        Path::new(&work.source).starts_with(&root) && !delivered.contains(&work.digest)
    };
    let mut gone: Vec<_> = here.iter().copied().filter(|essay| is_gone(&essay.work)).collect();

    let mut admissions = Vec::new();
    let mut replace = |essay: &Essay, work| {
        admissions
            .push(Admission { student: Some(essay.student), works: vec![(Some(essay.id), work)] });
    };
    let mut fresh = Vec::new();
    for work in works {
        match known.get(&work.digest) {
            Some(essay) if is_folder && essay.work.source != work.source => replace(essay, work),
            None if !withdrawn.contains(&work.digest) => fresh.push(work),
            _ => {}
        }
    }
    for is_version in VERSIONS {
        for work in std::mem::take(&mut fresh) {
            match gone
                .iter()
                .position(|essay| is_version(&essay.work, &work))
                .map(|at| gone.remove(at))
            {
                // Another program has the file just now.
                Some(_) if work.refusal.as_deref() == Some(Problem::Unreadable.id()) => {}
                Some(essay) => replace(essay, work),
                None => fresh.push(work),
            }
        }
    }

    let mut writers: Vec<Vec<Work>> = Vec::new();
    for work in fresh {
        match writers.iter_mut().find(|works| has_same_owner(&works[0], &work)) {
            Some(works) => works.push(work),
            None => writers.push(vec![work]),
        }
    }
    let names: Vec<_> = writers.iter().map(|works| key(&works[0].name)).collect();
    let mut roll = Roll::new(class, register, &here);
    let owners: Vec<_> = writers.iter().map(|works| roll.owner(&works[0])).collect();
    for ((works, name), owner) in writers.into_iter().zip(&names).zip(owners) {
        let is_alone = names.iter().filter(|other| *other == name).count() == 1;
        let student = owner.or_else(|| roll.namesake(name).filter(|_| is_alone));
        admissions
            .push(Admission { student, works: works.into_iter().map(|it| (None, it)).collect() });
    }
    admissions
}

/// The ways in which new work is a version of some that has gone, surest first.
const VERSIONS: [fn(&Work, &Work) -> bool; 4] = [
    // Moved up a form.
    |old, new| halves(old).0 == halves(new).0 && key(&old.name) == key(&new.name),
    // Saved again.
    |old, new| halves(old).1 == halves(new).1,
    // Renamed.
    |old, new| !new.bytes.is_empty() && halves(old).0 == halves(new).0,
    // Saved in another format.
    |old, new| old.owner == new.owner && key(&old.name) == key(&new.name),
];

fn halves(work: &Work) -> (&str, &str) {
    work.digest.split_once('-').unwrap_or_default()
}

fn has_same_owner(one: &Work, other: &Work) -> bool {
    one.owner.is_some() && one.owner == other.owner
}

struct Roll<'a> {
    register: &'a [Essay],
    here: &'a [&'a Essay],
    /// The students by every name that they have or had.
    named: HashMap<String, HashSet<Id>>,
    /// Those who have an essay for this assignment.
    taken: HashSet<Id>,
}

impl<'a> Roll<'a> {
    fn new(class: &Class, register: &'a [Essay], here: &'a [&'a Essay]) -> Self {
        let now = class.students.iter().map(|student| (&student.name, student.id));
        let mut named = HashMap::<_, HashSet<_>>::new();
        for (name, student) in register.iter().map(|it| (&it.work.name, it.student)).chain(now) {
            named.entry(key(name)).or_default().insert(student);
        }
        Self { register, here, named, taken: here.iter().map(|essay| essay.student).collect() }
    }

    /// The student whose folder or address this is.
    fn owner(&mut self, work: &Work) -> Option<Id> {
        let is_theirs = |essay: &&Essay| has_same_owner(&essay.work, work);
        if let Some(essay) = self.here.iter().copied().find(is_theirs) {
            return Some(essay.student);
        }
        let student = self.register.iter().rfind(is_theirs)?.student;
        self.taken.insert(student).then_some(student)
    }

    /// The only student of this name, if they have yet to hand in.
    fn namesake(&mut self, name: &str) -> Option<Id> {
        let &student = self.named.get(name).filter(|all| all.len() == 1)?.iter().next()?;
        self.taken.insert(student).then_some(student)
    }
}
