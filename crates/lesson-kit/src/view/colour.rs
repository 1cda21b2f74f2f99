/// Red, green, blue and alpha in sRGB, each from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// Pure white.
    pub const WHITE: Self = Self([u8::MAX; 4]);

    /// A solid colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, u8::MAX])
    }

    /// The same colour, from 0 for invisible to 1 for solid.
    #[must_use]
    pub fn with_alpha(self, alpha: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (alpha * 255.0).round() as u8])
    }

    /// A colour on the way to `other`: this one at 0, and the other at 1.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }
}
