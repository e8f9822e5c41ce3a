//! Fetches a checkpoint from the Hugging Face hub, once.

use std::{
    env,
    path::{Path, PathBuf},
};

use super::Error;

/// What a checkpoint is made of. Each part goes by one of several names, and the small come first.
const PARTS: [&[&str]; 3] = [
    &["config.json"],
    &[super::MBART_PIECES, super::MT5_PIECES, super::TOKENIZER],
    &["model.safetensors", "pytorch_model.bin"],
];

/// A server laid out as the hub is, and the folder that keeps what came from it.
pub struct Hub {
    pub endpoint: String,
    pub cache: PathBuf,
}

impl Hub {
    /// The hub itself, or the mirror that `HF_ENDPOINT` names.
    pub fn new() -> Result<Self, Error> {
        let endpoint = env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".into());
        Ok(Self { endpoint, cache: semmai_runtime::cache_folder()?.join("backbones") })
    }

    /// Returns the folder that holds `repository`, and downloads whatever it lacks.
    pub fn fetch(
        &self,
        repository: &str,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<PathBuf, Error> {
        let folder = self.cache.join(repository);
        for names in PARTS {
            if !names.iter().any(|name| folder.join(name).is_file()) {
                self.download_one_of(names, repository, &folder, &mut progress)?;
            }
        }
        Ok(folder)
    }

    fn download_one_of(
        &self,
        names: &[&str],
        repository: &str,
        folder: &Path,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<(), Error> {
        let mut refusal = 0;
        for name in names {
            let endpoint = self.endpoint.trim_end_matches('/');
            let url = format!("{endpoint}/{repository}/resolve/main/{name}");
            match semmai_runtime::download(&url, folder, &mut progress) {
                Ok(file) => {
                    let path = folder.join(name);
                    return file.persist(&path).map(drop).map_err(Error::at(&path));
                }
                Err(semmai_runtime::Error::Unavailable { status: status @ 401..=404, .. }) => {
                    refusal = status;
                }
                Err(other) => return Err(other.into()),
            }
        }
        let (name, file) = (repository.to_owned(), names.join(" or "));
        Err(Error::NotOnHub { name, file, status: refusal })
    }
}

/// Whether `name` has the form `owner/model`.
pub fn is_repository(name: &str) -> bool {
    let is_name = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric())
            && part.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter))
    };
    name.split_once('/').is_some_and(|(owner, model)| is_name(owner) && is_name(model))
}

#[cfg(test)]
mod tests {
    use std::{
        fs,
        io::{BufRead, BufReader, Write},
        net::TcpListener,
        thread,
    };

    use super::*;

    /// A hub that answers `requests` times, and has only `files`. Each holds its own name.
    fn hub(files: &'static [&str], requests: usize, cache: &Path) -> Hub {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint = format!("http://{}", listener.local_addr().unwrap());
        thread::spawn(move || {
            for mut stream in listener.incoming().take(requests).flatten() {
                let lines = BufReader::new(&stream).lines().map(Result::unwrap);
                let request: String = lines.take_while(|line| !line.is_empty()).collect();
                let asked = |file: &&&str| request.contains(&format!("/a/b/resolve/main/{file} "));
                let (status, body) = files.iter().find(asked).map_or((404, ""), |file| (200, file));
                let length = body.len();
                write!(stream, "HTTP/1.1 {status} \r\nContent-Length: {length}\r\n\r\n{body}")
                    .unwrap();
            }
        });
        Hub { endpoint, cache: cache.to_owned() }
    }

    #[test]
    fn each_part_is_fetched_once_under_the_name_that_the_hub_has() {
        const FILES: &[&str] = &["config.json", "spiece.model", "pytorch_model.bin"];
        let cache = tempfile::tempdir().unwrap();
        let hub = hub(FILES, 5, cache.path());

        let folder = hub.fetch("a/b", |_, _| ()).unwrap();
        for file in FILES {
            assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), *file);
        }
        assert_eq!(hub.fetch("a/b", |_, _| panic!("fetched again")).unwrap(), folder);
    }

    #[test]
    fn a_model_that_the_hub_lacks_is_named() {
        let cache = tempfile::tempdir().unwrap();
        let error = hub(&[], 1, cache.path()).fetch("a/b", |_, _| ()).unwrap_err();
        assert!(error.to_string().starts_with("the backbone a/b is not a folder"), "{error}");
    }

    #[test]
    fn a_path_is_not_taken_for_a_repository() {
        assert!(is_repository("google/mt5-small"));
        assert!(!["../up", "/root", "a/b/c", "mbart", "a/.."].into_iter().any(is_repository));
    }
}
