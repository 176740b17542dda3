//! Finding the `.tiled-project` of a map.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

type ByFolder = HashMap<PathBuf, Vec<PathBuf>>;

/// A cache of the project files in each folder, so that a folder of many maps is not listed once
/// for each. Only a batch of maps has one, since the files may change between two batches.
#[derive(Clone, Debug, Default)]
pub(crate) struct Projects(Option<Arc<Mutex<ByFolder>>>);

impl Projects {
    pub(crate) fn remembered() -> Self {
        Self(Some(Arc::default()))
    }

    /// The projects in `folder`, or else in the nearest folder above it that has any.
    pub(super) fn nearest(&self, folder: &Path) -> Vec<PathBuf> {
        let known = self.0.clone().unwrap_or_default();
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = Path::new(".").join(folder).canonicalize().unwrap_or_default();
        for folder in folder.ancestors() {
            let projects = known.entry(folder.into()).or_insert_with(|| projects_in(folder));
            if !projects.is_empty() {
                return projects.clone();
            }
        }
        Vec::new()
    }
}

/// The cache is ignored when options are compared.
impl PartialEq for Projects {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

fn projects_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut projects: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    projects.retain(|path| path.extension().is_some_and(|ending| ending == "tiled-project"));
    projects.sort();
    projects
}
