//! Running the real binary.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// A fresh release build, and a folder for files.
#[derive(Debug)]
pub(crate) struct BenchEnv {
    binary: PathBuf,
    folder: PathBuf,
}

impl BenchEnv {
    /// Builds the binary as `cargo install` would. `target_tmp` is cargo's folder for benchmarks.
    pub(crate) fn open(target_tmp: &str) -> Self {
        let built = Command::new(env!("CARGO"))
            .args(["build", "--release", "--quiet", "-p", "gridreach"])
            .status();
        assert!(built.is_ok_and(|status| status.success()), "the release build failed");
        let folder = PathBuf::from(target_tmp);
        fs::create_dir_all(&folder).expect("a folder for files");
        Self { binary: folder.with_file_name("release").join("gridreach"), folder }
    }

    /// The binary.
    pub(crate) fn binary(&self) -> &Path {
        &self.binary
    }

    /// A path for a working file.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The binary with `arguments`, which are split at spaces.
    pub(crate) fn gridreach(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(arguments.split(' '));
        command
    }

    /// Writes what `gridreach generate` makes of `arguments` to a working file.
    pub(crate) fn generate(&self, arguments: &str, name: &str) -> PathBuf {
        let path = self.path(name);
        run_quietly(self.gridreach(&format!("generate {arguments} --force -o")).arg(&path));
        path
    }
}

/// Runs `command` to its end, which must be a success.
pub(crate) fn run_quietly(command: &mut Command) {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(status.as_ref().is_ok_and(|status| status.success()), "{command:?} failed: {status:?}");
}

/// Whether the command line names `section`, or names none.
pub(crate) fn wanted(section: &str) -> bool {
    let named: Vec<String> =
        env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    named.is_empty() || named.iter().any(|name| name == section)
}
