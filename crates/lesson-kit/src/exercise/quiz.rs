//! Asks an answer about many cases, one claim at a time, so that a headline names the fault.

use std::fmt::Debug;
use std::sync::Arc;

use super::Check;
use super::contrast::{contrast, fitted};
use crate::panics;

/// A list of cases, to be put to a correct rule and to an answer.
///
/// A claim looks only at the cases, and the part of the reply, that its sentence is about. So the
/// sentence is shown only to an answer that breaks it.
pub struct Quiz<Rule, Case, Reply> {
    check: Check,
    cases: Vec<Arc<Case>>,
    correct: Rule,
    answer: Rule,
    ask: fn(Rule, &Case) -> Reply,
    given: fn(&Case) -> String,
    contrast: fn(&Reply, &Reply) -> String,
}

impl Check {
    /// Begins a quiz. `ask` puts a case to a rule, and `given` shows a case to the student. A claim
    /// shows the first case that breaks it, so list the plainest first.
    #[doc(hidden)]
    pub fn quiz<Rule: Copy, Case, Reply: Debug>(
        &mut self,
        cases: Vec<Case>,
        [correct, answer]: [Rule; 2],
        ask: fn(Rule, &Case) -> Reply,
        given: fn(&Case) -> String,
    ) -> Quiz<Rule, Case, Reply> {
        let cases = cases.into_iter().map(Arc::new).collect();
        Quiz { check: self.clone(), cases, correct, answer, ask, given, contrast }
    }
}

impl<Rule: Copy, Case: Send + Sync + 'static, Reply> Quiz<Rule, Case, Reply> {
    /// Sets the expected reply against the answer's with `contrast`, in place of two `Debug` lines.
    pub fn shown_by(self, contrast: fn(&Reply, &Reply) -> String) -> Self {
        Self { contrast, ..self }
    }

    /// The whole reply is right in each case that `when` picks.
    pub fn claim(&mut self, says: &str, hint: &str, when: impl Fn(&Case) -> bool)
    where
        Reply: PartialEq,
    {
        self.judge(says, hint, &when, &|_, expected, actual| expected == actual);
    }

    /// One `part` of the reply is right in each case that `when` picks.
    pub fn claim_about<Part: PartialEq>(
        &mut self,
        says: &str,
        hint: &str,
        when: impl Fn(&Case) -> bool,
        part: impl Fn(&Case, &Reply) -> Part,
    ) {
        self.judge(says, hint, &when, &|case, expected, actual| {
            part(case, expected) == part(case, actual)
        });
    }

    fn judge(
        &mut self,
        says: &str,
        hint: &str,
        when: &dyn Fn(&Case) -> bool,
        agree: &dyn Fn(&Case, &Reply, &Reply) -> bool,
    ) {
        if self.check.is_decided() {
            return;
        }
        self.check.begin_example(says, hint);
        let mut cases = self.cases.iter().filter(|case| when(case)).peekable();
        assert!(cases.peek().is_some(), "the check has no case for: {says}");
        for case in cases {
            let (given, asked) = (self.given, Arc::clone(case));
            self.check.begin_case(move || given(&asked));
            let expected = (self.ask)(self.correct, case);
            match panics::catch(|| (self.ask)(self.answer, case)) {
                Ok(actual) if agree(case, &expected, &actual) => {}
                Ok(actual) => {
                    let replies = (self.contrast)(&expected, &actual);
                    let what = fitted(&format!("{}\n\n{replies}", given(case).trim_end()));
                    return self.check.conclude(says, hint, Ok(Err(what)));
                }
                Err(panic) => return self.check.conclude(says, hint, Err(panic)),
            }
        }
    }
}

/// Every list of up to `longest` of these items, the shortest first.
pub fn every_list<T: Copy>(items: &[T], longest: usize) -> Vec<Vec<T>> {
    let lengthen = |lists: &Vec<Vec<T>>| {
        let longer = |list| items.iter().map(move |&item| [list, &[item][..]].concat());
        Some(lists.iter().map(Vec::as_slice).flat_map(longer).collect())
    };
    std::iter::successors(Some(vec![Vec::new()]), lengthen).take(longest + 1).flatten().collect()
}

/// Every choice among these items, from none of them to all.
pub fn every_subset<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let mut subsets = vec![Vec::new()];
    for &item in items {
        let with_it: Vec<_> = subsets.iter().map(|it| [&it[..], &[item]].concat()).collect();
        subsets.extend(with_it);
    }
    subsets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_come_shortest_first() {
        let lists: Vec<String> =
            every_list(&['a', 'b'], 2).into_iter().map(String::from_iter).collect();
        assert_eq!(lists, ["", "a", "b", "aa", "ab", "ba", "bb"]);
    }

    #[test]
    fn each_subset_comes_once() {
        assert_eq!(every_subset(&[1, 2]), [vec![], vec![1], vec![2], vec![1, 2]]);
    }
}
