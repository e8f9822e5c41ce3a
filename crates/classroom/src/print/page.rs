//! Pages that need nothing beside them: no script, no link, and the font inside.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value, context};

use crate::Papers;
use crate::marking::KINDS;
use crate::messages::say_count;

/// How `page.html` starts.
const SIGNATURE: &[u8] = b"<!doctype html><!-- Semmai -->";

/// Whatever a template is given, it escapes, because its name ends in `.html`.
static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    for (name, source) in [
        ("page.html", include_str!("../../templates/page.html")),
        ("page.css", include_str!("../../templates/page.css")),
        ("report.html", include_str!("../../templates/report.html")),
        ("copies.html", include_str!("../../templates/copies.html")),
        ("worksheet.html", include_str!("../../templates/worksheet.html")),
    ] {
        templates.add_template(name, source).expect("the templates are well formed");
    }
    let font = BASE64_STANDARD.encode(include_bytes!("../../templates/noto-sans-tamil.woff2"));
    templates.add_global("font", Value::from_safe_string(font));
    templates.add_global("kinds", Serde(KINDS));
    templates
});

impl Papers {
    pub(super) fn render(&self, template: &str, context: Value) -> Vec<u8> {
        let language = self.language;
        let say = move |id: &str, count: Option<u32>| say_count(language, id, count.unwrap_or(0));
        let (say, class) = (Value::from_function(say), self.class.name.as_str());
        let context = context!(say, class, language => language.code(), ..context);
        let page = TEMPLATES.get_template(template).and_then(|template| template.render(context));
        page.expect("the templates fit what they are given").into()
    }
}

/// Whether a file is a worksheet or some other page that was made here.
pub fn is_our_page(path: &Path) -> bool {
    let mut start = [0; SIGNATURE.len()];
    path.extension().is_some_and(|extension| extension == "html")
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == SIGNATURE
}
