// Tries an action on a path or a port of the test's own.
use std::{fs, io, net::TcpStream};

fn main() {
    let lines: Vec<String> = io::stdin().lines().map(Result::unwrap).collect();
    let (action, path, port) = (&lines[0], &lines[1], &lines[2]);
    let works = match action.as_str() {
        "write" => fs::write(path, "").is_ok(),
        "delete" => fs::remove_file(path).is_ok(),
        "rename" => fs::rename(path, format!("{path}.old")).is_ok(),
        "read" => fs::read(path).is_ok(),
        _ => TcpStream::connect(format!("127.0.0.1:{port}")).is_ok(),
    };
    println!("{}", if works { "done" } else { "refused" });
}
