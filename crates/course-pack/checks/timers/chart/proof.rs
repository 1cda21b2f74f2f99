use std::collections::{BTreeMap, VecDeque};

use lesson_kit::exercise::Proof;

use super::{EXERCISE, Reading, check, run, solution, starter};

macro_rules! chart {
    ($type:ty) => {
        |length, samples| {
            run(<$type>::new(length), samples, <$type>::push, |it| (it.average(), it.maximum()))
        }
    };
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, chart!(starter::Chart), chart!(solution::Chart))
        .right(by_places::<SOUND>)
        .right(by_two_stacks)
        .right(by_a_tree)
        .breaks("no sample", by_places::<DIVIDES_BY_ZERO>)
        .breaks("The average", by_places::<DIVIDES_BY_THE_LENGTH>)
        .breaks("The average", by_places::<ONE_TOO_MANY>)
        .breaks("The maximum", by_places::<NEVER_FORGETS>)
        .breaks("any `u32`", by_places::<WRAPS>)
        .breaks("about the same", by_places::<SEARCHES>)
        .done();
}

const SOUND: u8 = 0;
const DIVIDES_BY_ZERO: u8 = 1;
const DIVIDES_BY_THE_LENGTH: u8 = 2;
const ONE_TOO_MANY: u8 = 3;
const NEVER_FORGETS: u8 = 4;
const WRAPS: u8 = 5;
const SEARCHES: u8 = 6;

/// It keeps the sum up to each sample, and the places of the peaks.
fn by_places<const BUG: u8>(length: usize, samples: &[u32]) -> Vec<Reading> {
    let (mut sums, mut peaks) = (vec![0], VecDeque::<usize>::new());
    let mut readings = vec![(if BUG == DIVIDES_BY_ZERO { f64::NAN } else { 0.0 }, 0)];
    for (place, &sample) in samples.iter().enumerate() {
        let first = (place + 1).saturating_sub(length + usize::from(BUG == ONE_TOO_MANY));
        sums.push(sums[place] + u64::from(sample));
        while peaks.pop_back_if(|it| samples[*it] <= sample).is_some() {}
        peaks.push_back(place);
        peaks.pop_front_if(|it| *it < first && BUG != NEVER_FORGETS);

        let count = if BUG == DIVIDES_BY_THE_LENGTH { length } else { place + 1 - first };
        let sum = (sums[place + 1] - sums[first]) as f64;
        let sum = if BUG == WRAPS { f64::from(sum as u64 as u32) } else { sum };
        let searched =
            (BUG == SEARCHES).then(|| samples[first..=place].iter().copied().max()).flatten();
        readings.push((sum / count as f64, searched.unwrap_or(samples[peaks[0]])));
    }
    readings
}

/// The older part of the window is a stack, with the maximum of each rest of it.
fn by_two_stacks(length: usize, samples: &[u32]) -> Vec<Reading> {
    let (mut old, mut new, mut highest) = (Vec::<u32>::new(), Vec::new(), 0);
    let mut readings = by_places::<SOUND>(length, samples);
    for (&sample, reading) in samples.iter().zip(&mut readings[1..]) {
        new.push(sample);
        highest = sample.max(highest);
        if old.len() + new.len() > length {
            if old.is_empty() {
                new.drain(..)
                    .rev()
                    .for_each(|it| old.push(it.max(old.last().copied().unwrap_or(0))));
                highest = 0;
            }
            old.pop();
        }
        reading.1 = highest.max(old.last().copied().unwrap_or(0));
    }
    readings
}

/// Its cost grows with the length, but too slowly to matter.
fn by_a_tree(length: usize, samples: &[u32]) -> Vec<Reading> {
    let (mut last_places, mut readings) = (BTreeMap::new(), by_places::<SOUND>(length, samples));
    for (place, (&sample, reading)) in samples.iter().zip(&mut readings[1..]).enumerate() {
        last_places.insert(sample, place);
        while let Some(highest) = last_places.last_entry().filter(|it| it.get() + length <= place) {
            highest.remove();
        }
        reading.1 = last_places.last_key_value().map_or(0, |it| *it.0);
    }
    readings
}
