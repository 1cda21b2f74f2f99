//! The clock and the chart, each against the slow and obvious way.

use std::time::Duration;

use proptest::prelude::*;
use timers::{Chart, Clock};

proptest! {
    #[test]
    fn the_ticks_depend_only_on_the_time_that_has_passed(
        period in 1_000_000..400_000_000_u64,
        frames in prop::collection::vec(0..250_000_000_u64, 0..100),
    ) {
        let mut clock = Clock::new(Duration::from_nanos(period));
        let ticks: u32 = frames.iter().map(|&it| clock.advance(Duration::from_nanos(it))).sum();
        prop_assert_eq!(u64::from(ticks), frames.iter().sum::<u64>() / period);
    }

    #[test]
    fn the_chart_agrees_with_a_scan(length in 1..6_usize, samples in prop::collection::vec(0..5_u32, 0..30)) {
        let mut chart = Chart::new(length);
        for end in 1..=samples.len() {
            chart.push(samples[end - 1]);
            let window = &samples[end.saturating_sub(length)..end];
            prop_assert_eq!(Some(&chart.maximum()), window.iter().max());
            prop_assert_eq!(chart.average(), f64::from(window.iter().sum::<u32>()) / window.len() as f64);
        }
    }
}
