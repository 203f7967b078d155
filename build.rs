//! Turns `locales/*.txt` into the message catalogue. A message that is missing from a language, unknown, or has other
//! placeholders than the English one fails the build.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fmt::Write,
    fs,
    path::Path,
};

type Catalogue = BTreeMap<String, String>;

fn read(code: &str) -> Result<Catalogue, Box<dyn Error>> {
    let text = fs::read_to_string(format!("locales/{code}.txt"))?;
    let mut catalogue = Catalogue::new();
    for line in
        text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
    {
        let (key, message) = line.split_once('=').ok_or(format!("locales/{code}.txt: no = in: {line}"))?;
        if catalogue.insert(key.trim().to_owned(), message.trim().to_owned()).is_some() {
            return Err(format!("locales/{code}.txt: {key} is there twice").into());
        }
    }
    Ok(catalogue)
}

/// A message's placeholders, and how many entries it has if it is a list.
fn outline(message: &str) -> (BTreeSet<char>, usize) {
    (message.split('{').skip(1).filter_map(|rest| rest.chars().next()).collect(), message.matches('¦').count())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        codes.extend(entry?.file_name().to_string_lossy().strip_suffix(".txt").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let english = read("en")?;
    // `scripts/build` puts the Boot messages into the page that shows before any Rust runs.
    let keys: Vec<&str> = english.keys().map(String::as_str).filter(|key| !key.starts_with("Boot")).collect();
    let mut out = format!("#[derive(Clone, Copy, Debug)]\npub(crate) enum Msg {{ {} }}\n", keys.join(", "));
    writeln!(out, "const CATALOGUES: [(&str, &str); {}] = [", codes.len())?;
    for code in &codes {
        let catalogue = read(code)?;
        for key in english.keys().chain(catalogue.keys()) {
            let [theirs, ours] =
                [&catalogue, &english].map(|messages| messages.get(key).map(|message| outline(message)));
            if theirs != ours {
                return Err(format!("locales/{code}.txt: {key} is missing, unknown or has other placeholders").into());
            }
        }
        let messages: Vec<&str> = keys.iter().map(|&key| catalogue[key].as_str()).collect();
        writeln!(out, "({code:?}, {:?}),", messages.join("\n"))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), out + "];\n")?)
}
