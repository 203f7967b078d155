//! The screen after a panic. It is plain links, since the program cannot be trusted to run again.

use leptos::prelude::{document, window};

use super::{dom, files, storage};
use crate::words::Msg;

pub(crate) fn install() {
    std::panic::set_hook(Box::new(|panic| {
        dom::call(&dom::get(&window(), "console"), "error", &[panic.to_string().into()]);
        show();
    }));
}

fn show() -> Option<()> {
    let screen = document().create_element("main").ok()?;
    screen.set_class_name("boot");
    screen.set_attribute("role", "alert").ok()?;
    document().body()?.replace_children_with_node_1(&screen);
    let add = |element: web_sys::Element, class: &str, message: Msg| {
        element.set_class_name(class);
        element.set_text_content(Some(message.text()));
        screen.append_child(&element).ok().map(|_| element)
    };
    add(document().create_element("h1").ok()?, "", Msg::CrashTitle);
    add(document().create_element("p").ok()?, "", Msg::CrashText);
    add(document().create_element("a").ok()?, "button primary", Msg::CrashRestart)?.set_attribute("href", "./").ok()?;
    add(files::download_link(files::EXPORT_NAME, &storage::emergency_export())?, "button", Msg::ExportAll).map(drop)
}
