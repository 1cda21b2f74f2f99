//! Tells the student what has changed for them.

use crate::plan::{Plan, TaskChange};

const MAX_FILES_NAMED: usize = 20;

/// `backup` is a folder, and `outdated` has the ids of the passes that an older check gave.
pub(crate) fn of(plan: &Plan, backup: &str, outdated: &[String]) -> String {
    let ids = |wanted: TaskChange| {
        Vec::from_iter(plan.tasks.iter().filter(|(_, it)| *it == wanted).map(|(id, _)| id.clone()))
    };
    let changed = plan.tasks.iter().filter_map(|(id, task)| match task {
        TaskChange::Changed(starter) => Some(format!("{id:33}{starter}")),
        _ => None,
    });
    let mut summary = list("New exercises", ids(TaskChange::New));
    summary += &list(
        "You had not begun these, so they have their new starters",
        ids(TaskChange::Refreshed),
    );
    summary += &list(
        "These tasks changed. Your answers are as they were, so read each new task",
        changed.collect(),
    );
    summary += &list(
        "These passes need checking again, which `cargo course` does next time",
        outdated.to_vec(),
    );
    let mut kept = Vec::from_iter(plan.to_back_up.iter().take(MAX_FILES_NAMED).cloned());
    let more = plan.to_back_up.len() - kept.len();
    kept.extend((more > 0).then(|| format!("and {more} more")));
    let heading = "These files were replaced or removed. Any change of yours to them is kept in";
    summary + &list(&format!("{heading} {backup}"), kept)
}

fn list(heading: &str, lines: Vec<String>) -> String {
    let lines: String = lines.iter().map(|line| format!("  {}\n", line.escape_debug())).collect();
    if lines.is_empty() { lines } else { format!("\n{heading}:\n{lines}") }
}
