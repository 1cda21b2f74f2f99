use std::error::Error;
use std::io::Cursor;

use hound::{SampleFormat, WavReader};
use lewton::inside_ogg::OggStreamReader;

use crate::folder::{extension, refusal};

const MOST_SECONDS: usize = 180;
/// Those that every browser plays.
const RATES: std::ops::RangeInclusive<u32> = 8000..=96_000;

type Decoded = Result<Clip, Box<dyn Error>>;

/// A sound, ready to be mixed.
#[derive(Debug)]
pub struct Clip {
    /// Frames a second.
    pub rate: u32,
    /// Left and right, each from -1 to 1.
    pub frames: Vec<[f32; 2]>,
}

impl Clip {
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let (kind, decoded) = match extension(name).as_str() {
            "ogg" => ("an Ogg Vorbis", Self::of_ogg(bytes)),
            _ => ("a WAV", Self::of_wav(bytes)),
        };
        decoded.map_err(|why| refusal(name, format!("cannot be played as {kind} sound: {why}")))
    }

    fn of_wav(bytes: &[u8]) -> Decoded {
        let reader = WavReader::new(bytes)?;
        let spec = reader.spec();
        let samples: Result<Vec<f32>, _> = match spec.sample_format {
            SampleFormat::Float => reader.into_samples().collect(),
            SampleFormat::Int => {
                let loudest = (f32::from(spec.bits_per_sample) - 1.0).exp2();
                reader.into_samples().map(|it| it.map(|it: i32| it as f32 / loudest)).collect()
            }
        };
        let mut clip = Self::empty(spec.sample_rate)?;
        clip.append(&samples?, spec.channels.into())?;
        Ok(clip)
    }

    fn of_ogg(bytes: &[u8]) -> Decoded {
        let mut reader = OggStreamReader::new(Cursor::new(bytes))?;
        let mut clip = Self::empty(reader.ident_hdr.audio_sample_rate)?;
        while let Some(packet) = reader.read_dec_packet_itl()? {
            let samples = Vec::from_iter(packet.into_iter().map(|it| f32::from(it) / 32768.0));
            clip.append(&samples, reader.ident_hdr.audio_channels.into())?;
        }
        Ok(clip)
    }

    fn empty(rate: u32) -> Decoded {
        if !RATES.contains(&rate) {
            let (lowest, highest) = RATES.into_inner();
            return Err(format!("its rate is {rate} Hz, and must be {lowest} to {highest}").into());
        }
        Ok(Self { rate, frames: Vec::new() })
    }

    fn append(&mut self, samples: &[f32], channels: usize) -> Result<(), String> {
        if !(1..=2).contains(&channels) {
            return Err(format!("it has {channels} channels, and must be mono or stereo"));
        }
        self.frames.extend(samples.chunks_exact(channels).map(|it| [it[0], it[channels - 1]]));
        if self.frames.len() > MOST_SECONDS * self.rate as usize {
            return Err(format!("it is longer than the limit of {MOST_SECONDS} seconds"));
        }
        Ok(())
    }
}
