//! Writes the JavaScript glue for a WebAssembly module: `bindgen-runner MODULE.wasm OUT_DIR [--lean]`.
//!
//! It builds far sooner than `wasm-bindgen-cli`, and `Cargo.lock` keeps it at the library's version.

mod panics;

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir, flags @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen-runner MODULE.wasm OUT_DIR [--lean]".into());
    };
    let mut output =
        Bindgen::new().input_path(module).web(true)?.typescript(true).generate_output()?;
    if flags == ["--lean"] && panics::strip(output.wasm_mut()) == 0 {
        return Err("the module has no names by which to find its panics".into());
    }
    Ok(output.emit(out_dir)?)
}
