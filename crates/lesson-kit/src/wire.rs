//! Reads a `&'static str` that another process has sent.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

/// Serde tries to borrow a field that is written as `&str` from the message. An alias prevents that.
pub type Name = &'static str;

/// A value with names in it.
pub trait Intern {
    type Sent: DeserializeOwned;

    fn intern(sent: Self::Sent) -> Self;
}

/// For `#[serde(deserialize_with)]`.
pub fn interned<'de, D: Deserializer<'de>, T: Intern>(from: D) -> Result<T, D::Error> {
    T::Sent::deserialize(from).map(T::intern)
}

/// Each name is kept permanently, but only once, and a program has few.
impl Intern for Name {
    type Sent = String;

    fn intern(sent: String) -> Self {
        static KNOWN: Mutex<BTreeSet<Name>> = Mutex::new(BTreeSet::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let name = known.get(sent.as_str()).copied().unwrap_or_else(|| sent.leak());
        known.insert(name);
        name
    }
}

impl<T: Intern> Intern for Vec<T> {
    type Sent = Vec<T::Sent>;

    fn intern(sent: Self::Sent) -> Self {
        sent.into_iter().map(T::intern).collect()
    }
}

impl<T: Intern> Intern for Option<T> {
    type Sent = Option<T::Sent>;

    fn intern(sent: Self::Sent) -> Self {
        sent.map(T::intern)
    }
}

impl<A: Intern, B: Intern> Intern for (A, B) {
    type Sent = (A::Sent, B::Sent);

    fn intern((a, b): Self::Sent) -> Self {
        (A::intern(a), B::intern(b))
    }
}

impl<T: Intern> Intern for [T; 3] {
    type Sent = [T::Sent; 3];

    fn intern(sent: Self::Sent) -> Self {
        sent.map(T::intern)
    }
}
