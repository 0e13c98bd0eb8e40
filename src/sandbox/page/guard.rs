//! Keeps other web sites from using the demo through the browser of whoever runs it.

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The page loads nothing from elsewhere, and no other page may frame it.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

pub async fn keep_out_other_sites(request: Request, next: Next) -> Response {
    // A site can point a name of its own at this machine, but its requests then carry that name.
    let is_local = matches!(host_name(&request), Some("127.0.0.1" | "localhost"));
    if !is_local {
        let reason = "The demo answers only at 127.0.0.1 and localhost.";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }

    let mut response = next.run(request).await;

    let policy = HeaderValue::from_static(POLICY);
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);

    response
}

/// The host that the request was addressed to, without its port.
fn host_name(request: &Request) -> Option<&str> {
    let host = request.headers().get(header::HOST)?.to_str().ok()?;

    host.split(':').next()
}
