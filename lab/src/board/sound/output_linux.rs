//! The sound output of Linux: PulseAudio's protocol, which PipeWire speaks too.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

const RATE: u32 = 48_000;
const BYTES_A_FRAME: u32 = 8;
/// From a tick to the ear. Much less would crackle on a busy machine.
const DELAY_IN_MILLISECONDS: u32 = 50;

/// It plays until the result is dropped. `fill` gets the samples, the channels and the rate.
pub(super) fn open(
    mut fill: impl FnMut(&mut [f32], usize, u32) + Send + 'static,
) -> Option<impl Sized> {
    let target_length = RATE / 1000 * DELAY_IN_MILLISECONDS * BYTES_A_FRAME;
    let settings = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr { target_length, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let write = move |bytes: &mut [u8]| {
        let mut samples = vec![0.0; bytes.len() / 4];
        fill(&mut samples, 2, RATE);
        for (bytes, sample) in bytes.as_chunks_mut().0.iter_mut().zip(samples) {
            *bytes = sample.to_le_bytes();
        }
        bytes.len()
    };
    let client = Client::from_env(c"State over time").ok()?;
    let stream =
        bevy::tasks::block_on(client.create_playback_stream(settings, write.as_playback_source()));
    Some((stream.ok()?, client))
}
