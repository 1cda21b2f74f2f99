use std::io::Cursor;

use png::{Decoder, Transformations};

use crate::folder::refusal;

/// Every browser and graphics card can hold an image of this size.
const LONGEST_SIDE: u32 = 2048;

#[derive(Debug)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Four bytes for each pixel, a row at a time.
    pub rgba: Vec<u8>,
}

impl Image {
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let damaged = |error: png::DecodingError| {
            let cause = error.to_string();
            refusal(
                name,
                format!("is damaged, or is no PNG image: {}", cause.trim_end_matches('.')),
            )
        };
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder
            .set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if width.max(height) > LONGEST_SIDE {
            let why = format!("is {width} by {height} pixels. The limit is {LONGEST_SIDE} a side");
            return Err(refusal(name, why));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
        let rgba = match frame.color_type.samples() {
            2 => pixels.as_chunks().0.iter().flat_map(|&[grey, a]| [grey, grey, grey, a]).collect(),
            _ => pixels,
        };
        Ok(Self { width, height, rgba })
    }

    /// The left, top, width and height of a part, or of the whole.
    pub fn area(&self, name: &str, part: Option<[u32; 4]>) -> Result<[u32; 4], String> {
        let area @ [left, top, width, height] = part.unwrap_or([0, 0, self.width, self.height]);
        if left.saturating_add(width) <= self.width && top.saturating_add(height) <= self.height {
            return Ok(area);
        }
        let size = format!("{} by {} pixels", self.width, self.height);
        Err(refusal(
            name,
            format!("is {size}, so it has no part({left}, {top}, {width}, {height})"),
        ))
    }
}
