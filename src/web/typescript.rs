//! Writes `page/protocol.d.ts` from the Rust types and the page's messages, and keeps it current.
//!
//! After a change to either, run `UPDATE_TYPES=1 cargo test typescript`.

use std::{env, fs};

use itertools::Itertools;
use regex::Regex;
use ts_rs::{Config, TS, TypeVisitor};

use super::assets::PAGE_MESSAGES;
use super::frames::{ServerFrame, SignInAnswer};
use super::protocol::PageFrame;
use super::sign_in::SignInProof;
use crate::model::Language;
use crate::text::templates;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/page/protocol.d.ts");
const HEADER: &str = "// Written by `src/web/typescript.rs`. Do not edit it.";

/// Collects the declaration of a type, and those of all the types in it.
struct Declarations {
    config: Config,
    found: Vec<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_built_in = T::output_path().is_none();
        if is_built_in {
            return;
        }

        let comment = T::docs().unwrap_or_default();
        let declaration = format!("{comment}export {}", T::decl(&self.config));

        if !self.found.contains(&declaration) {
            self.found.push(declaration);
            T::visit_dependencies(self);
        }
    }
}

fn types() -> String {
    let mut declarations = Declarations {
        config: Config::new().with_large_int("number"),
        found: Vec::new(),
    };

    declarations.visit::<PageFrame>();
    declarations.visit::<ServerFrame>();
    declarations.visit::<SignInProof>();
    declarations.visit::<SignInAnswer>();

    // The ending only tells these types from the core's, which the page does not have.
    let declarations = declarations.found.iter().sorted().join("\n\n");
    declarations.replace("Json", "")
}

/// Each message with its arguments, so that the type checker finds a wrong one.
fn messages() -> String {
    let argument = Regex::new(r"\{\$([a-z_]+)\}").unwrap();

    let line = |(id, template): (&str, String)| {
        let names = argument.captures_iter(&template).map(|it| it[1].to_owned());
        let fields = names
            .unique()
            .map(|name| format!("{name}: string | number"));

        match fields.collect_vec().as_slice() {
            [] => format!("  \"{id}\": [];"),
            fields => format!("  \"{id}\": [{{ {} }}];", fields.join("; ")),
        }
    };
    let templates = templates(Language::ENGLISH, PAGE_MESSAGES).into_iter();

    format!(
        "export type Messages = {{\n{}\n}};",
        templates.map(line).join("\n")
    )
}

#[test]
fn the_pages_typescript_is_current() {
    let whole = [HEADER, &types(), &messages()].join("\n\n");
    let wanted: String = whole
        .lines()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect();

    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &wanted).unwrap();
    }

    assert!(
        fs::read_to_string(FILE).unwrap() == wanted,
        "run `UPDATE_TYPES=1 cargo test typescript`"
    );
}
