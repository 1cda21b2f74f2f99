use std::collections::VecDeque;
use std::sync::Arc;

use crate::clip::Clip;

/// When there are more, the oldest stops.
const MOST_VOICES: usize = 24;

/// Adds up the clips that are playing.
#[derive(Default)]
pub struct Mixer {
    /// Each with how many of its frames have been played.
    voices: VecDeque<(Arc<Clip>, f64)>,
    /// The one among them that goes round.
    music: Option<Arc<Clip>>,
}

impl Mixer {
    /// A clip that is playing already starts again, so that a long one never sounds twice.
    pub fn play(&mut self, clip: Arc<Clip>) {
        self.voices.retain(|(playing, _)| !Arc::ptr_eq(playing, &clip));
        if self.voices.len() == MOST_VOICES {
            let is_oldest_music = is_same(&self.music, &self.voices[0].0);
            self.voices.remove(is_oldest_music.into());
        }
        self.voices.push_back((clip, 0.0));
    }

    /// Music that is playing already goes on. Any other stops.
    pub fn set_music(&mut self, music: Option<Arc<Clip>>) {
        if !music.as_ref().is_some_and(|clip| is_same(&self.music, clip)) {
            self.voices.retain(|(clip, _)| !is_same(&self.music, clip));
            self.music.clone_from(&music);
            music.into_iter().for_each(|clip| self.play(clip));
        }
    }

    pub fn stop_all(&mut self) {
        *self = Self::default();
    }

    /// Writes the next frames, at `rate` a second and with a sample for each channel in turn.
    pub fn fill(&mut self, samples: &mut [f32], channels: usize, rate: u32) {
        samples.fill(0.0);
        self.voices.retain_mut(|(clip, played)| {
            for frame in samples.chunks_mut(channels) {
                let Some(before) = clip.frames.get(*played as usize) else { return false };
                let after = clip.frames.get(*played as usize + 1).unwrap_or(before);
                for ((sample, before), after) in frame.iter_mut().zip(before).zip(after) {
                    *sample += before + (after - before) * played.fract() as f32;
                }
                *played += f64::from(clip.rate) / f64::from(rate);
                if is_same(&self.music, clip) {
                    *played %= clip.frames.len() as f64;
                }
            }
            true
        });
        samples.iter_mut().for_each(|sample| *sample = sample.clamp(-1.0, 1.0));
    }
}

fn is_same(music: &Option<Arc<Clip>>, clip: &Arc<Clip>) -> bool {
    music.as_ref().is_some_and(|music| Arc::ptr_eq(music, clip))
}
