//! The body of a request, which is JSON, with or without files, or else a form.

use axum::body::Bytes;
use axum::extract::{Form, FromRequest, Multipart, Request};
use axum::http::header;
use serde_json::Value;

/// A request's JSON, and the files that came with it.
#[derive(Default)]
pub struct Body {
    pub json: Value,
    /// The fields of a URL-encoded form, which only the route for tokens takes.
    pub form: Value,
    /// The JSON refers to each of these by its index.
    pub uploads: Vec<Upload>,
}

/// A file that is not yet in a message.
pub struct Upload {
    pub filename: String,
    pub bytes: Bytes,
}

impl Body {
    /// Returns nothing if the body breaks off, as it does when the bot dies part-way through it.
    pub async fn read(request: Request) -> Option<Self> {
        let content_type = request.headers().get(header::CONTENT_TYPE);
        let is =
            |kind: &str| content_type.is_some_and(|it| it.as_bytes().starts_with(kind.as_bytes()));

        if is("multipart/") {
            Self::read_multipart(request).await
        } else if is("application/x-www-form-urlencoded") {
            Self::read_form(request).await
        } else {
            Self::read_json(request).await
        }
    }

    async fn read_form(request: Request) -> Option<Self> {
        let Form(form) = Form::from_request(request, &()).await.ok()?;

        Some(Self {
            form,
            ..Self::default()
        })
    }

    async fn read_json(request: Request) -> Option<Self> {
        let bytes = Bytes::from_request(request, &()).await.ok()?;

        // A request with no body, such as a GET, reads as null.
        let json = serde_json::from_slice(&bytes).unwrap_or_default();

        Some(Self {
            json,
            ..Self::default()
        })
    }

    async fn read_multipart(request: Request) -> Option<Self> {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        let mut body = Self::default();

        while let Some(part) = parts.next_field().await.ok()? {
            let filename = part.file_name().map(String::from);
            let bytes = part.bytes().await.ok()?;

            match filename {
                Some(filename) => body.uploads.push(Upload { filename, bytes }),
                None => body.json = serde_json::from_slice(&bytes).ok()?,
            }
        }

        Some(body)
    }
}
