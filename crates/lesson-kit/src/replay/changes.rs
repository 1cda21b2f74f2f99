//! Says in a few short lines how a state differs from the one that a file expects.

use crate::data::{Data, path_to};
use crate::{compare, text};

const MOST_LINES: usize = 8;
const LONGEST_VALUE: usize = 36;

/// Adds a line for each innermost value that has changed.
pub(super) fn between(path: &str, old: &Data, new: Option<&Data>, lines: &mut Vec<String>) {
    let Some(new) = new else { return lines.push(format!("{path}: no longer there")) };
    if compare::holds(path, old, new, &[]) {
        return;
    }
    if let Some(fields) = old.fields()
        && fields.iter().any(|(name, _)| new.field(name).is_some())
    {
        let each = |(name, old): &(String, Data)| {
            between(&path_to(path, name), old, new.field(name), lines);
        };
        return fields.iter().for_each(each);
    }
    match old.items().zip(new.items()) {
        Some((olds, news)) if olds.len() != news.len() => {
            lines.push(format!("{path}: {} → {} items", olds.len(), news.len()));
        }
        Some((olds, news)) if olds.len() > 2 || olds.iter().any(|it| it.number().is_none()) => {
            for (place, (old, new)) in olds.iter().zip(news).enumerate() {
                between(&format!("{path}[{place}]"), old, Some(new), lines);
            }
        }
        _ => {
            let [was, is] = [old, new].map(|it| it.clone().with_decimals(2, true).to_string());
            let shown = if was == is { [old.to_string(), new.to_string()] } else { [was, is] };
            let [was, is] = shown.map(|it| text::abridged(&it, LONGEST_VALUE));
            lines.push(format!("{path}: {was} → {is}"));
        }
    }
}

pub(super) fn summary(lines: &[String]) -> String {
    let shown = lines.iter().take(MOST_LINES).map(|line| text::printable(line));
    let more = (lines.len() > MOST_LINES).then(|| format!("and {} more", lines.len() - MOST_LINES));
    shown.chain(more).map(|line| format!("    {line}\n")).collect()
}
