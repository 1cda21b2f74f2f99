//! Which paths an answer names, followed through its `use` lines. This keeps the library's `Life`
//! apart from a `Life` of the student's own.

use crate::source::{is_name, words};

const DEFINING_WORDS: [&str; 10] =
    ["struct", "enum", "type", "trait", "mod", "fn", "const", "static", "let", "mut"];

type Segments<'a> = Vec<&'a str>;

/// The first of these names or paths that `source` uses, outside its comments, strings and tests.
pub(super) fn first_used<'w>(source: &str, wanted: &[&'w str]) -> Option<&'w str> {
    let source = words(source);
    let code = without_tests(&as_strs(&source));
    let paths = paths_in(&code);
    wanted.iter().copied().find(|wanted| {
        if wanted.contains("::") {
            let wanted: Segments = wanted.split("::").collect();
            paths.iter().any(|path| has_run(path, &wanted))
        } else {
            has_run(&code, &as_strs(&words(wanted)))
        }
    })
}

fn as_strs(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}

fn has_run(whole: &[&str], part: &[&str]) -> bool {
    !part.is_empty() && whole.windows(part.len()).any(|it| it == part)
}

/// A test may compare an answer with the library's.
fn without_tests<'a>(mut words: &[&'a str]) -> Vec<&'a str> {
    let mut code = Vec::new();
    loop {
        words = match words {
            ["#", "[", "test", "]", item @ ..]
            | ["#", "[", "cfg", "(", "test", ")", "]", "mod", item @ ..] => after_braces(item),
            [word, rest @ ..] => {
                code.push(*word);
                rest
            }
            [] => return code,
        };
    }
}

fn after_braces<'w, 'a>(words: &'w [&'a str]) -> &'w [&'a str] {
    let mut depth = 0;
    let end = words.iter().position(|&word| {
        depth += i32::from(word == "{") - i32::from(word == "}");
        word == "}" && depth == 0
    });
    end.map_or(&[], |end| &words[end + 1..])
}

/// All that each path could stand for. An import that nothing uses may be there for a test alone,
/// and is left out.
fn paths_in<'a>(code: &[&'a str]) -> Vec<Segments<'a>> {
    let (mut imports, mut rest) = (Vec::new(), Vec::new());
    for statement in code.split(|word| *word == ";") {
        let (before, tree) = split_at_import(statement);
        rest.extend(before.iter().chain(&[";"]));
        for (name, path) in leaves(tree) {
            if name == "*" || matches!(before, [.., "pub" | ")"]) {
                rest.extend([name, ";"]);
            }
            imports.push((name, path));
        }
    }
    let is_used = |name| rest.contains(name) || imports.iter().any(|it| it.1.first() == Some(name));
    let imported = imports.iter().filter(|(name, _)| is_used(name)).map(|(_, path)| path.clone());

    let runs = rest.chunk_by(|a, b| [".", "::"].contains(a) || (is_name(a) && *b == "::"));
    // After a dot comes a field or a method.
    let written = runs
        .filter(|run| is_name(run[0]) || run[0] == "::")
        .map(|run| run.iter().copied().filter(|word| is_name(word)).collect::<Segments>());
    let scope = Scope::of(code, &imports);
    written.chain(imported).flat_map(|path| scope.meanings(&path)).collect()
}

/// What the first name of a path can stand for. The whole file counts as one scope.
struct Scope<'a> {
    /// Each imported name, or `*`, with the path that it stands for.
    imports: Vec<(&'a str, Segments<'a>)>,
    own_names: Vec<&'a str>,
}

impl<'a> Scope<'a> {
    fn of(code: &[&'a str], imports: &[(&'a str, Segments<'a>)]) -> Self {
        let definitions = code.windows(2).filter(|pair| DEFINING_WORDS.contains(&pair[0]));
        let own_names = definitions.map(|pair| pair[1]).collect();
        let mut scope = Self { imports: Vec::new(), own_names };
        for (name, path) in imports {
            // The last is the most exact.
            scope.imports.extend(scope.meanings(path).pop().map(|path| (*name, path)));
        }
        scope
    }

    /// The path as it is written, then by way of each `*`, then by way of its own import.
    fn meanings(&self, path: &[&'a str]) -> Vec<Segments<'a>> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let imported_as = |name| self.imports.iter().filter(move |it| it.0 == name).map(|it| &it.1);
        let globs = imported_as("*").filter(|_| !self.own_names.contains(first));
        let by_glob = globs.map(|module| [module, path].concat());
        let by_name = imported_as(first).map(|whole| [whole, rest].concat());
        [path.to_vec()].into_iter().chain(by_glob).chain(by_name).collect()
    }
}

/// What comes before the statement's import, and the tree of that import, if it has one.
fn split_at_import<'w, 'a>(statement: &'w [&'a str]) -> (&'w [&'a str], &'w [&'a str]) {
    let import_at = |at| match statement.split_at(at) {
        (_, ["use", "<", ..]) => None,
        (before, ["use", tree @ ..] | ["extern", "crate", tree @ ..]) => Some((before, tree)),
        _ => None,
    };
    (0..statement.len()).find_map(import_at).unwrap_or((statement, &[]))
}

/// Each name that a `use` tree brings in, with its path.
fn leaves<'a>(tree: &[&'a str]) -> Vec<(&'a str, Segments<'a>)> {
    let (mut leaves, mut path, mut open_braces) = (Vec::new(), Segments::new(), Vec::new());
    let (mut name, mut is_alias) = (None, false);
    for &word in tree.iter().chain(&[","]) {
        match word {
            "{" => open_braces.push(path.len()),
            "," | "}" => {
                leaves.extend(name.take().map(|name| (name, path.clone())));
                path.truncate(open_braces.last().copied().unwrap_or(0));
                is_alias = false;
                if word == "}" {
                    open_braces.pop();
                }
            }
            "::" => name = None,
            "as" => is_alias = true,
            "self" => name = path.last().copied(),
            _ => {
                name = Some(word);
                path.extend(name.filter(|_| !is_alias && word != "*"));
            }
        }
    }
    leaves
}
