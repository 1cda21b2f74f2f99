//! Reads a `&'static str` that another process has sent.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

/// Serde tries to borrow a field that is written as `&str` from the message. An alias prevents that.
pub type Name = &'static str;

/// A value with names in it.
pub trait Lasting {
    type Sent: DeserializeOwned;

    fn from_sent(sent: Self::Sent) -> Self;
}

/// For `#[serde(deserialize_with)]`.
pub fn lasting<'de, D: Deserializer<'de>, T: Lasting>(from: D) -> Result<T, D::Error> {
    T::Sent::deserialize(from).map(T::from_sent)
}

/// Each name is kept permanently, but only once, and a program has few.
impl Lasting for Name {
    type Sent = String;

    fn from_sent(sent: String) -> Self {
        static KNOWN: Mutex<BTreeSet<Name>> = Mutex::new(BTreeSet::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let name = known.get(sent.as_str()).copied().unwrap_or_else(|| sent.leak());
        known.insert(name);
        name
    }
}

impl<T: Lasting> Lasting for Vec<T> {
    type Sent = Vec<T::Sent>;

    fn from_sent(sent: Self::Sent) -> Self {
        sent.into_iter().map(T::from_sent).collect()
    }
}

impl<T: Lasting> Lasting for Option<T> {
    type Sent = Option<T::Sent>;

    fn from_sent(sent: Self::Sent) -> Self {
        sent.map(T::from_sent)
    }
}

impl<A: Lasting, B: Lasting> Lasting for (A, B) {
    type Sent = (A::Sent, B::Sent);

    fn from_sent((a, b): Self::Sent) -> Self {
        (A::from_sent(a), B::from_sent(b))
    }
}

impl<T: Lasting> Lasting for [T; 3] {
    type Sent = [T::Sent; 3];

    fn from_sent(sent: Self::Sent) -> Self {
        sent.map(T::from_sent)
    }
}
