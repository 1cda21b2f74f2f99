//! The sound output of Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// It plays until the result is dropped. `fill` gets the samples, the channels and the rate.
pub(super) fn open(
    mut fill: impl FnMut(&mut [f32], usize, u32) + Send + 'static,
) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (config.channels.into(), config.sample_rate);
    let write = move |samples: &mut [f32], _: &_| fill(samples, channels, rate);
    let stream = device.build_output_stream(config, write, drop, None).ok()?;
    stream.play().ok().map(|()| stream)
}
