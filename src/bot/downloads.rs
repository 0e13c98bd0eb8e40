//! Fetching a file that a user has attached. No request carries the token, or follows a redirect.

use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, Url};

use crate::scan::MOST_BYTES;

/// The only hosts that Discord keeps attachments on.
const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

const TIMEOUT: Duration = Duration::from_secs(8);

/// reqwest's own errors print the URL, whose signature is a secret, so they are not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DownloadError {
    #[error("the file is not on one of Discord's hosts")]
    ForeignHost,
    #[error("the host sent the download elsewhere")]
    Redirected,
    #[error("the download took too long")]
    TimedOut,
    #[error("the file is too large")]
    TooLarge,
    #[error("the download failed")]
    Failed,
}

pub struct Downloader {
    client: Client,
    stand_in: Option<Url>,
}

impl Downloader {
    /// With a stand-in for Discord, every download goes there.
    pub fn new(stand_in: Option<&str>) -> anyhow::Result<Self> {
        let mut client = Client::builder().timeout(TIMEOUT).redirect(Policy::none());
        if stand_in.is_some() {
            client = client.no_proxy();
        }

        Ok(Self {
            client: client.build()?,
            stand_in: stand_in.map(Url::parse).transpose()?,
        })
    }

    pub async fn fetch(&self, url: &str) -> Result<Vec<u8>, DownloadError> {
        let url = self.destination(url).ok_or(DownloadError::ForeignHost)?;
        let mut response = self.client.get(url).send().await?;

        if response.status().is_redirection() {
            return Err(DownloadError::Redirected);
        }
        if !response.status().is_success() {
            return Err(DownloadError::Failed);
        }

        // A buffer that grew by doubling could take twice the file's size.
        let stated = response.content_length().unwrap_or_default();
        let mut file = Vec::with_capacity(MOST_BYTES.min(stated as usize));

        while let Some(chunk) = response.chunk().await? {
            if file.len() + chunk.len() > MOST_BYTES {
                return Err(DownloadError::TooLarge);
            }
            file.extend_from_slice(&chunk);
        }

        Ok(file)
    }

    /// Where the request for a file goes, if it may be made at all.
    fn destination(&self, url: &str) -> Option<Url> {
        let url = Url::parse(url).ok()?;
        let is_discords = url.scheme() == "https"
            && url.port().is_none()
            && ATTACHMENT_HOSTS.contains(&url.host_str()?);

        let Some(stand_in) = &self.stand_in else {
            return is_discords.then_some(url);
        };

        let mut at_stand_in = stand_in.clone();
        at_stand_in.set_path(url.path());
        at_stand_in.set_query(url.query());

        (is_discords || url.origin() == stand_in.origin()).then_some(at_stand_in)
    }
}

impl From<reqwest::Error> for DownloadError {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            Self::TimedOut
        } else {
            Self::Failed
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::{IntoFuture, pending};

    use axum::Router;
    use axum::http::HeaderMap;
    use axum::response::Redirect;
    use axum::routing::get;
    use tokio::net::TcpListener;

    use super::*;

    /// Fetches `path` from a stand-in that answers each path in its own bad way.
    async fn fetch(path: &str) -> Result<Vec<u8>, DownloadError> {
        let headers = |sent: HeaderMap| async move { format!("{sent:?}") };
        let routes = Router::new()
            .route("/headers", get(headers))
            .route("/moved", get(|| async { Redirect::temporary("/headers") }))
            .route("/large", get(|| async { vec![0; MOST_BYTES + 1] }))
            .route("/hangs", get(pending::<()>));

        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, routes).into_future());

        let downloader = Downloader::new(Some(&url)).unwrap();
        downloader.fetch(&format!("{url}{path}")).await
    }

    #[tokio::test]
    async fn a_download_carries_no_token_and_fails_by_its_cause() {
        let headers = String::from_utf8(fetch("/headers").await.unwrap()).unwrap();
        assert!(headers.contains("host") && !headers.contains("authorization"));

        assert_eq!(fetch("/moved").await, Err(DownloadError::Redirected));
        assert_eq!(fetch("/large").await, Err(DownloadError::TooLarge));
        assert_eq!(fetch("/missing").await, Err(DownloadError::Failed));
    }

    #[tokio::test(start_paused = true)]
    async fn a_download_that_hangs_is_given_up() {
        assert_eq!(fetch("/hangs").await, Err(DownloadError::TimedOut));
    }

    const FILE: &str = "https://cdn.discordapp.com/attachments/1/2/a.png?hm=3";

    /// It only works out the address, and makes no request.
    fn destination(stand_in: Option<&str>, url: &str) -> Option<String> {
        let downloader = Downloader::new(stand_in).unwrap();

        downloader.destination(url).map(String::from)
    }

    #[test]
    fn only_discords_own_hosts_are_asked() {
        assert_eq!(destination(None, FILE).as_deref(), Some(FILE));

        for url in [
            "http://cdn.discordapp.com/a.png",
            "https://cdn.discordapp.com:8443/a.png",
            "https://cdn.discordapp.com.example/a.png",
            "https://cdn.discordapp.com@host.example/a.png",
            "file:///a.png",
            "",
        ] {
            assert_eq!(destination(None, url), None, "{url}");
        }
    }

    #[test]
    fn with_a_stand_in_nothing_else_is_asked() {
        let stand_in = Some("http://127.0.0.1:7001");
        let there = "http://127.0.0.1:7001/attachments/1/2/a.png?hm=3";

        assert_eq!(destination(stand_in, FILE).as_deref(), Some(there));
        assert_eq!(destination(stand_in, there).as_deref(), Some(there));
        assert_eq!(destination(stand_in, "http://127.0.0.1:7002/a.png"), None);
    }
}
