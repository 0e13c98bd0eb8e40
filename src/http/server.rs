//! Accepting connections, and bounding the time and the memory that each can take.
//!
//! axum's own server waits for ever for a request to be finished, so this drives hyper directly.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::{Address, WaitingRoom};

/// How long a request's head may take to arrive, and then its body.
const REQUEST_PATIENCE: Duration = Duration::from_secs(10);

/// The most bytes in a request's head, and in its body.
const LARGEST_PART: usize = 32 * 1024;

/// A connection takes new requests for this long, and then has as long again to finish the last.
/// That ends one whose answers are never read. A WebSocket has left by then, and has its own limits.
const CONNECTION_LIFE: Duration = Duration::from_secs(60);

#[derive(Clone)]
struct HttpServer {
    routes: TowerToHyperService<Router>,
    requests: WaitingRoom,
}

/// Serves `routes` for ever. Each request has its visitor's [`Address`] as an extension.
pub async fn serve(mut listener: TcpListener, routes: Router) -> ! {
    let connections = WaitingRoom::default();
    let server = HttpServer {
        routes: TowerToHyperService::new(routes),
        requests: WaitingRoom::default(),
    };

    loop {
        // This form of `accept` waits out errors, such as having too many files open.
        let (stream, peer) = Listener::accept(&mut listener).await;

        let mut place = connections.enter(Address::of_connection(peer.ip()));
        let connection = server.clone().run_connection(stream, peer.ip());
        tokio::spawn(async move { place.wait_for(connection).await });
    }
}

impl HttpServer {
    async fn run_connection(self, stream: TcpStream, peer: IpAddr) {
        // Without this, each small answer would wait some 40 ms to be sent with the next.
        let _ = stream.set_nodelay(true);

        let service =
            service_fn(|request| async { Ok::<_, Infallible>(self.answer(request, peer).await) });
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(REQUEST_PATIENCE)
                .max_buf_size(LARGEST_PART)
                .serve_connection(TokioIo::new(stream), service)
                .with_upgrades()
        );

        // How a stranger's connection ends is not the host's business.
        if timeout(CONNECTION_LIFE, connection.as_mut()).await.is_err() {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(CONNECTION_LIFE, connection).await;
        }
    }

    async fn answer(&self, mut request: Request<Incoming>, peer: IpAddr) -> Response {
        let address = Address::of_request(peer, request.headers());
        request.extensions_mut().insert(address);

        let mut place = self.requests.enter(Some(address));
        let answer = place.wait_for(self.read_and_route(request)).await;

        answer.unwrap_or_else(|| last_answer(StatusCode::TOO_MANY_REQUESTS))
    }

    async fn read_and_route(&self, request: Request<Incoming>) -> Response {
        let (head, body) = request.into_parts();

        let body = match timeout(REQUEST_PATIENCE, to_bytes(Body::new(body), LARGEST_PART)).await {
            Ok(Ok(bytes)) => Body::from(bytes),
            Ok(Err(_)) => return last_answer(StatusCode::PAYLOAD_TOO_LARGE),
            Err(_) => return last_answer(StatusCode::REQUEST_TIMEOUT),
        };

        let Ok(answer) = self.routes.call(Request::from_parts(head, body)).await;
        answer
    }
}

/// An answer after which the connection closes, since the rest of its request will not be read.
fn last_answer(status: StatusCode) -> Response {
    (status, [(header::CONNECTION, "close")]).into_response()
}
