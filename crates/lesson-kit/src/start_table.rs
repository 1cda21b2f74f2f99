use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::data::{Data, Fields};
use crate::wire::{Intern, Name};
use crate::{Refusal, text};

/// A `[start]` table for any state that derives `Deserialize`. It gives only the fields that differ
/// from the usual start, in the form that `course replay` prints them.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct StartTable(serde_json::Map<String, serde_json::Value>);

impl StartTable {
    /// `usual`, with the fields that the table gives.
    pub fn over<State: Serialize + DeserializeOwned>(self, usual: State) -> Result<State, Refusal> {
        let mut state = Data::of(&usual);
        let build = |state: &Data| State::deserialize(state.clone()).map_err(|it| it.to_string());
        let mut built = usual;
        // One at a time, so that a refusal can name its field.
        for (name, value) in self.0 {
            *field_of(&mut state, &name).map_err(|why| refusal("start", &why))? =
                merged(state.field(&name), Data::of(&value)).map_err(|why| refusal(&name, &why))?;
            built = build(&state).map_err(|why| refusal(&name, &why))?;
        }
        Ok(built)
    }
}

fn refusal(field: &str, why: &str) -> Refusal {
    Refusal::new(Name::intern(field.to_owned()), format!("cannot be used: {why}"))
}

fn field_of<'a>(table: &'a mut Data, name: &str) -> Result<&'a mut Data, String> {
    let (Data::Table(fields) | Data::Variant(fields)) = table else {
        return Err("the state is not a struct".to_owned());
    };
    match fields.iter().position(|(other, _)| other.to_lowercase() == name) {
        Some(place) => Ok(&mut fields[place].1),
        None => Err(text::unknown("field", name, &Vec::from_iter(fields.iter().map(|it| &it.0)))),
    }
}

/// A struct keeps the fields that are not given. Anything else is replaced whole.
fn merged(usual: Option<&Data>, given: Data) -> Result<Data, String> {
    // A table of one field may be an enum, and what is given another of its variants.
    let is_same_struct = |usual: &Fields, given: &Fields| {
        usual.len() > 1 || usual.iter().zip(given).any(|(a, b)| a.0.to_lowercase() == b.0)
    };
    match (usual, given.fields()) {
        (Some(usual @ (Data::Table(fields) | Data::Variant(fields))), Some(given))
            if is_same_struct(fields, given) =>
        {
            let mut table = usual.clone();
            for (name, value) in given {
                *field_of(&mut table, name)? = merged(usual.field(name), value.clone())?;
            }
            Ok(table)
        }
        _ => Ok(given),
    }
}
