//! The shape of JSON text, without parsing it.

/// How deep the brackets go.
pub(super) fn depth(json: &str) -> usize {
    structure(json).filter_map(|(_, depth)| depth).max().unwrap_or(0)
}

/// Each character of JSON text with the brackets open round it, its own included; `None` inside strings.
fn structure(json: &str) -> impl Iterator<Item = (char, Option<usize>)> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    json.chars().map(move |letter| {
        in_string ^= letter == '"' && !escaped;
        escaped = in_string && letter == '\\' && !escaped;
        depth += usize::from(!in_string && matches!(letter, '[' | '{'));
        let here = (!in_string).then_some(depth);
        depth = depth.saturating_sub(usize::from(!in_string && matches!(letter, ']' | '}')));
        (letter, here)
    })
}

/// Breaks lines down to one a turn and one a player. serde_json's own indenting gives every number a line.
pub(super) fn indented(json: &str) -> String {
    const DEEPEST: usize = 4;
    let mut out = String::with_capacity(json.len() * 5 / 4);
    let new_line = |out: &mut String, depth: usize| {
        out.truncate(out.trim_end().len());
        out.push('\n');
        out.extend(std::iter::repeat_n("  ", depth));
    };
    for (letter, depth) in structure(json) {
        let depth = depth.filter(|&depth| depth <= DEEPEST);
        if let (']' | '}', Some(depth)) = (letter, depth) {
            if out.trim_end().ends_with(['[', '{']) {
                out.truncate(out.trim_end().len())
            } else {
                new_line(&mut out, depth - 1)
            }
        }
        out.push(letter);
        match (letter, depth) {
            ('[' | '{' | ',', Some(depth)) => new_line(&mut out, depth),
            (':', Some(_)) => out.push(' '),
            _ => {}
        }
    }
    out + "\n"
}
