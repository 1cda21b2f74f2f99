mod word;

use state_core::Input;

pub use self::word::Button;
pub(crate) use self::word::{Word, length_of, push_word};
use crate::{Lesson, text};

/// What was pressed, and when: a number of ticks, and the inputs before each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script<Key> {
    /// Each input with the number of ticks that came before it, in order.
    inputs: Vec<(u32, Input<Button<Key>>)>,
    ticks: u32,
}

/// A word that a script cannot use.
pub(crate) struct BadWord<'a> {
    pub(crate) word: &'a str,
    pub(crate) why: String,
}

impl<Key> Default for Script<Key> {
    fn default() -> Self {
        Self { inputs: Vec::new(), ticks: 0 }
    }
}

impl<Key: Copy + Eq> Script<Key> {
    /// The most ticks that a script may have.
    pub(crate) const MAX_TICKS: u32 = 10_000_000;

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The inputs that come once `tick` ticks have passed, before the next.
    pub fn inputs_after(&self, tick: u32) -> impl Iterator<Item = Input<Button<Key>>> {
        let later = self.inputs[self.count_before(tick)..].iter();
        later.take_while(move |(at, _)| *at == tick).map(|(_, input)| *input)
    }

    /// Each input with the number of ticks that came before it, in order.
    #[doc(hidden)]
    pub fn inputs(&self) -> &[(u32, Input<Button<Key>>)] {
        &self.inputs
    }

    /// Adds an input at the end.
    pub(crate) fn push(&mut self, input: Input<Button<Key>>) {
        self.inputs.push((self.ticks, input));
    }

    /// Adds a game's inputs at the end, and then one tick.
    #[doc(hidden)]
    pub fn push_tick(&mut self, inputs: &[Input<Key>]) {
        for &input in inputs {
            self.push(match input {
                Input::Press(key) => Input::Press(Button::Key(key)),
                Input::Release(key) => Input::Release(Button::Key(key)),
            });
        }
        self.wait(1);
    }

    /// Adds ticks at the end.
    pub(crate) fn wait(&mut self, ticks: u32) {
        self.ticks += ticks;
    }

    /// Adds a word at the end.
    pub(crate) fn push_word(&mut self, word: Word<Key>) {
        if let Word::Wait(ticks) = word {
            self.wait(ticks);
        }
        word.inputs().for_each(|input| self.push(input));
    }

    /// Whether `button` is down when the script ends.
    pub(crate) fn ends_holding(&self, button: Button<Key>) -> bool {
        let (press, release) = (Input::Press(button), Input::Release(button));
        let last = self.inputs.iter().rfind(|(_, input)| *input == press || *input == release);
        last.is_some_and(|(_, input)| *input == press)
    }

    /// Forgets all that comes after `tick`.
    #[doc(hidden)]
    pub fn cut_at(&mut self, tick: u32) {
        self.inputs.truncate(self.count_before(tick));
        self.ticks = tick;
    }

    /// Forgets the ticks after `tick`, and all but the first `inputs`.
    pub(crate) fn branch_at(&mut self, tick: u32, inputs: usize) {
        self.inputs.truncate(inputs);
        self.ticks = tick;
    }

    /// How many inputs come before `tick` ticks have passed.
    pub(crate) fn count_before(&self, tick: u32) -> usize {
        self.inputs.partition_point(|(at, _)| *at < tick)
    }

    /// The script as a file spells it, as short as it can be.
    pub fn words<G: Lesson<Key = Key>>(&self) -> Vec<String> {
        self.to_words().into_iter().map(Word::spelled::<G>).collect()
    }

    pub(crate) fn to_words(&self) -> Vec<Word<Key>> {
        let (mut words, mut now) = (Vec::new(), 0);
        for &(tick, input) in &self.inputs {
            words.extend((tick > now).then_some(Word::Wait(tick - now)));
            word::push_input(&mut words, input);
            now = tick;
        }
        words.extend((self.ticks > now).then_some(Word::Wait(self.ticks - now)));
        words
    }

