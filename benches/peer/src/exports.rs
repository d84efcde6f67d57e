//! The jobs as WebAssembly exports.

use std::sync::Mutex;

/// A job's name, a line end, and the file to run it on.
static REQUEST: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes room for a request, which the caller then writes.
#[unsafe(no_mangle)]
extern "C" fn request(bytes: usize) -> *mut u8 {
    let mut request = REQUEST.lock().expect("one thread");
    request.resize(bytes, 0);
    request.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn run() -> usize {
    let request = REQUEST.lock().expect("one thread");
    let end = request.iter().position(|&byte| byte == b'\n').expect("a job's name");
    let job = crate::JOBS.iter().find(|(name, _)| name.as_bytes() == &request[..end]);
    job.expect("a known job").1(&request[end + 1..])
}

/// The peer's generator wants a seed from the platform. Any bytes serve a benchmark.
fn fixed_seed(seed: &mut [u8]) -> Result<(), getrandom::Error> {
    seed.fill(7);
    Ok(())
}
getrandom::register_custom_getrandom!(fixed_seed);
