//! Reads which paths each source file mentions. Test code is left out, since it may use anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, ItemUse, UseTree, Visibility};

/// A path in segments. One into this crate starts with `crate`.
pub type Path = Vec<String>;

/// Every file of the library other than `lib.rs`, by its module's path.
pub struct Source {
    pub files: BTreeMap<Path, File>,
}

#[derive(Default)]
pub struct File {
    module: Path,
    children: Vec<String>,
    /// What the file imports or names. A name that it only passes on is not among these.
    pub mentions: Vec<Path>,
    /// Where each name that it passes on comes from.
    pub re_exports: BTreeMap<String, Path>,
    /// The structs, enums, traits and aliases that it defines.
    pub types: Vec<String>,
    /// The first segment of every path in the file.
    names_used: BTreeSet<String>,
}

impl Source {
    pub fn read() -> Self {
        let mut files = BTreeMap::new();
        let mut to_read = vec![vec!["crate".to_string()]];

        while let Some(module) = to_read.pop() {
            let file = File::read(module.clone());
            to_read.extend(file.children.iter().map(|child| extended(&module, child)));

            if module.len() > 1 {
                files.insert(module, file);
            }
        }

        Self { files }
    }

    /// The file that defines what `path` names, if that is in this crate.
    pub fn home_of(&self, path: &[String]) -> Option<Path> {
        let depth = (1..=path.len()).rfind(|&depth| self.files.contains_key(&path[..depth]))?;
        let (module, rest) = path.split_at(depth);

        match rest
            .first()
            .and_then(|name| self.files[module].re_exports.get(name))
        {
            Some(original) => self.home_of(original),
            None => Some(module.to_vec()),
        }
    }
}

impl File {
    fn read(module: Path) -> Self {
        let stem = format!(
            "{}/src/{}",
            env!("CARGO_MANIFEST_DIR"),
            module[1..].join("/")
        );
        let text = [".rs", "/mod.rs", "lib.rs"]
            .iter()
            .find_map(|ending| fs::read_to_string(format!("{stem}{ending}")).ok())
            .unwrap_or_else(|| panic!("there is no file for {stem}"));
        let syntax = syn::parse_file(&text).unwrap();

        let children = syntax.items.iter().filter_map(|item| match item {
            Item::Mod(child) if !is_for_tests(&child.attrs) && child.content.is_none() => {
                Some(child.ident.to_string())
            }
            _ => None,
        });

        let mut file = Self {
            module,
            children: children.collect(),
            ..Self::default()
        };
        file.visit_file(&syntax);

        for (name, path) in &file.re_exports {
            if file.names_used.contains(name) {
                file.mentions.push(path.clone());
            }
        }

        file
    }

    /// Spells out a path that starts from this module.
    fn absolute(&self, path: Path) -> Path {
        let is_relative =
            ["self", "super"].contains(&&*path[0]) || self.children.contains(&path[0]);
        if !is_relative {
            return path;
        }

        let mut absolute = self.module.clone();
        for segment in path {
            match segment.as_str() {
                "self" => {}
                "super" => drop(absolute.pop()),
                _ => absolute.push(segment),
            }
        }

        absolute
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Struct(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.types.extend(name.map(ToString::to_string));

        visit::visit_item(self, item);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if !is_for_tests(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        for (name, path) in leaves(&item.tree, &[]) {
            let path = self.absolute(path);

            match item.vis {
                Visibility::Inherited => self.mentions.push(path),
                _ => drop(self.re_exports.insert(name, path)),
            }
        }
    }

    /// `pub(super)` and its like import nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.names_used.insert(path.segments[0].ident.to_string());

        // A path of one segment is a local name, or was imported.
        if path.segments.len() > 1 {
            let segments = path
                .segments
                .iter()
                .map(|segment| segment.ident.to_string());
            self.mentions.push(self.absolute(segments.collect()));
        }

        visit::visit_path(self, path);
    }
}

/// Each name that a `use` brings in, with its path.
fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<(String, Path)> {
    let leaf = |name: &syn::Ident, original: &syn::Ident| match original.to_string().as_str() {
        "self" => vec![(name.to_string(), prefix.to_vec())],
        original => vec![(name.to_string(), extended(prefix, original))],
    };

    match tree {
        UseTree::Path(path) => leaves(&path.tree, &extended(prefix, &path.ident.to_string())),
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|tree| leaves(tree, prefix))
            .collect(),
        UseTree::Name(name) => leaf(&name.ident, &name.ident),
        UseTree::Rename(rename) => leaf(&rename.rename, &rename.ident),
        UseTree::Glob(_) => vec![("*".into(), prefix.to_vec())],
    }
}

fn extended(path: &[String], segment: &str) -> Path {
    [path, &[segment.into()]].concat()
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let condition = attribute.parse_args::<syn::Ident>();
        attribute.path().is_ident("cfg") && condition.is_ok_and(|condition| condition == "test")
    })
}
