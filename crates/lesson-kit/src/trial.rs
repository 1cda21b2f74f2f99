use std::sync::Arc;

use state_core::work::Work;
use state_core::{Input, Law, Step, Verdict};

use crate::panics::{self, Panic};
use crate::{Button, Fault, Finding, Lesson, Miswiring, Playthrough, Replay, Script, compare};

pub(crate) type StepObserver<'a, G> = &'a mut dyn FnMut(&G, &Step<G>);

/// A game played under its laws. If a rule has been swapped, the correct game plays beside it on
/// the same keys. A panic in a rule is a finding, and leaves the last good state.
#[derive(Clone)]
pub struct Trial<G: Lesson> {
    subject: Playthrough<G>,
    twin: Option<Playthrough<G>>,
    laws: Arc<[Law<G>]>,
    before: Option<G::State>,
    findings: Vec<Finding>,
}

impl<G: Lesson> Trial<G> {
    /// The start of a replay, already judged.
    pub fn new(replay: &Replay<G>) -> Self {
        let correct = Playthrough::new(replay.game().clone(), replay.start().clone());
        let laws = replay.game().laws().into();
        let mut trial =
            Self { subject: correct, twin: None, laws, before: None, findings: Vec::new() };

        let mut faults = Vec::new();
        if let Some(swap) = replay.swap() {
            let game = swap(replay.game().clone());
            let own_start = (!replay.has_own_start()).then(|| panics::catch(|| game.start()));
            let start = own_start
                .and_then(|start| start.map_err(|panic| faults.push(Fault::Panic(panic))).ok());
            let subject = Playthrough::new(game, start.unwrap_or_else(|| replay.start().clone()))
                .miswired(replay.mistake.as_ref().and_then(Miswiring::of));
            let correct = std::mem::replace(&mut trial.subject, subject);
            trial.twin = replay.has_twin().then_some(correct);
        }
        faults.extend(trial.broken_laws(None));
        trial.conclude(faults);
        trial
    }

    /// The game being judged.
    pub fn subject(&self) -> &Playthrough<G> {
        &self.subject
    }

    /// The correct game, if the subject plays by a swapped rule.
    pub fn twin(&self) -> Option<&Playthrough<G>> {
        self.twin.as_ref()
    }

    /// The correct game, whichever of the two that is.
    pub fn correct(&self) -> &Playthrough<G> {
        self.twin.as_ref().unwrap_or(&self.subject)
    }

    /// The subject's state before the last tick, unless that tick rested.
    pub fn before(&self) -> Option<&G::State> {
        self.before.as_ref()
    }

    /// The laws that it is judged by.
    pub fn laws(&self) -> &[Law<G>] {
        &self.laws
    }

    /// All that is wrong now.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// How many ticks have passed.
    pub fn ticks(&self) -> u32 {
        self.subject.ticks()
    }

    /// Gives both games a press or a release.
    pub fn input(&mut self, input: Input<Button<G::Key>>) {
        if let Some(twin) = &mut self.twin {
            twin.input(input);
        }
        if let Err(panic) = panics::catch(|| self.subject.input(input)) {
            let finding = Finding { tick: self.ticks(), fault: Fault::Panic(panic) };
            if !self.findings.contains(&finding) {
                self.findings.push(finding);
            }
        }
    }

    /// Gives both games the inputs that `script` has after this tick.
    pub(crate) fn feed(&mut self, script: &Script<G::Key>) {
        script.inputs_after(self.ticks()).for_each(|input| self.input(input));
    }

    /// Plays `script` up to `tick`, without the inputs that come after that tick.
    pub(crate) fn play_until(&mut self, tick: u32, script: &Script<G::Key>) {
        while self.ticks() < tick {
            self.feed(script);
            self.tick();
        }
    }

    /// One tick of both games, judged. Returns false if both rested.
    pub fn tick(&mut self) -> bool {
        self.judged_tick(true, &mut |_, _| {})
    }

    /// The same, and gives `observe` the subject's step, unless it restarts or panics.
    pub(crate) fn tick_observed(&mut self, observe: StepObserver<G>) -> bool {
        self.judged_tick(true, observe)
    }

    /// The same, but checks every law even after a rest, since the findings may be out of date.
    pub(crate) fn tick_and_recheck(&mut self) {
        self.findings.clear();
        self.judged_tick(false, &mut |_, _| {});
    }

    /// The subject after each of the next ticks of `script`, up to the first that panics.
    #[doc(hidden)]
    pub fn future(&self, script: &Script<G::Key>) -> impl FnMut() -> Option<G::State> {
        let mut play = self.subject.clone();
        move || {
            let has_ticked = play.ticks() < script.ticks()
                && panics::catch(|| {
                    play.tick();
                    script.inputs_after(play.ticks()).for_each(|input| play.input(input));
                })
                .is_ok();
            has_ticked.then(|| play.state().clone())
        }
    }

