//! Writes the C headers.

use glpick_capi::table::{OWN_CALLS, Row, TOPICS};

use crate::{names, rows};

pub fn glpick_h() -> String {
    let mut text = String::new();
    for row in OWN_CALLS.rows {
        text += &format!("\n/*{} */\n{}", row.doc.join("\n *"), declaration("", row));
    }
    for topic in TOPICS {
        text += &format!("\n/* {} */\n", topic.title);
        text.extend(
            topic.rows.iter().map(|row| format!("GLPICK_DIRECT {}", declaration("glpick_", row))),
        );
    }
    include_str!("glpick.h.in")
        .replace("@VERSION@", &glpick_capi::api::VERSION.to_string())
        .replace("@DECLARATIONS@", &text)
}

pub fn compat_h() -> String {
    let mut routes = String::new();
    for topic in TOPICS {
        routes += &format!("\n/* {} */\n", topic.title);
        for row in topic.rows {
            for name in names(row) {
                let route = format!("#undef {name}\n#define {name} glpick_{}\n", row.name);
                routes += &if name == "glGetString" {
                    format!("#ifndef __glad_h_ /* whose loader assigns to it */\n{route}#endif\n")
                } else {
                    route
                };
            }
        }
    }
    let mut glew = String::new();
    for row in rows().filter(|row| !row.name.starts_with("glu")) {
        for name in names(row) {
            glew += &format!("#define GLPICK__glew{} 0, glpick_{}\n", &name[2..], row.name);
        }
    }
    include_str!("compat.h.in").replace("@NAMES@", &routes).replace("@GLEW@", &glew)
}

fn declaration(prefix: &str, row: &Row) -> String {
    let parameters: Vec<_> =
        row.parameters.iter().map(|(name, kind)| c_type(kind) + c_name(name)).collect();
    let parameters = if parameters.is_empty() { "void".to_owned() } else { parameters.join(", ") };
    format!("{}GLPICK_CALL {prefix}{}({parameters});\n", c_type(row.result), row.name)
}

fn c_name(rust: &str) -> &str {
    if rust == "kind" { "type" } else { rust }
}

/// The C spelling of a type, ready for a name to follow it.
fn c_type(rust: &str) -> String {
    if let Some(target) = rust.strip_prefix("*mut ") {
        return c_type(target) + "*";
    }
    match rust.strip_prefix("*const ") {
        Some(target) if target.starts_with('*') => c_type(target) + "const *",
        Some(target) => format!("const {}*", c_type(target)),
        None => format!("{} ", c_scalar(rust)),
    }
}

fn c_scalar(rust: &str) -> &str {
    match rust {
        "" | "c_void" => "void",
        "c_char" => "char",
        "GLbyte" => "signed char",
        "GLubyte" | "GLboolean" => "unsigned char",
        "GLshort" => "short",
        "GLushort" => "unsigned short",
        "GLint" | "GLsizei" | "c_int" => "int",
        "GLuint" | "GLenum" | "GLbitfield" => "unsigned",
        "c_ulong" => "unsigned long",
        "GLfloat" => "float",
        "GLdouble" => "double",
        "GLintptr" | "GLsizeiptr" => "ptrdiff_t",
        "usize" => "size_t",
        "GLUquadric" => "GLPICK_TAG GLUquadric",
        "GLUnurbs" => "GLPICK_TAG GLUnurbs",
        ours if ours.starts_with("Glpick") => ours,
        other => panic!("no C spelling for {other}"),
    }
}
