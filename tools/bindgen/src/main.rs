//! Writes the JavaScript glue for a WebAssembly module: `bindgen-runner MODULE.wasm OUT_DIR`.
//!
//! It builds far sooner than `wasm-bindgen-cli`, and `Cargo.lock` keeps it at the library's version.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir] = arguments.as_slice() else {
        return Err("usage: bindgen-runner MODULE.wasm OUT_DIR".into());
    };
    Ok(Bindgen::new().input_path(module).web(true)?.typescript(true).generate(out_dir)?)
}
