FROM rust:1.95-slim-bookworm AS build
WORKDIR /nonet
COPY Cargo.toml Cargo.lock build.rs ./
COPY assets assets
COPY benches benches
COPY migrations migrations
COPY src src
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10009 nonet \
    && install -d -o nonet /data
COPY --from=build /nonet/target/release/nonet /usr/local/bin/nonet
COPY LICENSE assets/fonts/OFL.txt /usr/share/doc/nonet/
USER nonet
WORKDIR /data
VOLUME /data
ENV NONET_DB=/data/nonet.db NONET_HEALTH=127.0.0.1:8080
# The touch grid is served here once NONET_WEB=0.0.0.0:8090 and NONET_PUBLIC_URL are set.
EXPOSE 8090
HEALTHCHECK --start-period=60s CMD ["curl", "-fsS", "--noproxy", "*", "http://127.0.0.1:8080/health"]
ENTRYPOINT ["nonet"]
