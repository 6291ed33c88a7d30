//! Writes `pickers.h`.

use std::path::Path;

use cbindgen::{Builder, Config, DocumentationStyle, Language, Style};

pub fn pickers_h() -> String {
    let config = Config {
        language: Language::C,
        header: Some(include_str!("pickers.h.in").to_owned()),
        include_guard: Some("GLPICK_PICKERS_H".to_owned()),
        sys_includes: ["stddef.h", "stdint.h"].map(String::from).into(),
        includes: vec!["glpick.h".to_owned()],
        no_includes: true,
        cpp_compat: true,
        usize_is_size_t: true,
        style: Style::Type,
        documentation_style: DocumentationStyle::Doxy,
        line_length: 100,
        tab_width: 4,
        ..Config::default()
    };
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/pickers/mod.rs");
    let bindings = Builder::new().with_config(config).with_src(source).generate();
    let mut text: Vec<u8> = Vec::new();
    bindings.expect("the source is in the repository").write(&mut text);
    String::from_utf8_lossy(&text).into_owned()
}
