//! Judges a few answers to one exercise, in a folder that holds nothing else.

use std::path::{Path, PathBuf};
use std::time::Duration;

use checker::checkout::NOT_UTF8;
use checker::child;
use checker::exit::Error;
use checker::marking::{self, Marked};
use checker::progress::Progress;
use lesson_kit::exercise::Judgement;

use super::forge::{Forge, Made, Unmade, name_of};
use super::verdict::{Ending, Verdict};
use crate::hand_ins::Answer;

/// A check stops itself, by processor time. This is for an answer that prevents that. The clock
/// cannot tell such an answer from a busy machine, so it gives no verdict.
const TIME_TO_RUN: Duration = Duration::from_secs(300);

pub(super) struct Bench<'a> {
    pub(super) forge: Forge<'a>,
    pub(super) seed: u32,
}

struct Compiled<'a> {
    answer: &'a Answer,
    folder: PathBuf,
    library: Made,
}

type Tell<'t, 'a> = &'t mut dyn FnMut(&'a Answer, Verdict) -> Result<(), Error>;

impl Bench<'_> {
    /// `tell` gets each verdict as soon as it is known.
    pub(super) fn judge<'a>(
        &self,
        answers: &[&'a Answer],
        tell: Tell<'_, 'a>,
    ) -> Result<(), Error> {
        let top = tempfile::Builder::new().prefix("course-mark-").tempdir();
        let top = top.map_err(Error::cannot("make a temporary folder"))?;
        let mut compiled = Vec::new();
        for (number, &answer) in answers.iter().enumerate() {
            if !answer.is_utf8 {
                let mut marked = self.blank();
                marked.fail_for_encoding(&format!("your file {NOT_UTF8}"));
                tell(answer, Verdict::of(marked, Ending::NotUtf8))?;
                continue;
            }
            let folder = top.path().join(format!("answer_{number}"));
            match self.forge.compile(answer, &folder)? {
                Ok(library) => compiled.push(Compiled { answer, folder, library }),
                Err(why) => tell(answer, self.without_a_program(why))?,
            }
        }
        self.link_and_run(&compiled, &top.path().join("program"), tell)
    }

    fn link_and_run<'a>(
        &self,
        all: &[Compiled<'a>],
        folder: &Path,
        tell: Tell<'_, 'a>,
    ) -> Result<(), Error> {
        if all.is_empty() {
            return Ok(());
        }
        let libraries = Vec::from_iter(all.iter().map(|it| it.library.file.as_path()));
        match (self.forge.link(&libraries, folder)?, all) {
            (Ok(program), _) => {
                all.iter().try_for_each(|it| tell(it.answer, self.run(&program.file, it)?))
            }
            (Err(why), [only]) => tell(only.answer, self.without_a_program(why)),
            // One answer's fault must not cost the others.
            (Err(_), _) => all.chunks(1).try_for_each(|one| self.link_and_run(one, folder, tell)),
        }
    }

    fn run(&self, program: &Path, compiled: &Compiled) -> Result<Verdict, Error> {
        let mut harness = marking::harness(&compiled.folder, program);
        harness.arg(name_of(&compiled.folder)).env(Judgement::SEED_VARIABLE, self.seed.to_string());
        let finished = child::capture_within(&mut harness, TIME_TO_RUN)?;
        let (judgement, remarks) = match marking::judgement_in(finished) {
            Ok(judged) => judged,
            Err(message) => return Ok(self.not_judged(message)),
        };
        let mut marked = Marked { answer: compiled.answer.text.clone(), ..self.blank() };
        marked.take(judgement, &compiled.library.warnings, &remarks);
        let ending = match &marked.failure {
            None => Ending::Passed,
            Some(failure) if failure.is_endless => Ending::Stopped,
            Some(_) => Ending::Wrong,
        };
        Ok(Verdict::of(marked, ending))
    }

    fn without_a_program(&self, why: Unmade) -> Verdict {
        match why {
            Unmade::Faulty(errors) => {
                let mut marked = self.blank();
                marked.fail_to_compile(&errors);
                Verdict::of(marked, Ending::DoesNotCompile)
            }
            Unmade::GaveUp(message) => self.not_judged(message),
        }
    }

    fn not_judged(&self, message: String) -> Verdict {
        Verdict::of(Marked { message, ..self.blank() }, Ending::NotJudged)
    }

    fn blank(&self) -> Marked {
        let (exercise, status) = (self.forge.exercise, Progress::Unchecked);
        Marked { exercise, answer: String::new(), status, message: String::new(), failure: None }
    }
}
