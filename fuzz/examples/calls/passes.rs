//! What must hold of every selection and every feedback pass.

use glpick::MAX_NAME_DEPTH;
use glpick::legacy::{Context, FeedbackToken, FeedbackType, RenderMode};

const FEEDBACK_BUFFER_TYPE: u32 = 0x0DF2;
const SELECTION_BUFFER_SIZE: u32 = 0x0DF4;

/// `glRenderMode`, with a look at the pass that it ends.
pub fn change_mode(gl: &mut Context, mode: RenderMode) {
    let left = gl.get_render_mode();
    match (left, gl.render_mode(mode)) {
        (_, 0) => {}
        (RenderMode::Select, count) => check_records(gl, count),
        (RenderMode::Feedback, -1) => {}
        (RenderMode::Feedback, count) => check_tokens(gl, count),
        (_, count) => panic!("rendering returned {count}"),
    }
}

fn check_records(gl: &mut Context, count: i32) {
    let room = gl.get(SELECTION_BUFFER_SIZE).unwrap()[0] as usize;
    let hits = gl.hits().unwrap();
    assert_eq!(count, if hits.words_needed() > room { -1 } else { hits.len() as i32 });
    assert!(hits.words().take(room).eq(gl.selection().iter().copied()));
    for hit in hits.iter() {
        assert!(hit.min_depth.word() <= hit.max_depth.word() && hit.names.len() <= MAX_NAME_DEPTH);
    }
}

fn check_tokens(gl: &mut Context, count: i32) {
    let kind = gl.get(FEEDBACK_BUFFER_TYPE).unwrap()[0] as u32;
    let vertex = [2, 3, 7, 11, 12][(kind - FeedbackType::Xy.to_gl()) as usize];
    let mut values = gl.feedback();
    assert_eq!(values.len(), count as usize);
    while let [token, rest @ ..] = values {
        let length = match FeedbackToken::from_gl(*token as u32).unwrap() {
            FeedbackToken::PassThrough => 1,
            FeedbackToken::Line | FeedbackToken::LineReset => 2 * vertex,
            FeedbackToken::Polygon => {
                assert!(rest[0] >= 3.0);
                1 + rest[0] as usize * vertex
            }
            _ => vertex,
        };
        values = &rest[length..];
    }
}
