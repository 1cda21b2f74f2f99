//! Files as people save them, and what is said of a bad one.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use std::io::Cursor;
use std::sync::Arc;
use std::{fs, iter};

use media::{Clip, Image, Mixer};
use png::{BitDepth, ColorType};

fn png(width: u32, kind: ColorType, depth: BitDepth, pixel: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, 1);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == ColorType::Indexed {
        encoder.set_palette(&[9, 9, 9]);
    }
    encoder.write_header().unwrap().write_image_data(&pixel.repeat(width as usize)).unwrap();
    bytes
}

fn wav(channels: u16, bits_per_sample: u16, samples: impl Iterator<Item = i32>) -> Vec<u8> {
    let (mut bytes, sample_format) = (Cursor::new(Vec::new()), hound::SampleFormat::Int);
    let spec = hound::WavSpec { channels, sample_rate: 8000, bits_per_sample, sample_format };
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    samples.for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

#[test]
fn every_kind_of_png_gives_the_same_pixels() {
    use {BitDepth::*, ColorType::*};
    for (kind, depth, pixel) in [
        (Rgba, Eight, &[9, 9, 9, 255][..]),
        (Rgb, Eight, &[9; 3]),
        (Rgb, Sixteen, &[9; 6]),
        (Grayscale, Eight, &[9]),
        (GrayscaleAlpha, Eight, &[9, 255]),
        (Indexed, Eight, &[0]),
    ] {
        let image = Image::decode("a.png", &png(2, kind, depth, pixel)).unwrap();
        assert_eq!(image.rgba, [9, 9, 9, 255].repeat(2), "{kind:?}");
    }
}

#[test]
fn every_depth_of_wav_gives_the_same_samples() {
    for bits in [8, 16, 24, 32] {
        let half = 1 << (bits - 2);
        let frames = |channels| {
            Clip::decode("a.wav", &wav(channels, bits, [half, -half].into_iter())).unwrap().frames
        };
        assert_eq!((frames(1), frames(2)), (vec![[0.5; 2], [-0.5; 2]], vec![[0.5, -0.5]]));
    }
}

#[test]
fn a_bad_file_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let grey = |width| png(width, ColorType::Grayscale, BitDepth::Eight, &[9]);
    let said = |name: &str, part| media::check(folder.path(), name, part).unwrap_err();
    for (name, bytes, cause) in [
        ("cut.png", grey(4)[..40].to_vec(), "is damaged"),
        ("empty.png", Vec::new(), "is damaged"),
        ("wide.png", grey(2049), "is 2049 by 1 pixels. The limit is 2048"),
        ("huge.png", vec![0; 8_000_001], "is too large"),
        ("photo.jpg", grey(4), "cannot be used"),
        ("noise.wav", b"RIFF".to_vec(), "cannot be played as a WAV"),
        ("noise.ogg", b"OggS".to_vec(), "cannot be played as an Ogg"),
        ("long.wav", wav(1, 8, iter::repeat_n(0, 181 * 8000)), "longer than the limit"),
        ("many.wav", wav(6, 8, iter::repeat_n(0, 6)), "mono or stereo"),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
        let said = said(name, None);
        assert!(said.starts_with(&format!("assets/{name} ")) && said.contains(cause), "{said}");
    }

    fs::write(folder.path().join("Hero.png"), grey(4)).unwrap();
    assert_eq!(
        said("hero.png", None),
        r#"assets/hero.png is missing. Write its name as "Hero.png"."#
    );
    assert_eq!(said("../Hero.png", None), "assets/../Hero.png is missing.");
    assert!(said("Hero.png", Some([2, 0, 3, 1])).contains("has no part(2, 0, 3, 1)"));
}

#[test]
fn the_mixer_adds_clips_at_the_output_s_rate_and_restarts_one_that_plays() {
    let clip = |rate, samples: &[f32]| {
        Arc::new(Clip { rate, frames: samples.iter().map(|&it| [it, -it]).collect() })
    };
    let (slow, loud) = (clip(1, &[0.0, 0.5]), clip(2, &[0.25, 0.9]));
    let (mut mixer, mut samples) = (Mixer::default(), [9.0; 10]);
    [&slow, &loud, &loud].into_iter().for_each(|clip| mixer.play(clip.clone()));
    mixer.fill(&mut samples, 2, 2);
    assert_eq!(samples, [0.25, -0.25, 1.0, -1.0, 0.5, -0.5, 0.5, -0.5, 0.0, 0.0]);
}

#[test]
fn music_goes_round_until_it_is_ended() {
    let music = Arc::new(Clip { rate: 1, frames: vec![[0.25; 2], [0.5; 2]] });
    let (mut mixer, mut samples) = (Mixer::default(), [0.0; 3]);
    for (music, heard) in [
        (Some(music.clone()), [0.25, 0.5, 0.25]),
        (Some(music), [0.5, 0.25, 0.5]),
        (None, [0.0; 3]),
    ] {
        mixer.set_music(music);
        mixer.fill(&mut samples, 1, 1);
        assert_eq!(samples, heard);
    }
}