    /// One tick with nothing judged, for a tick that has run before without a panic.
    pub(crate) fn tick_unchecked(&mut self) {
        self.subject.tick();
        self.twin.iter_mut().for_each(Playthrough::tick);
    }

    /// A copy to come back to, without what only the inspector needs.
    pub(crate) fn snapshot(&self) -> Self {
        let Self { subject, twin, laws, findings, before: _ } = self;
        let (subject, twin, laws) = (subject.clone(), twin.clone(), laws.clone());
        Self { subject, twin, laws, findings: findings.clone(), before: None }
    }

    /// About how many bytes a snapshot takes.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.subject.heap_bytes()
            + self.twin().map_or(0, Playthrough::heap_bytes)
    }

    /// Restores the first tick on which the twins differ, which a jump does not see.
    pub(crate) fn set_first_divergence(&mut self, divergence: &Finding) {
        let known = self.findings.iter_mut().find(|it| matches!(it.fault, Fault::Differs(_)));
        if let Some(known) = known {
            known.clone_from(divergence);
        }
    }

    fn judged_tick(&mut self, trust_last_findings: bool, observe: StepObserver<G>) -> bool {
        let twin_rested = self.twin.as_mut().is_none_or(|twin| {
            let decision = twin.decide().map(|(decision, _)| decision);
            let rests = decision.as_ref().is_some_and(G::rests);
            twin.commit(decision);
            rests
        });

        self.before = None;
        let decided = panics::catch(|| self.subject.decide());
        let rested = matches!(&decided, Ok(Some((decision, _))) if G::rests(decision));
        if let (true, Ok(Some((decision, work)))) = (rested, &decided) {
            let state = self.subject.state();
            observe(
                self.subject.game(),
                &Step { before: state, decision, after: state, work: *work },
            );
        }
        if rested && twin_rested && trust_last_findings {
            self.keep_findings_about_the_state();
            return false;
        }
        let faults = match decided {
            Ok(_) if rested => Ok(self.broken_laws(None)),
            Ok(decided) => self.commit_and_judge(decided, observe),
            Err(panic) => Err(panic),
        };
        let with_the_laws = |panic| [vec![Fault::Panic(panic)], self.broken_laws(None)].concat();
        self.conclude(faults.unwrap_or_else(with_the_laws));
        !(rested && twin_rested)
    }

    fn commit_and_judge(
        &mut self,
        decided: Option<(G::Decision, Work)>,
        observe: StepObserver<G>,
    ) -> Result<Vec<Fault>, Panic> {
        let before = self.subject.state().clone();
        let decision = decided.as_ref().map(|(decision, _)| decision.clone());
        if let Err(panic) = panics::catch(|| self.subject.commit(decision)) {
            self.subject.restore(before);
            return Err(panic);
        }
        let after = self.subject.state();
        let step = decided.as_ref().map(|(decision, work)| Step {
            before: &before,
            decision,
            after,
            work: *work,
        });
        if let Some(step) = &step {
            observe(self.subject.game(), step);
        }
        let faults = self.broken_laws(step.as_ref());
        self.before = Some(before);
        Ok(faults)
    }

    fn broken_laws(&self, step: Option<&Step<G>>) -> Vec<Fault> {
        let (game, state) = (self.subject.game(), self.subject.state());
        let judge = |law: &Law<G>| -> Verdict {
            let verdict = panics::catch(|| match step {
                Some(step) => law.judge_step(game, step),
                None => law.judge_state(game, state),
            });
            verdict.unwrap_or_else(|panic| Err(format!("checking it panicked: {panic}")))
        };
        let fault = |law: &Law<G>| {
            judge(law).err().map(|detail| Fault::Law { name: law.name, says: law.says, detail })
        };
        self.laws.iter().filter_map(fault).collect()
    }

    /// A rest leaves the state as it was, so only the findings about the last step go.
    fn keep_findings_about_the_state(&mut self) {
        let tick = self.ticks();
        self.findings.retain_mut(|finding| match &finding.fault {
            Fault::Law { name, .. } => {
                finding.tick = tick;
                self.laws.iter().any(|law| law.name == *name && law.is_of_state())
            }
            fault => matches!(fault, Fault::Differs(_)),
        });
    }

    fn conclude(&mut self, faults: Vec<Fault>) {
        let tick = self.ticks();
        let difference = self.difference();
        self.findings =
            faults.into_iter().map(|fault| Finding { tick, fault }).chain(difference).collect();
    }

    fn difference(&self) -> Option<Finding> {
        let (actual, expected) = (self.subject.state(), self.twin.as_ref()?.state());
        if actual == expected {
            return None;
        }
        // Naming the field reads both states whole, so it is done only when they first differ.
        let known = self.findings.iter().find(|finding| matches!(finding.fault, Fault::Differs(_)));
        known.cloned().or_else(|| {
            let difference = compare::between_states(expected, actual, G::SETS)?;
            Some(Finding { tick: self.ticks(), fault: Fault::Differs(difference) })
        })
    }
}
