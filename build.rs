//! Has Cargo rebuild when a file is added to a folder that is compiled in, such as a new language.

fn main() {
    for folder in ["assets/locales", "src/web/page", "src/sandbox/page/files"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