    /// [`inputs_after`](Self::inputs_after), as words.
    pub(crate) fn words_after(&self, tick: u32) -> Vec<Word<Key>> {
        let mut words = Vec::new();
        self.inputs_after(tick).for_each(|input| word::push_input(&mut words, input));
        words
    }

    /// The words under their label, in lines that fit a terminal.
    pub(crate) fn in_a_message<G: Lesson<Key = Key>>(&self, if_empty: &str) -> String {
        let words = self.words::<G>().join(" ");
        let words = if words.is_empty() { format!("(none: {if_empty})") } else { words };
        text::folded(&format!("script    {words}"), 30)
    }

    /// Reads lower-case words. `#` starts a comment, as it does in the rest of the file.
    pub(crate) fn parse<'a, G: Lesson<Key = Key>>(
        game: &G,
        text: &'a str,
    ) -> Result<Self, BadWord<'a>> {
        let lines = text.lines().map(|line| line.split_once('#').map_or(line, |(words, _)| words));
        let mut script = Self::default();
        for word in lines.flat_map(str::split_whitespace) {
            script.parse_word(game, word).map_err(|why| BadWord { word, why })?;
        }
        Ok(script)
    }

    fn parse_word<G: Lesson<Key = Key>>(&mut self, game: &G, word: &str) -> Result<(), String> {
        let button = |name| Button::named(game, name).ok_or_else(|| unknown_word(game, word));
        if word == "tick" {
            self.push_ticks("1")?;
        } else if let Some(count) = word.strip_prefix("tick*") {
            self.push_ticks(count)?;
        } else if let Some(name) = word.strip_prefix('+') {
            self.push(Input::Press(button(name)?));
        } else if let Some(name) = word.strip_prefix('-') {
            self.push(Input::Release(button(name)?));
        } else {
            self.push_word(Word::Tap(button(word)?));
        }
        Ok(())
    }

    fn push_ticks(&mut self, count: &str) -> Result<(), String> {
        if count.is_empty() || !count.bytes().all(|byte| byte.is_ascii_digit()) {
            let count = text::printable(&text::abridged(count, 40));
            return Err(format!(
                "`tick*{count}` needs a whole number and no spaces, as in `tick*40`"
            ));
        }
        let count = count.parse().ok().filter(|&count| count <= Self::MAX_TICKS - self.ticks);
        self.wait(count.ok_or("the script is over the limit of 10,000,000 ticks")?);
        Ok(())
    }
}

fn unknown_word<G: Lesson>(game: &G, word: &str) -> String {
    if let Some(advice) = advice_on_count(game, word) {
        return format!("unknown script word `{}`: {advice}", text::printable(word));
    }
    let mut allowed = game.key_words();
    allowed.retain(|key| key != "restart");
    allowed.extend(["restart", "tick", "tick*N", "+KEY", "-KEY"].map(String::from));
    // The nearest word keeps the sign, or following the advice would turn a hold into a tap.
    if let Some(sign) = word.chars().next().filter(|sign| ['+', '-'].contains(sign)) {
        allowed.retain(|key| !key.starts_with(['+', '-']) && !key.starts_with("tick"));
        allowed.iter_mut().for_each(|key| key.insert(0, sign));
    }
    text::unknown("script word", word, &allowed)
}

/// For a word that ends in a count, such as `ticks*2` or `up*2`. The nearest known word would lose it.
fn advice_on_count<G: Lesson>(game: &G, word: &str) -> Option<String> {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let count: u32 = word[stem.len()..].parse().ok().filter(|_| word.len() <= 40)?;
    let name = stem.trim_end_matches(['*', 'x', '×', ':', '=']);
    let name = name.trim_start_matches(['+', '-']);
    if Button::named(game, name).is_some() {
        Some(format!(
            "only `tick` takes a count. Write `{name}` once for each press, or hold it with \
             `+{name} tick*{count} -{name}`"
        ))
    } else if name.is_empty() || strsim::jaro_winkler(name, "tick") > 0.8 {
        Some(format!("did you mean `tick*{count}`?"))
    } else {
        stem.ends_with('*').then(|| format!("only `tick` takes a count, as in `tick*{count}`"))
    }
}
