//! The built-in sounds, which are computed and need no file.

use lesson_kit::view::Sound;
use state_core::Dice;

/// Samples a second.
pub const RATE: u32 = 44_100;
const LOUDNESS: f32 = 0.2;
/// A note that began at full strength would click.
const FADE_IN_SECONDS: f32 = 0.003;

#[derive(Clone, Copy)]
enum Wave {
    Square,
    Triangle,
    Noise,
}

/// Its wave, its first and last pitch in hertz, and its length in seconds.
type Note = (Wave, f32, f32, f32);

/// Each is from -1 to 1. A file has none here.
pub fn samples(sound: Sound) -> Vec<f32> {
    use Wave::{Noise, Square, Triangle};
    let steady = |wave, pitch, seconds| (wave, pitch, pitch, seconds);
    let notes = match sound {
        Sound::Blip => vec![steady(Triangle, 523.0, 0.07)],
        Sound::Coin => vec![steady(Square, 880.0, 0.06), steady(Square, 1397.0, 0.2)],
        Sound::Jump => vec![(Square, 220.0, 620.0, 0.16)],
        Sound::Shot => vec![(Square, 1300.0, 180.0, 0.14)],
        Sound::Hit => vec![(Noise, 5000.0, 900.0, 0.11)],
        Sound::Boom => vec![(Noise, 1600.0, 120.0, 0.6)],
        Sound::Win => {
            let rising = [523.0, 659.0, 784.0].map(|pitch| steady(Square, pitch, 0.11));
            [&rising[..], &[steady(Square, 1047.0, 0.45)]].concat()
        }
        Sound::Lose => {
            let falling = [392.0, 311.0].map(|pitch| steady(Triangle, pitch, 0.17));
            [&falling[..], &[(Triangle, 262.0, 196.0, 0.5)]].concat()
        }
        _ => Vec::new(),
    };
    notes.into_iter().flat_map(play).collect()
}

fn play((wave, from, to, seconds): Note) -> impl Iterator<Item = f32> {
    let (count, mut dice) = ((seconds * RATE as f32) as u32, Dice::new(0));
    let (mut phase, mut noise) = (0.0, 0.0);
    (0..count).map(move |place| {
        let progress = place as f32 / count as f32;
        phase += (from + (to - from) * progress) / RATE as f32;
        if phase >= 1.0 {
            (phase, noise) = (phase - 1.0, 2.0 * dice.fraction() - 1.0);
        }
        // A square wave sounds far louder than the others of the same height.
        let height = match wave {
            Wave::Square => 0.5f32.copysign(0.5 - phase),
            Wave::Triangle => 1.5 * (4.0 * (phase - 0.5).abs() - 1.0),
            Wave::Noise => 1.5 * noise,
        };
        let fade_in = (progress * seconds / FADE_IN_SECONDS).min(1.0);
        LOUDNESS * height * fade_in * (1.0 - progress)
    })
}
