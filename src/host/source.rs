//! Wraps a host's shader in ours.
//!
//! A macro renames the host's `main`, and a `main` of ours at the end of the source calls it. So
//! there is no call for the host to forget, and nothing that it does afterwards to go unseen.

/// Built-in outputs that a pick cannot honour. Each becomes an undeclared name, which puts the
/// remedy in the compiler's log, and only where the preprocessor leaves the output in use.
const REFUSED: [(&str, &str); 3] = [
    ("gl_ClipDistance", "call_glpick_clip_in_place_of_gl_ClipDistance"),
    ("gl_CullDistance", "glpick_does_not_support_gl_CullDistance"),
    ("gl_FragDepth", "glpick_does_not_support_gl_FragDepth"),
];

/// What goes around a host's shader.
pub(super) struct Wrapper<'a> {
    /// The version line and default precisions, for a source that has no version line.
    pub head: &'a str,
    /// Whether the program has clip distances.
    pub clips: bool,
    /// Declarations that the host's code may use.
    pub before: &'a str,
    /// Our `main`.
    pub after: &'a str,
}

impl Wrapper<'_> {
    /// The whole shader. In a compiler's log, the host's lines keep their numbers.
    pub fn around(&self, source: &str) -> String {
        let (version_end, extensions_end) = preamble(source);
        let lines: Vec<&str> = source.lines().collect();
        let (version, precisions) = self.head.split_once('\n').unwrap_or_default();
        let mut text: Vec<String> = lines[..version_end].iter().map(|&line| line.into()).collect();
        if version_end == 0 {
            text.push(version.into());
        }
        text.extend(["#define GLPICK 1".into(), "#define main glpick_host_main".into()]);
        text.extend(self.clips.then(|| "#define GLPICK_CLIPS 1".into()));
        text.extend(REFUSED.map(|(output, remedy)| format!("#define {output} {remedy}")));
        text.push(format!("#line {}", version_end + 1));
        text.extend(lines[version_end..extensions_end].iter().map(|&line| line.into()));
        text.extend((version_end == 0).then(|| precisions.into()));
        text.extend([self.before.into(), format!("#line {}", extensions_end + 1)]);
        text.extend(lines[extensions_end..].iter().map(|&line| line.into()));
        text.extend(["\n#undef main".into(), "#line 1 1".into()]);
        text.extend(REFUSED.map(|(output, _)| format!("#undef {output}")));
        text.push(self.after.into());
        text.join("\n")
    }
}

/// The version directive of a source, if it has one.
pub(super) fn version(source: &str) -> Option<String> {
    let line = preamble(source).0.checked_sub(1)?;
    without_comments(source).lines().nth(line).map(str::to_owned)
}

/// Whether the code, comments aside, holds this text.
pub(super) fn mentions(source: &str, name: &str) -> bool {
    without_comments(source).contains(name)
}

/// How many lines must come before a macro of ours, and how many before a declaration: those up to
/// `#version`, and those up to the last `#extension` and out of any `#if` or comment around it.
fn preamble(source: &str) -> (usize, usize) {
    let (mut version_end, mut extensions_end) = (0, 0);
    let (mut nesting, mut open) = (0, false);
    for (line, count) in without_comments(source).lines().zip(1..) {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
        match directive.split(|letter: char| !letter.is_ascii_alphabetic()).next() {
            Some("version") => (version_end, open) = (count, true),
            Some("extension") => open = true,
            Some("if" | "ifdef" | "ifndef") => nesting += 1,
            Some("endif") => nesting -= 1,
            _ => {}
        }
        if open && nesting == 0 && !line.ends_with(COMMENT_GOES_ON) {
            (extensions_end, open) = (count, false);
        }
    }
    (version_end, extensions_end.max(version_end))
}

/// Ends a line whose block comment does not end with it. It is white space to GLSL.
const COMMENT_GOES_ON: char = '\x0B';

/// The source with its comments blanked, line for line.
fn without_comments(mut source: &str) -> String {
    let mut code = String::with_capacity(source.len());
    while let Some((before, after)) = source.split_once('/') {
        code.push_str(before);
        source = if let Some(comment) = after.strip_prefix('/') {
            code.push(' ');
            &comment[comment.find('\n').unwrap_or(comment.len())..]
        } else if let Some(comment) = after.strip_prefix('*') {
            let (comment, rest) = comment.split_once("*/").unwrap_or((comment, ""));
            code.extend(comment.matches('\n').flat_map(|_| [COMMENT_GOES_ON, '\n']));
            code.push(' ');
            rest
        } else {
            code.push('/');
            after
        };
    }
    code + source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarations_go_after_the_extensions_and_outside_conditions_and_comments() {
        for (source, expected) in [
            ("void main() {}", (0, 0)),
            ("#version 330\nin vec3 a;", (1, 1)),
            ("/* #version 100\n*/\n  # version 300 es\n// #extension X : enable\n", (3, 3)),
            ("#version 330\n#ifdef X\n#extension X : enable\n#endif\n#if 1\n#endif", (1, 4)),
            ("#version 330\r\n#extension X : enable /* why\r\n*/\r\nfloat x = 1.0 / 2.0;", (1, 3)),
        ] {
            assert_eq!(preamble(source), expected, "{source}");
        }
    }
}
