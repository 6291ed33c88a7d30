//! Writes the manual's table of calls.

use glpick_capi::table::{Class, Reach, Row, TOPICS};

use crate::names;

const OUTCOMES: [&str; 5] =
    ["handled", "passed on", "passed on, but on ES accepted", "accepted", "reported"];

fn outcome(row: &Row) -> &'static str {
    match (row.class, row.handled, row.reach) {
        (Class::Reported | Class::Unfollowed, ..) => "reported",
        (_, true, _) => "handled",
        (_, false, Reach::All) => "passed on",
        (_, false, Reach::Desktop) => "passed on, but on ES accepted",
        _ => "accepted",
    }
}

pub fn calls_md() -> String {
    let mut text = String::new();
    for topic in TOPICS {
        text += &format!("\n## {}\n| outcome | calls |\n|---|---|\n", topic.title);
        for wanted in OUTCOMES {
            let rows = topic.rows.iter().filter(|row| outcome(row) == wanted);
            let calls: Vec<_> = rows.flat_map(names).map(|name| format!("`{name}`")).collect();
            if !calls.is_empty() {
                text += &format!("| {wanted} | {} |\n", calls.join(" "));
            }
        }
    }
    include_str!("calls.md.in").replace("@TABLES@\n", &text)
}
